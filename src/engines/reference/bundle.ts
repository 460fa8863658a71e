// Loads the authors' own code.
import { readFile } from "node:fs/promises";
import { SourceMap, type SourceMapPayload } from "node:module";
import { resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import { type LimitedLoop, MOST_ROUNDS } from "../../compiler/ir/program";
import type { PolicyOutline } from "../../compiler/policy";
import { packageRoot } from "../../package-root";
import * as sdk from "../../sdk";
import type { Realm } from "./realm";

/** A policy file's default export. */
export interface Definition {
  readonly check?: (object: unknown, context: unknown) => unknown;
  readonly valid?: (object: unknown, context: unknown) => unknown;
  readonly message?: string;
}

/** Lines and columns are counted from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Bundle {
  readonly definitions: readonly Definition[];
  /** The place in the authors' code where something was thrown. */
  placeOf(thrown: unknown): Place | undefined;
}

const SCRIPT_NAME = "gatewright-policies.js";
const FRAME = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`);

/** Makes a counted loop throw where the compiled one gives up, without moving any line. */
function withRoundLimits(source: string, loops: readonly LimitedLoop[]): string {
  const insertions = loops.flatMap(({ declarationEnd, conditionStart, conditionEnd }) => [
    { at: declarationEnd, text: ", $rounds = 0" },
    { at: conditionStart, text: "(" },
    { at: conditionEnd, text: `) && (++$rounds <= ${MOST_ROUNDS} || $tooManyRounds())` },
  ]);
  return insertions
    .sort((a, b) => b.at - a.at)
    .reduce((text, { at, text: added }) => text.slice(0, at) + added + text.slice(at), source);
}

function loopLimits(policies: readonly PolicyOutline[]): Plugin {
  const all = policies.flatMap(({ programs }) => programs.flatMap(({ limitedLoops }) => limitedLoops));
  const loops = [...new Map(all.map((loop) => [`${loop.conditionStart} ${loop.span.file}`, loop])).values()];
  return {
    name: "loop-limits",
    setup(bundler): void {
      bundler.onLoad({ filter: /\.[cm]?ts$/ }, async ({ path }) => {
        const own = loops.filter(({ span }) => resolve(span.file) === path);
        if (own.length === 0) return undefined;
        // TypeScript counts offsets from after a byte order mark.
        return { loader: "ts", contents: withRoundLimits((await readFile(path, "utf8")).replace(/^\ufeff/, ""), own) };
      });
    },
  };
}

/** The SDK is this process's own. It is passed in, so that a failure inside it is blamed on the line that called it. */
const sdkImports: Plugin = {
  name: "sdk",
  setup(bundler): void {
    bundler.onResolve({ filter: /^gatewright$/ }, () => ({ path: "gatewright", namespace: "sdk" }));
    const contents = `export const { ${Object.keys(sdk).join(", ")} } = $sdk;`;
    bundler.onLoad({ filter: /^/, namespace: "sdk" }, () => ({ contents }));
  },
};

export async function loadBundle(policies: readonly PolicyOutline[], realm: Realm): Promise<Bundle> {
  const imports = policies.map(
    ({ span }, index) => `import policy${index} from ${JSON.stringify(span.file)};\n$loaded(policy${index});`,
  );
  const { outputFiles } = await build({
    stdin: { contents: imports.join("\n"), resolveDir: packageRoot },
    absWorkingDir: packageRoot,
    outfile: SCRIPT_NAME,
    bundle: true,
    write: false,
    format: "esm",
    sourcemap: "external",
    sourcesContent: false,
    tsconfigRaw: {},
    logLevel: "silent",
    banner: { js: '(($sdk, $loaded, $tooManyRounds) => { "use strict";' },
    footer: { js: "})" },
    plugins: [sdkImports, loopLimits(policies)],
  });
  const [map = "", code = ""] = [".map", ".js"].map(
    (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text,
  );

  const definitions: Definition[] = [];
  const run = realm.evaluate(code, SCRIPT_NAME) as (...args: unknown[]) => void;
  run(sdk, (definition: Definition) => definitions.push(definition), tooManyRounds);
  let parsed: SourceMap | undefined;
  return {
    definitions,
    placeOf: (thrown) => placeIn((parsed ??= new SourceMap(JSON.parse(map) as SourceMapPayload)), thrown),
  };
}

function tooManyRounds(): never {
  throw new RangeError(`a loop ran for more than ${MOST_ROUNDS} rounds`);
}

function placeIn(map: SourceMap, thrown: unknown): Place | undefined {
  const stack = typeof thrown === "object" && thrown !== null && "stack" in thrown ? String(thrown.stack) : "";
  const [, line, column] = FRAME.exec(stack) ?? [];
  const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
  return line !== undefined && "originalSource" in entry
    ? {
        file: resolve(packageRoot, entry.originalSource),
        line: entry.originalLine + 1,
        column: entry.originalColumn + 1,
      }
    : undefined;
}
