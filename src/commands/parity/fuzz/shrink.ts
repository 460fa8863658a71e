// Shrinks a mismatching input. A call to an engine can take a second whatever its size, so each iteration makes two.
import type { Json, JsonPath } from "../../../support/json";
import { edited, type Sample } from "./sample";
import { type Part, partsOf } from "./trees";

/** For each sample, whether it still shows the mismatch. */
export type MismatchTest = (samples: readonly Sample[]) => Promise<boolean[]>;

interface Step {
  readonly path: JsonPath;
  /** Undefined removes the part. */
  readonly value: Json | undefined;
}

const MAX_ITERATIONS = 20;
const MAX_STEPS = 400;

export async function shrink(start: Sample, stillMismatches: MismatchTest): Promise<Sample> {
  let sample = start;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const steps = stepsFor(sample);
    const holds = await stillMismatches(steps.map(({ path, value }) => edited(sample, path, value)));
    // Steps are applied from the end of the document, so that a removal does not shift the paths of the others.
    const usable = outermost(steps.filter((_, at) => holds[at])).reverse();
    if (usable.length === 0) break;

    // Steps that each keep the mismatch may lose it together.
    let latest = sample;
    const stages = usable.map(({ path, value }) => (latest = edited(latest, path, value)));
    sample = stages[stages.length === 1 ? 0 : (await stillMismatches(stages)).lastIndexOf(true)] ?? sample;
  }
  return sample;
}

/**
 * The candidate steps in document order. If there are too many, those nearest the root are kept, as they remove the
 * most.
 */
function stepsFor(sample: Sample): Step[] {
  const steps = partsOf(sample)
    .filter(({ path }) => path.length > 1 && !isTypeMeta(path))
    .flatMap((part) => [undefined, ...simpler(part)].map((value) => ({ path: part.path, value })));
  const kept = new Set(steps.toSorted((a, b) => a.path.length - b.path.length).slice(0, MAX_STEPS));
  return steps.filter((step) => kept.has(step));
}

/** Without these, what is printed would not be a manifest. */
function isTypeMeta(path: JsonPath): boolean {
  return path.length === (path[0] === "document" ? 2 : 3) && (path.at(-1) === "kind" || path.at(-1) === "apiVersion");
}

function simpler({ value }: Part): Json[] {
  if (typeof value === "number") return [...new Set([0, Math.trunc(value / 2)])].filter((less) => less !== value);
  const characters = typeof value === "string" ? Array.from(value) : [];
  if (characters.length <= 1) return [];
  const half = Math.floor(characters.length / 2);
  const cuts = [characters.slice(0, half), characters.slice(half), characters.slice(1), characters.slice(0, -1)];
  return [...new Set(["a", ...cuts.map((cut) => cut.join(""))])];
}

/** The first step for each path, unless an earlier step changes one of its ancestors. */
function outermost(steps: readonly Step[]): Step[] {
  const covers = (outer: Step, inner: Step): boolean => outer.path.every((step, at) => inner.path[at] === step);
  return steps.filter((step, at) => !steps.slice(0, at).some((earlier) => covers(earlier, step)));
}
