export * from "./start/boards.ts";
export * from "./start/common.ts";
export * from "./start/home.ts";
export * from "./start/lobby.ts";
export * from "./start/reasons.ts";
export * from "./start/records.ts";
export * from "./start/setup.ts";
