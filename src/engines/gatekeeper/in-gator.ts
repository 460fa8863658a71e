// The engine "gator". `gator test` is fast, but accepts only plain objects and treats them all as cluster state. `gator
// verify` handles the rest, but recompiles the template for each case and can only confirm an expected result.
import { isDeepStrictEqual } from "node:util";
import { groupedBy } from "../../support/grouping";
import { type JsonObject, stringAt, valueAt } from "../../support/json";
import { objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import { assertionsFor, inventoryText, objectText, type SuiteCase, suiteText } from "../../targets/gatekeeper/suite";
import { judgeInBatches } from "../batch";
import type { Outcome } from "./evaluation";
import { ScratchFiles, test, verify } from "./gator-program";
import { hearInOpa } from "./in-opa";
import type { Hearing, Ruling } from "./installation";
import { matches } from "./match";
import type { Constraint } from "./resources";
import { requestIn, typeOf } from "./reviews";

/** Limits `gator verify` on manifests, where every document meets every Constraint. Fixtures have no limit. */
const MAX_VERIFIED = 200;

export async function hearInGator(
  gator: string,
  opa: string,
  hearings: readonly Hearing[],
): Promise<Map<Hearing, Ruling>> {
  const rulings = new Map<Hearing, Ruling>();
  const quick: Hearing[] = [];
  const slow: Hearing[] = [];
  for (const hearing of hearings) {
    const hasRoom = hearing.question.instance !== undefined || slow.length < MAX_VERIFIED;
    if (!isTakenAsWritten(hearing)) rulings.set(hearing, { skipReason: "the API server would complete it first" });
    else if (standsAlone(hearing)) quick.push(hearing);
    else if (!isOfMatchedKind(hearing)) rulings.set(hearing, { messages: [] });
    else if (hasRoom) slow.push(hearing);
    else rulings.set(hearing, { skipReason: `it takes ${MAX_VERIFIED} requests and lookups at most` });
  }
  for (const alike of groupedBy(quick, ({ question }) => question.instance)) {
    for (const [hearing, outcome] of await tested(gator, alike)) rulings.set(hearing, outcome);
  }
  return new Map([...rulings, ...(await confirmed(gator, await hearInOpa(opa, slow)))]);
}

/** Unlike the API server, gator fills in no kind, namespace or label. */
function isTakenAsWritten({ constraint, reviews: [review = {}], question, isMatched }: Hearing): boolean {
  const objects = ["object", "oldObject"].flatMap((key) => objectAt(review, key) ?? []);
  const hasKinds = objects.every((object) => nonEmptyStringAt(object, "kind") !== undefined);
  return hasKinds && matches(constraint.match, review, question.inventory) === isMatched;
}

function isOfMatchedKind({ constraint, reviews: [review = {}] }: Hearing): boolean {
  return matches({ kinds: constraint.match.kinds ?? [] }, review, {}) === true;
}

function standsAlone({ constraint, question: { document } }: Hearing): boolean {
  // Unlike Gatekeeper, `gator test` puts an object that has no namespace in one whose name is empty.
  const isMisplaced =
    "namespaces" in constraint.match && nonEmptyStringAt(document, "metadata", "namespace") === undefined;
  return !needsCluster(constraint) && !isMisplaced && requestIn(document) === undefined && !isGatekeepers(document);
}

function needsCluster({ template: { rego, libs }, match }: Constraint): boolean {
  return "namespaceSelector" in match || [rego, ...libs].some((text) => text.includes("data.inventory"));
}

/** `gator test` would install such an object instead of checking it. */
function isGatekeepers(object: JsonObject | undefined): boolean {
  return typeOf(object).group.endsWith("gatekeeper.sh");
}

async function tested(gator: string, hearings: readonly Hearing[]): Promise<[Hearing, Outcome][]> {
  const constraints = [...new Set(hearings.map(({ constraint }) => constraint))];
  const policies = [...new Set(constraints.map(({ template }) => template)), ...constraints].map(({ text }) => text);

  const byDocument = groupedBy(hearings, ({ question }) => question);
  const outcomes = await judgeInBatches(byDocument, async (batch) => {
    const results = await test(gator, [...policies, ...batch.map(([{ question }]) => objectText(question.document))]);
    if ("error" in results) return results;
    // A result identifies its document only by including a copy of it.
    const unclaimed = new Set(results.filter((result) => !isGatekeepers(objectAt(result, "violatingObject"))));
    const claimed = batch.map(([{ question }]) => {
      const document: unknown = JSON.parse(JSON.stringify(question.document));
      const own = results.filter((result) => isDeepStrictEqual(valueAt(result, "violatingObject"), document));
      for (const result of own) unclaimed.delete(result);
      return own;
    });
    return unclaimed.size === 0 ? claimed : { error: "gator quotes an object that it was not given" };
  });
  return byDocument.flatMap((alike, at) =>
    alike.map((hearing): [Hearing, Outcome] => {
      const results = outcomes[at] ?? { error: "gator returned no result" };
      if ("error" in results) return [hearing, results];
      const own = results.filter((one) => stringAt(one, "constraint", "metadata", "name") === hearing.constraint.name);
      return [hearing, { messages: own.map((result) => stringAt(result, "msg") ?? "") }];
    }),
  );
}

/** Uses `gator verify` to confirm that gator gives exactly the messages that opa gave. */
async function confirmed(gator: string, inOpa: ReadonlyMap<Hearing, Outcome>): Promise<[Hearing, Outcome][]> {
  const claims = [...inOpa].map(([hearing, outcome], at) => ({ hearing, outcome, name: `case-${at}` }));
  if (claims.length === 0) return [];
  const files = new ScratchFiles();
  const inventories = new Set(claims.map(({ hearing }) => hearing.question.inventory));
  const clusterFiles = new Map(
    [...inventories].map((inventory) => {
      const text = inventoryText(inventory);
      return [inventory, text === undefined ? [] : [files.add(text)]];
    }),
  );
  const caseOf = ({ hearing: { constraint, question }, outcome, name }: (typeof claims)[number]): SuiteCase => ({
    name,
    object: files.add(objectText(question.document)),
    inventory: needsCluster(constraint) ? (clusterFiles.get(question.inventory) ?? []) : [],
    assertions: assertionsFor("messages" in outcome ? outcome.messages : []),
  });
  const tests = groupedBy(claims, ({ hearing }) => hearing.constraint).map((alike) => {
    const { name, template, text } = alike[0].hearing.constraint;
    return { name, template: files.add(template.text), constraint: files.add(text), cases: alike.map(caseOf) };
  });
  const complaintAbout = await verify(gator, files, suiteText(tests));
  return claims.map(({ hearing, outcome, name }) => {
    const error = complaintAbout(name);
    return [hearing, error === undefined ? outcome : { error }];
  });
}
