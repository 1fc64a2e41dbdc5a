import { observable } from "./observable.ts";

/** Where the web app runs on an iPhone or iPad: a browser's tab, or the Home Screen. Null anywhere else. */
export const iosPlace = observable<"tab" | "app" | null>(null);
