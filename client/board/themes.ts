export { worldIdOf as themeOf } from "./worlds.ts";
