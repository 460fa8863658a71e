// The test suites of gatekeeper-library, with their Constraints as they are and our templates in place of theirs.
// SUITES=allowedrepos,users narrows it to those folders.
import { dirname, join } from "node:path";
import {
  type Case,
  casesOf,
  gatorInventory,
  NO_JUDGEMENT,
  suitesIn,
  templatesFor,
} from "../../scripts/gatekeeper-suites";
import { type Call, evaluate, type Outcome as Evaluated } from "../../src/engines/gatekeeper/evaluation";
import { findGator, gatorVersion, ScratchFiles, verify } from "../../src/engines/gatekeeper/gator-program";
import { matches } from "../../src/engines/gatekeeper/match";
import { readConstraint, readYaml, type Template } from "../../src/engines/gatekeeper/resources";
import { fromApiServer, reviewsOf } from "../../src/engines/gatekeeper/reviews";
import { objectAt } from "../../src/kubernetes/review";
import { reasonOf } from "../../src/support/errors";
import { groupedBy } from "../../src/support/grouping";
import { type SuiteCase, suiteText } from "../../src/targets/gatekeeper/suite";
import { requireOpa } from "../../src/toolchain";
import { type Outcome, unless } from "./suite";

const ALL_CASES = 270;

export async function gatekeeperLibrary(folder: string): Promise<Outcome> {
  const only = process.env.SUITES?.split(",");
  const suites = suitesIn(join(folder, "gatekeeper-library"), only);
  const cases = suites.flatMap(casesOf);
  const templates = templatesFor(new Set(cases.map(({ kind }) => kind)));
  const outcomes = [await inOpa(cases, templates), await inGator(cases, templates)];
  return {
    report: outcomes.flatMap(({ report }) => report),
    failures: [
      ...outcomes.flatMap(({ failures }) => failures),
      ...(only
        ? unless(suites.length === only.length, `SUITES names ${only.length} folders, and ${suites.length} are there`)
        : unless(cases.length === ALL_CASES, `there are ${cases.length} cases, not ${ALL_CASES}`)),
    ],
  };
}

async function inOpa(cases: readonly Case[], templates: readonly Template[]): Promise<Outcome> {
  const failures = new Set<string>();
  const trials = cases.flatMap((one) => {
    try {
      return [{ ...one, calls: callsFor(one, templates) }];
    } catch (error) {
      failures.add(`${dirname(one.name)}: ${reasonOf(error)}`);
      return [];
    }
  });
  const calls = trials.flatMap((trial) => trial.calls.filter((call) => call !== undefined));
  const evaluated = await evaluate(await requireOpa(console.error), calls);
  const judged = trials.map((trial) => {
    const outcomes = trial.calls.map((call) => (call && evaluated.get(call)) ?? { messages: [] });
    const [fault] = outcomes.flatMap((outcome) => faultIn(outcome, trial) ?? []);
    if (fault !== undefined) failures.add(`${trial.name}: ${fault}`);
    const hasCount = outcomes.every((outcome) => "messages" in outcome && outcome.messages.length === trial.count);
    return {
      name: trial.name,
      isRight: fault === undefined,
      isMiscounted: trial.count !== undefined && !hasCount,
      hasCount,
    };
  });
  const miscounted = judged.filter(({ isMiscounted }) => isMiscounted).map(({ name }) => `  another number: ${name}`);
  const counted = cases.filter(({ count }) => count !== undefined).length;
  return {
    report: [
      `opa: ${judged.filter(({ isRight }) => isRight).length} of ${cases.length} cases get the expected allow or deny`,
      `opa: ${judged.filter(({ hasCount }) => hasCount).length} of ${counted} exact numbers of violations match`,
      ...miscounted,
    ],
    failures: [...failures],
  };
}

/** One for each shape of review; undefined where the Constraint does not match. */
function callsFor(one: Case, templates: readonly Template[]): (Call | undefined)[] {
  const constraint = readConstraint(one.constraint, templates);
  const inventory = gatorInventory(one.inventory.map(readYaml));
  const [written = {}, audited = written] = reviewsOf(objectAt(readYaml(one.object)) ?? {});
  return [fromApiServer(written), audited].map((review) => {
    const isMatched = matches(constraint.match, review, inventory);
    if (isMatched === undefined) throw new Error("its namespaceSelector needs a Namespace that is not given");
    return isMatched ? { constraint, review, inventory } : undefined;
  });
}

function faultIn(outcome: Evaluated, { isDenied }: Case): string | undefined {
  if ("error" in outcome) return outcome.error;
  const { messages } = outcome;
  const isRight = isDenied ? messages.some((message) => !NO_JUDGEMENT.test(message)) : messages.length === 0;
  return isRight ? undefined : `expected ${isDenied ? "deny" : "allow"}, and got ${JSON.stringify(messages)}`;
}

async function inGator(cases: readonly Case[], templates: readonly Template[]): Promise<Outcome> {
  const gator = findGator();
  if (gator === undefined) return { report: ["gator did not run: it is not on PATH"], failures: [] };

  const files = new ScratchFiles();
  // A kind with no template has failed in opa already.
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
      assertions: [{ violations: isDenied ? "yes" : "no" }, { violations: "no", message: NO_JUDGEMENT.source }],
    })),
  }));
  const complaintAbout = await verify(gator, files, suiteText(tests));
  const failures = runnable.flatMap(({ name }) => {
    const complaint = complaintAbout(name);
    return complaint === undefined ? [] : [`in gator, ${name}: ${complaint}`];
  });
  const passed = runnable.length - failures.length;
  const report = `gator ${await gatorVersion(gator)} (${gator}): ${passed} of ${cases.length} cases get the expected allow or deny`;
  return { report: [report], failures };
}
