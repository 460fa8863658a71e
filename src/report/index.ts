export { formatDiagnostics } from "./diagnostics";
export { describeIdle } from "./exemptions";
export { formatJson } from "./json";
export {
  type CheckResult,
  type ExemptFinding,
  type Finding,
  type IdleExemption,
  type FormatOptions,
  type Observation,
  type Stage,
  STAGES,
} from "./result";
export { inert } from "./terminal";
export { describeNote, formatText } from "./text";
