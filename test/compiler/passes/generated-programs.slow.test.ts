import { BATCH_SIZE, inputsFor, programAt } from "../../fuzz/language/cases";
import { checkGenerated } from "./differential";

const SEED = 1;
/** The batches cover a custom kind and a Pod. */
const BATCHES = [0, 1];
const PROGRAMS_PER_BATCH = 20;
const INPUTS = 12;

const reports = [];

beforeAll(async () => {
  for (const batch of BATCHES) {
    const programs = Array.from({ length: PROGRAMS_PER_BATCH }, (_, at) => programAt(SEED, batch * BATCH_SIZE + at));
    reports.push(...(await checkGenerated(programs, inputsFor(SEED, batch, INPUTS))));
  }
});

test("no pass changes what a generated program finds, or leaves a value without its type", () => {
  expect(reports.flatMap(({ mismatches }) => mismatches)).toEqual([]);
  expect(reports.reduce((sum, { compared }) => sum + compared, 0)).toBeGreaterThan(reports.length * INPUTS);
});

test("the sample gives work to the passes that most programs need", () => {
  const common = ["specializeParams", "removeDeadEffects", "applyFacts", "shareSubexpressions", "canonicalizeIdioms"];
  expect(reports.flatMap(({ fired }) => [...fired])).toEqual(expect.arrayContaining(common));
});
