export * from "./computer.ts";
export * from "./play.ts";
