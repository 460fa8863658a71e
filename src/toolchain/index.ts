export { findProgram, findProgramPreferringPinned, whyNotFound } from "./find";
export { installProgram, requireOpa, requireProgram } from "./install";
export { cacheDirectory } from "./paths";
export { pinnedOpaVersion, type ProgramName, variableFor } from "./programs";
export { type RunOptions, runProgram, type RunResult } from "./run";
export { reportedVersion } from "./version";
