// Makes a mismatch small. Asking an engine can cost a second however much is asked, so each round asks only twice.
import type { Json, JsonPath } from "../../../support/json";
import { edited, type Sample } from "./sample";
import { type Part, partsOf } from "./trees";

/** For each sample, whether it still shows the mismatch. */
export type Probe = (samples: readonly Sample[]) => Promise<boolean[]>;

interface Step {
  readonly path: JsonPath;
  /** Undefined removes the part. */
  readonly value: Json | undefined;
}

const MAX_ROUNDS = 20;
const MAX_STEPS = 400;

export async function shrunk(start: Sample, probe: Probe): Promise<Sample> {
  let sample = start;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const steps = stepsFor(sample);
    const holds = await probe(steps.map(({ path, value }) => edited(sample, path, value)));
    // Taken from the end of the document, so that a removal moves nothing that a later step points at.
    const harmless = outermost(steps.filter((_, at) => holds[at])).reverse();
    if (harmless.length === 0) break;

    // Steps that are harmless alone may not be so together.
    let latest = sample;
    const stages = harmless.map(({ path, value }) => (latest = edited(latest, path, value)));
    sample = stages[stages.length === 1 ? 0 : (await probe(stages)).lastIndexOf(true)] ?? sample;
  }
  return sample;
}

/** In the order written. Of too many, those nearest the root, which take the most away. */
function stepsFor(sample: Sample): Step[] {
  const steps = partsOf(sample)
    .filter(({ path }) => path.length > 1 && !isIdentity(path))
    .flatMap((part) => [undefined, ...simpler(part)].map((value) => ({ path: part.path, value })));
  const kept = new Set(steps.toSorted((a, b) => a.path.length - b.path.length).slice(0, MAX_STEPS));
  return steps.filter((step) => kept.has(step));
}

/** Without these, what is printed would not be a manifest. */
function isIdentity(path: JsonPath): boolean {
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

/** The first step for each part, unless an earlier one takes away what holds it. */
function outermost(steps: readonly Step[]): Step[] {
  const covers = (outer: Step, inner: Step): boolean => outer.path.every((step, at) => inner.path[at] === step);
  return steps.filter((step, at) => !steps.slice(0, at).some((earlier) => covers(earlier, step)));
}
