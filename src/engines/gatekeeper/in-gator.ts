// The engine "gator". `gator test` is fast, but accepts only plain objects and treats them all as cluster state. `gator
// verify` handles the rest, but recompiles the template for each case and can only confirm an expected result.
import { isDeepStrictEqual } from "node:util";
import { groupedBy } from "../../support/grouping";
import { type JsonObject, stringAt, valueAt } from "../../support/json";
import { objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import {
  assertionsFor,
  inventoryText,
  joinedAssertionsFor,
  objectText,
  type SuiteCase,
  suiteText,
} from "../../targets/gatekeeper/suite";
import { reportsFindings } from "../apiserver/messages";
import { evaluateInBatches } from "../batch";
import type { TemplateOutcome } from "./evaluation";
import { ScratchFiles, gatorTest, gatorVerify } from "./gator-program";
import { evaluateInOpa } from "./in-opa";
import type { ConstraintCheck, ConstraintResult } from "./checks";
import { matches } from "./match";
import type { Constraint } from "./resources";
import { requestIn, typeOf } from "./reviews";

/** Limits `gator verify` on manifests, where every document meets every Constraint. Fixtures have no limit. */
const MAX_VERIFIED = 200;

export async function evaluateInGator(
  gator: string,
  opa: string,
  checks: readonly ConstraintCheck[],
): Promise<Map<ConstraintCheck, ConstraintResult>> {
  const results = new Map<ConstraintCheck, ConstraintResult>();
  const forTest: ConstraintCheck[] = [];
  const forVerify: ConstraintCheck[] = [];
  for (const check of checks) {
    const hasRoom = check.request.instance !== undefined || forVerify.length < MAX_VERIFIED;
    if (!needsNoCompletion(check)) results.set(check, { skipReason: "the API server would complete it first" });
    else if (suitsGatorTest(check)) forTest.push(check);
    else if (!isOfMatchedKind(check)) results.set(check, { messages: [] });
    else if (hasRoom) forVerify.push(check);
    else results.set(check, { skipReason: `it takes ${MAX_VERIFIED} requests and lookups at most` });
  }
  for (const group of groupedBy(forTest, ({ request }) => request.instance)) {
    const inCel = await evaluateInOpa(
      opa,
      group.filter(({ constraint }) => constraint.template.cel),
    );
    for (const [check, outcome] of await runWithTest(gator, group))
      results.set(check, unjoined(outcome, inCel.get(check)));
  }
  return new Map([...results, ...(await confirmWithVerify(gator, await evaluateInOpa(opa, forVerify)))]);
}

/** The one violation of a template in CEL stands for the findings of our own evaluator, if it reports exactly those. */
function unjoined(inGator: TemplateOutcome, own: TemplateOutcome | undefined): TemplateOutcome {
  if (!own || "error" in own || "error" in inGator || inGator.messages.length > 1) return inGator;
  return reportsFindings(inGator.messages[0], own.messages) ? own : inGator;
}

/** Unlike the API server, gator fills in no namespace or label, and it needs the old object's kind too. */
function needsNoCompletion({ constraint, reviews: [review = {}], request, isMatched }: ConstraintCheck): boolean {
  const objects = ["object", "oldObject"].flatMap((key) => objectAt(review, key) ?? []);
  const hasKinds = objects.every((object) => nonEmptyStringAt(object, "kind") !== undefined);
  return hasKinds && matches(constraint.match, review, request.inventory) === isMatched;
}

function isOfMatchedKind({ constraint, reviews: [review = {}] }: ConstraintCheck): boolean {
  return matches({ kinds: constraint.match.kinds ?? [] }, review, {}) === true;
}

function suitsGatorTest({ constraint, request: { document } }: ConstraintCheck): boolean {
  // Unlike Gatekeeper, `gator test` puts an object that has no namespace in one whose name is empty.
  const isMisplaced =
    "namespaces" in constraint.match && nonEmptyStringAt(document, "metadata", "namespace") === undefined;
  return !needsCluster(constraint) && !isMisplaced && requestIn(document) === undefined && !isGatekeeperKind(document);
}

function needsCluster({ template: { rego, libs }, match }: Constraint): boolean {
  return "namespaceSelector" in match || [rego, ...libs].some((text) => text.includes("data.inventory"));
}

/** `gator test` would install such an object instead of checking it. */
function isGatekeeperKind(object: JsonObject | undefined): boolean {
  return typeOf(object).group.endsWith("gatekeeper.sh");
}

async function runWithTest(
  gator: string,
  checks: readonly ConstraintCheck[],
): Promise<[ConstraintCheck, TemplateOutcome][]> {
  const constraints = [...new Set(checks.map(({ constraint }) => constraint))];
  const policies = [...new Set(constraints.map(({ template }) => template)), ...constraints].map(({ text }) => text);

  const byDocument = groupedBy(checks, ({ request }) => request);
  const outcomes = await evaluateInBatches(byDocument, async (batch) => {
    const objects = batch.map(([{ request }]) => objectText(request.document));
    const results = await gatorTest(gator, [...policies, ...objects]);
    if ("error" in results) return results;
    // A result identifies its document only by including a copy of it.
    const unclaimed = new Set(results.filter((result) => !isGatekeeperKind(objectAt(result, "violatingObject"))));
    const claimed = batch.map(([{ request }]) => {
      const document: unknown = JSON.parse(JSON.stringify(request.document));
      const own = results.filter((result) => isDeepStrictEqual(valueAt(result, "violatingObject"), document));
      for (const result of own) unclaimed.delete(result);
      return own;
    });
    return unclaimed.size === 0 ? claimed : { error: "gator quotes an object that it was not given" };
  });
  return byDocument.flatMap((group, at) =>
    group.map((check): [ConstraintCheck, TemplateOutcome] => {
      const results = outcomes[at] ?? { error: "gator returned no result" };
      if ("error" in results) return [check, results];
      const own = results.filter((one) => stringAt(one, "constraint", "metadata", "name") === check.constraint.name);
      return [check, { messages: own.map((result) => stringAt(result, "msg") ?? "") }];
    }),
  );
}

/** Uses `gator verify` to confirm that gator gives exactly the messages that opa gave. */
async function confirmWithVerify(
  gator: string,
  inOpa: ReadonlyMap<ConstraintCheck, TemplateOutcome>,
): Promise<[ConstraintCheck, TemplateOutcome][]> {
  const expected = [...inOpa].map(([check, outcome], at) => ({ check, outcome, name: `case-${at}` }));
  if (expected.length === 0) return [];
  const files = new ScratchFiles();
  const inventories = new Set(expected.map(({ check }) => check.request.inventory));
  const clusterFiles = new Map(
    [...inventories].map((inventory) => {
      const text = inventoryText(inventory);
      return [inventory, text === undefined ? [] : [files.add(text)]];
    }),
  );
  const caseOf = ({ check: { constraint, request }, outcome, name }: (typeof expected)[number]): SuiteCase => ({
    name,
    object: files.add(objectText(request.document)),
    inventory: needsCluster(constraint) ? (clusterFiles.get(request.inventory) ?? []) : [],
    assertions: (constraint.template.cel ? joinedAssertionsFor : assertionsFor)(
      "messages" in outcome ? outcome.messages : [],
    ),
  });
  const tests = groupedBy(expected, ({ check }) => check.constraint).map((group) => {
    const { name, template, text } = group[0].check.constraint;
    return { name, template: files.add(template.text), constraint: files.add(text), cases: group.map(caseOf) };
  });
  const errorOf = await gatorVerify(gator, files, suiteText(tests));
  return expected.map(({ check, outcome, name }) => {
    const error = errorOf(name);
    return [check, error === undefined ? outcome : { error }];
  });
}
