// Loads the policies' own TypeScript so that it can be run.
import { SourceMap, type SourceMapPayload } from "node:module";
import type { PolicyOutline } from "../../model/policy";
import { memoized } from "../../support/memo";
import { fromPortablePath, portablePath } from "../../support/package-root";
import * as sdk from "../../sdk";
import type { Realm } from "./realm";
import type { PolicyScript } from "./script";

/** A policy outline whose TypeScript is already bundled, in a script that other policies may share. */
export interface ScriptedOutline extends PolicyOutline {
  readonly script: PolicyScript;
}

/** A policy file's default export. */
export interface Definition {
  readonly check?: (object: unknown, context: unknown) => unknown;
  readonly valid?: (object: unknown, context: unknown) => unknown;
  readonly message?: string;
}

/** Lines and columns are counted from 1. */
export interface SourcePosition {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Bundle {
  /** A policy's modules are run on first use, so a policy that matches no document costs nothing. */
  definitionOf(policy: PolicyOutline): Definition;
  /** The position in the policy's source at which something was thrown. */
  positionOf(thrown: unknown): SourcePosition | undefined;
}

const FRAME = /gatewright-policies-(\d+)\.js:(\d+):(\d+)/;

export async function loadBundle(
  policies: readonly (PolicyOutline | ScriptedOutline)[],
  realm: Realm,
): Promise<Bundle> {
  const unbundled = policies.filter((policy) => !("script" in policy));
  const fresh = unbundled.length > 0 ? (await (await import("./script")).scriptOf(unbundled)).script : undefined;
  const scriptFor = (policy: PolicyOutline | ScriptedOutline): PolicyScript | undefined =>
    "script" in policy ? policy.script : fresh;
  const scripts = [...new Set(policies.flatMap((policy) => scriptFor(policy) ?? []))];
  const loaders = scripts.map((script, index) => loaderOf(script, `gatewright-policies-${index}.js`, realm));

  const maps: SourceMap[] = [];
  return {
    definitionOf(policy): Definition {
      const definition = loaders[scripts.findIndex((script) => script === scriptFor(policy))]?.(policy.span.file);
      if (definition === undefined) throw new Error(`${policy.span.file} was bundled, but gave no policy`);
      return definition;
    },
    positionOf(thrown): SourcePosition | undefined {
      const stack = typeof thrown === "object" && thrown !== null && "stack" in thrown ? String(thrown.stack) : "";
      const [, index = -1, line = 0, column = 0] = FRAME.exec(stack)?.map(Number) ?? [];
      const script = scripts[index];
      return (
        script && positionIn((maps[index] ??= new SourceMap(JSON.parse(script.map) as SourceMapPayload)), line, column)
      );
    },
  };
}

function loaderOf({ code }: PolicyScript, name: string, realm: Realm): (file: string) => Definition | undefined {
  const run = realm.evaluate(code, name) as (...args: unknown[]) => Partial<Record<string, () => Definition>>;
  const modules = run(sdk, realm.limits, realm.nodeModules);
  return memoized((file: string) => modules[portablePath(file)]?.());
}

function positionIn(map: SourceMap, line: number, column: number): SourcePosition | undefined {
  const entry = map.findEntry(line - 1, column - 1);
  if (!("originalSource" in entry)) return undefined;
  // A source map names its files by URL.
  const file = fromPortablePath(decodeURIComponent(entry.originalSource));
  return { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
}
