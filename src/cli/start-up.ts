// `build` and `test` run after each edit, and are over before V8's work on their code has paid off.
import { setFlagsFromString } from "node:v8";
import { enableCodeCache } from "../toolchain/code-cache";

export function tuneStartUp(command: string | undefined): void {
  if (command !== "build" && command !== "test") return;
  // Only code that runs ten times longer than by default is optimized. Other versions of V8 lack this flag.
  if (process.versions.v8.startsWith("11.3.")) setFlagsFromString("--interrupt-budget=1500000");
  setFlagsFromString("--semi-space-growth-factor=16");
  try {
    enableCodeCache(`${__dirname} ${command}`);
  } catch {
    // The user has no home folder.
  }
}
