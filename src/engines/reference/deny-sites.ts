// Finds the `deny` calls in a policy's source, and which of them a trace reached.
import type { CompiledPolicy } from "../../model/policy";
import type { Span } from "../../model/span";
import { compareCodePoints } from "../../support/json";
import { resolve } from "node:path";
import type { SourcePosition } from "./bundle";
import type { Trace } from "./trace";

/** Returns the sites in source order. A call that is reached for several kinds or callers counts once. */
export function sitesOf({ programs }: CompiledPolicy): Span[] {
  const spans = programs.flatMap(({ effects }) => effects.flatMap(({ kind, span }) => (kind === "deny" ? [span] : [])));
  const distinct = new Map(spans.map((span) => [`${span.line}:${span.column}:${span.file}`, span]));
  return [...distinct.values()].sort((a, b) => compareCodePoints(a.label, b.label) || comparePositions(a, b));
}

export function firedSites(sites: readonly Span[], { denials }: Trace): Span[] {
  return denials.flatMap((call) => {
    // A `valid` policy has one site and no call.
    if (!call) return sites.length === 1 ? sites : [];
    // A stack frame points into the call, at the function's name.
    return sites.findLast((site) => resolve(site.file) === call.file && comparePositions(site, call) <= 0) ?? [];
  });
}

function comparePositions(a: SourcePosition, b: SourcePosition): number {
  return a.line - b.line || a.column - b.column;
}
