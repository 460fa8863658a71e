export { formatDiagnostics } from "./diagnostics";
export { formatJson } from "./json";
export { type CheckResult, type Finding, type FormatOptions, type Observation, type Stage, STAGES } from "./result";
export { inert } from "./terminal";
export { describeNote, formatText } from "./text";
