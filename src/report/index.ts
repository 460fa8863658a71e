export type { CheckResult, Finding, FormatOptions, Stage } from "./result";
