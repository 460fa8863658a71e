export type * from "./kinds";
export * from "./policy";
export * from "./pods";
export * from "./quantity";
