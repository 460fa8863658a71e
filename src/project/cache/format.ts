// Prepared policies as they are kept. The compiler's digest is their version, and is looked at before anything else.
import { deserialize, serialize } from "node:v8";
import type { PolicyOutline } from "../../model/policy";
import type { Span } from "../../model/span";
import type { PolicyScript } from "../../engines/reference/script";
import type { Fact } from "./dependencies";

export interface Prepared {
  readonly outlines: readonly PolicyOutline[];
  readonly script: PolicyScript;
  readonly facts: readonly Fact[];
  /** The TypeScript files that its folder held. */
  readonly files: readonly string[];
}

export function encoded(prepared: Prepared, compiler: string): Buffer {
  return Buffer.concat([Buffer.from(compiler), serialize(prepared)]);
}

/** Undefined if another compiler made it, or a later Node. */
export function decoded(bytes: Buffer | undefined, compiler: string): Prepared | undefined {
  if (bytes?.toString("latin1", 0, compiler.length) !== compiler) return undefined;
  try {
    return deserialize(bytes.subarray(compiler.length)) as Prepared;
  } catch {
    return undefined;
  }
}

/** With each path replaced by what `move` makes of it. */
export function relocated({ outlines, script, facts, files }: Prepared, move: (path: string) => string): Prepared {
  const withSpan = <T extends { readonly span: Span }>(part: T): T => ({
    ...part,
    span: { ...part.span, file: move(part.span.file) },
  });
  return {
    outlines: outlines.map((outline) => ({
      ...withSpan(outline),
      labels: new Map([...outline.labels].map(([file, label]) => [move(file), label])),
      programs: outline.programs.map((program) => ({ ...program, limitedLoops: program.limitedLoops.map(withSpan) })),
    })),
    script,
    facts: facts.map(([question, path, answer]) => [question, move(path), answer]),
    files: files.map(move),
  };
}
