// Keeps V8's bytecode between runs. Compiling gatewright and TypeScript anew would take a fifth of a short build.
import Module, { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { CacheEntry, decodeArchive, digestOf, encodeArchive } from "./cache";
import { cacheDirectory } from "./paths";

const FOLDER = "bytecode";

/** A `Script` cannot call `import()`. This also matches a few strings and comments, which costs only time. */
const DYNAMIC_IMPORT = /(?:await|return|[=(>,]) ?import\(/;

interface Loader {
  /** Node has this from version 22.8. */
  readonly enableCompileCache?: (folder: string) => unknown;
  readonly prototype: { _compile: (this: Module, source: string, file: string, format?: string) => unknown };
}

/** Applies to the CommonJS modules that are loaded from now on. Runs that load the same modules should share a `name`. */
export function enableCodeCache(name: string): void {
  const { enableCompileCache, prototype } = Module as unknown as Loader;
  if (enableCompileCache) {
    enableCompileCache(join(cacheDirectory(), `${FOLDER}-of-node`));
    return;
  }
  const entry = new CacheEntry(FOLDER, [process.version, process.arch, name]);
  const earlier = decodeArchive(entry.read());
  const scripts = new Map<string, Script>();

  function scriptOf(source: string, filename: string): Script | undefined {
    // V8 itself compares only the length of the source.
    const digest = digestOf(source);
    try {
      const script = new Script(Module.wrap(source), { filename, cachedData: earlier.get(digest) });
      scripts.set(digest, script);
      return script;
    } catch {
      // Node either reports the syntax error, or finds that this is an ES module.
      return undefined;
    }
  }

  const compile = prototype._compile;
  prototype._compile = function (source, file, format): unknown {
    const script = format === "module" || DYNAMIC_IMPORT.test(source) ? undefined : scriptOf(source, file);
    if (!script) return compile.call(this, source, file, format);
    const wrapper = script.runInThisContext() as (...variables: unknown[]) => unknown;
    return wrapper.call(this.exports, this.exports, createRequire(file), this, file, dirname(file));
  };

  // By the end of a run, the bytecode also covers the functions that were compiled on their first call.
  process.once("exit", () => {
    if ([...scripts.values()].every(({ cachedDataRejected }) => cachedDataRejected === false)) return;
    entry.write(encodeArchive(new Map([...scripts].map(([digest, script]) => [digest, script.createCachedData()]))));
  });
}
