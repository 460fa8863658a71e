// The quota stage.
export { limitRanges } from "./limit-ranges";
export { resourceQuotas } from "./resource-quotas";
