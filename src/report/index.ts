export { formatDiagnostics } from "./diagnostics";
export { formatJson } from "./json";
export type { CheckResult, Finding, FormatOptions, Stage } from "./result";
export { inert } from "./terminal";
export { describeNote, formatText } from "./text";
