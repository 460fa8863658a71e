// Spares V8 parsing and compiling the same JavaScript on every run of the command line.
import { isAscii } from "node:buffer";
import { Script, type ScriptOptions } from "node:vm";
import { CacheEntry, digestOf } from "./cache";

/** What was compiled is kept after each of the first few runs, since one run may need little of the code. */
const LEARNING_RUNS = 3;

let keepers: Map<Script, () => void> | undefined;

/** Until this is called, nothing is cached. */
export function useCodeCache(): void {
  keepers = new Map();
  process.on("exit", (status) => {
    // A run that could not do its job has little to teach.
    if (status < 2) for (const keep of keepers?.values() ?? []) keep();
  });
}

/** For a run that takes an unusual path, whose code would slow down the loading of every later one. */
export function learnNothingAbout(script: Script): void {
  keepers?.delete(script);
}

/** `purpose` tells apart the runs that need different parts of the code. */
export function cachedScript(code: string | Buffer, options: ScriptOptions, purpose: readonly string[] = []): Script {
  const source = typeof code === "string" ? code : code.toString(isAscii(code) ? "latin1" : "utf8");
  if (keepers === undefined) return new Script(source, options);

  // V8 itself compares only the source's length, and trusts the data.
  const key = ["v1", process.execPath, process.version, digestOf(code), JSON.stringify(options), ...purpose];
  const entry = new CacheEntry("code", key);
  const kept = entry.read();
  const script = new Script(source, { ...options, cachedData: kept?.subarray(1) });
  const runs = script.cachedDataRejected ? 0 : (kept?.[0] ?? 0);
  if (runs < LEARNING_RUNS) {
    keepers.set(script, () => {
      entry.write(Buffer.concat([Buffer.of(runs + 1), script.createCachedData()]));
    });
  }
  return script;
}
