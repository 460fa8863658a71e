export type * from "./kinds";
export * from "./policy";
export * from "./patterns";
export * from "./pods";
export * from "./quantity";
