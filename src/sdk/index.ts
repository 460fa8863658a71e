// Every name exported here is public, and is described in docs/reference/sdk.md.
export * from "./addresses";
export * from "./durations";
export * from "./images";
export * from "./int-or-percent";
export type * from "./kinds";
export type * from "./kubernetes-types";
export * from "./nested-values";
export * from "./patterns";
export * from "./pod-resources";
export * from "./pods";
export * from "./policy";
export * from "./quantity";
export * from "./quantity-format";
export * from "./selectors";
export * from "./semver";
