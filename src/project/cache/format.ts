// The format of the entries that `check` loads. An entry starts with the compiler's digest, which is its version.
import { deserialize, serialize } from "node:v8";
import type { PolicyOutline } from "../../model/policy";
import type { Span } from "../../model/span";
import type { PolicyScript } from "../../engines/reference/script";
import type { Provenance } from "./dependencies";

export interface CachedPolicies extends Provenance {
  readonly outlines: readonly PolicyOutline[];
  readonly script: PolicyScript;
}

export function encode(policies: CachedPolicies, compiler: string): Buffer {
  return Buffer.concat([Buffer.from(compiler), serialize(policies)]);
}

/** Gives undefined if the entry was written by another compiler, or by a later version of Node. */
export function decode(bytes: Buffer | undefined, compiler: string): CachedPolicies | undefined {
  if (bytes?.toString("latin1", 0, compiler.length) !== compiler) return undefined;
  try {
    return deserialize(bytes.subarray(compiler.length)) as CachedPolicies;
  } catch {
    return undefined;
  }
}

export function mapPaths(
  { outlines, script, dependencies, files }: CachedPolicies,
  move: (path: string) => string,
): CachedPolicies {
  const withSpan = <T extends { readonly span: Span }>(part: T): T => ({
    ...part,
    span: { ...part.span, file: move(part.span.file) },
  });
  return {
    outlines: outlines.map((outline) => ({
      ...withSpan(outline),
      labels: new Map([...outline.labels].map(([file, label]) => [move(file), label])),
      imports: outline.imports?.map((one) => ({ ...one, importer: move(one.importer), file: move(one.file) })),
      programs: outline.programs.map((program) => ({ ...program, limits: program.limits.map(withSpan) })),
    })),
    script,
    dependencies: dependencies.map(([query, path, answer]) => [query, move(path), answer]),
    files: files.map(move),
  };
}
