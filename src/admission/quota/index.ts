// The quota stage.
export { limitRanges } from "../checks/server-limit-range";
export { resourceQuotas } from "../checks/server-quota";
