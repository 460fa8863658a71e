// The test suites of gatekeeper-library, with their Constraints as they are and our templates in place of theirs.
// SUITES=allowedrepos,users narrows it to those folders.
import { dirname, join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import {
  type Case,
  casesOf,
  gatorInventory,
  EVALUATION_ERROR,
  suitesIn,
  templatesFor,
} from "../../scripts/gatekeeper-suites";
import {
  type TemplateCall,
  evaluate,
  type TemplateOutcome as TemplateResult,
} from "../../src/engines/gatekeeper/evaluation";
import { findGator, gatorVersion, ScratchFiles, gatorVerify } from "../../src/engines/gatekeeper/gator-program";
import { matches } from "../../src/engines/gatekeeper/match";
import { readConstraint, readYaml, type Template } from "../../src/engines/gatekeeper/resources";
import { fromApiServer, reviewsOf } from "../../src/engines/gatekeeper/reviews";
import { objectAt } from "../../src/kubernetes/review";
import { EVALUATION_ERROR as CEL_ERROR } from "../../src/commands/verify/responses";
import { groupedBy } from "../../src/support/grouping";
import { once } from "../../src/support/memo";
import { type SuiteCase, suiteText } from "../../src/targets/gatekeeper/suite";
import { requireOpa } from "../../src/toolchain";
import { printFigures } from "../support/figures";
import { hasPublicData, publicData, testWithPublicData } from "../support/public-data";

const ALL_CASES = 270;

const only = process.env.SUITES?.split(",");
const suites = hasPublicData ? suitesIn(join(publicData, "gatekeeper-library"), only) : [];
const cases = suites.flatMap(casesOf);
const kinds = new Set(cases.map(({ kind }) => kind));
const gator = findGator();

testWithPublicData("every case is found", () => {
  if (only) expect(suites).toHaveLength(only.length);
  else expect(cases.length).toBe(ALL_CASES);
});

describe.each([
  ["with the type guard", { typeGuard: true }],
  ["without the type guard", { typeGuard: false }],
  ["in CEL", { typeGuard: false, engine: "cel" }],
] as const)("%s, each case gets the expected verdict", (_, settings) => {
  const templates = once(() => templatesFor(kinds, { link: false, ...settings }));
  testWithPublicData("in our engine", () => expectVerdictsInOpa(templates()));

  // `npm run setup` cannot install gator, so this test is optional.
  if (gator === undefined) test.skip("in gator, which is not on PATH", () => {});
  else testWithPublicData("in gator", () => expectVerdictsInGator(gator, templates()));
});

async function expectVerdictsInOpa(templates: readonly Template[]): Promise<void> {
  const runs = cases.map((one) => ({ ...one, calls: callsFor(one, templates) }));
  const calls = runs.flatMap((run) => run.calls.filter((call) => call !== undefined));
  const evaluated = await evaluate(await requireOpa(console.error), calls);
  const results = runs.map((run) => {
    const outcomes = run.calls.map((call) => (call && evaluated.get(call)) ?? { messages: [] });
    const [mismatch] = outcomes.flatMap((outcome) => mismatchIn(outcome, run) ?? []);
    const hasCount = outcomes.every((outcome) => "messages" in outcome && outcome.messages.length === run.count);
    return { ...run, mismatch, hasCount };
  });
  const mismatches = results.flatMap(({ name, mismatch }) => (mismatch === undefined ? [] : `${name}: ${mismatch}`));
  const counted = results.filter(({ count }) => count !== undefined);
  const miscounted = counted.filter(({ hasCount }) => !hasCount);
  printFigures(
    `${templates.filter(({ cel }) => cel).length} of ${templates.length} templates hold CEL`,
    `${cases.length - mismatches.length} of ${cases.length} cases get the expected allow or deny`,
    `${counted.length - miscounted.length} of ${counted.length} exact numbers of violations match`,
    ...miscounted.map(({ name }) => `  another number: ${name}`),
  );
  expect(mismatches).toEqual([]);
}

/** One for each shape of review; undefined where the Constraint does not match. */
function callsFor(one: Case, templates: readonly Template[]): (TemplateCall | undefined)[] {
  const constraint = readConstraint(one.constraint, templates);
  const inventory = gatorInventory(one.inventory.map(readYaml));
  const [written = {}, audited = written] = reviewsOf(objectAt(readYaml(one.object)) ?? {});
  return [fromApiServer(written), audited].map((review) => {
    const isMatched = matches(constraint.match, review, inventory);
    if (isMatched === undefined)
      throw new Error(`${one.name}: its namespaceSelector needs a Namespace that is not given`);
    return isMatched ? { constraint, review, inventory } : undefined;
  });
}

function mismatchIn(outcome: TemplateResult, { isDenied }: Case): string | undefined {
  if ("error" in outcome) return outcome.error;
  const { messages } = outcome;
  const isRight = isDenied ? messages.some((message) => !EVALUATION_ERROR.test(message)) : messages.length === 0;
  return isRight ? undefined : `expected ${isDenied ? "deny" : "allow"}, and got ${JSON.stringify(messages)}`;
}

async function expectVerdictsInGator(gator: string, templates: readonly Template[]): Promise<void> {
  const files = new ScratchFiles();
  // A kind with no template has already failed the test in opa.
  const runnable = templates.flatMap(({ kind, text }) =>
    cases.filter((one) => one.kind === kind).map((one) => ({ ...one, template: text })),
  );
  const tests = groupedBy(runnable, ({ constraint }) => constraint).map((alike) => ({
    name: dirname(alike[0].name),
    template: files.add(alike[0].template),
    constraint: files.add(alike[0].constraint),
    cases: alike.map(({ name, object, inventory, isDenied }): SuiteCase => ({
      name,
      object: files.add(object),
      inventory: inventory.map((text) => files.add(text)),
      assertions: [
        { violations: isDenied ? "yes" : "no" },
        ...[EVALUATION_ERROR, CEL_ERROR].map(({ source }) => ({ violations: "no", message: source })),
      ],
    })),
  }));
  const failureOf = await gatorVerify(gator, files, suiteText(tests));
  const failures = runnable.flatMap(({ name }) => {
    const failure = failureOf(name);
    return failure === undefined ? [] : [`in gator, ${name}: ${failure}`];
  });
  const passed = runnable.length - failures.length;
  printFigures(`gator ${await gatorVersion(gator)}: ${passed} of ${cases.length} cases get the expected allow or deny`);
  expect(failures).toEqual([]);
}
