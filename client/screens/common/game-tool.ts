import { type ComponentChildren, createContext } from "preact";

/** A button that the screen around a game adds to its top bar. */
export const GameTool = createContext<ComponentChildren>(null);
