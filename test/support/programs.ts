import { findProgramPreferringPinned, type ProgramName, variableFor } from "../../src/toolchain";

/** The path of a real program. A test that needs a missing one fails; it is never skipped. */
export function program(name: ProgramName): string {
  const path = findProgramPreferringPinned(name);
  if (path !== undefined) return path;
  throw new Error(
    `This test needs ${name}, and no suitable copy is in the cache or on PATH. ` +
      `Run "npm run setup", or name one in ${variableFor(name)}.`,
  );
}
