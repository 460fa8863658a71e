// Compares our model of the server's CEL with real servers: what compiles, its estimated cost, its value and its cost.
// KUBE_VERSION chooses the servers, and CEL_CASES and SEED the generated expressions.
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { Random } from "../../src/commands/parity/fuzz/random";
import { DEFAULT_PROFILE, NEWEST_MINOR } from "../../src/kubernetes/profiles";
import type { JsonObject } from "../../src/support/json";
import { mutatingPolicyWith, policyWith } from "../admission/checks/server-cel/cases";
import { COSTLY_CASES, COSTLY_DEFINITION } from "../apiserver/cel/cost-cases";
import { SPEC_CASES, whyLeftOut } from "../apiserver/cel/specification";
import { MUTATIONS, POLICY_EXPRESSIONS } from "../apiserver/cel/version-cases";
import { inParallel, useApiServer } from "../support/api-server";
import { printFigures } from "../support/figures";
import { publicData, testWithPublicData } from "../support/public-data";
import { testedProfiles } from "../support/versions";
import {
  batchesOf,
  compareExpressions,
  comparePolicies,
  compareRules,
  type Comparison,
  POLICY_VARIABLES,
} from "./cel-model/compiling";
import {
  compareGeneratedRuleValues,
  comparePolicyRuns,
  compareRuleValues,
  generatedPolicyExpressions,
} from "./cel-model/running";
import { schemaOf } from "./cel-model/subject";
import { checkReport } from "./support/check-report";

const { CEL_CASES, SEED = "1" } = process.env;
const count = Number(CEL_CASES ?? 200);
const MUTATING_POLICIES = [
  "--feature-gates=MutatingAdmissionPolicy=true",
  "--runtime-config=admissionregistration.k8s.io/v1beta1=true",
];

const asVariable = (expression: string, at: number): JsonObject => ({ name: `v${at}`, expression });

/** What we call unchecked is counted, and is no disagreement. */
function expectAgreement(comparisons: readonly Comparison[]): void {
  const decided = comparisons.filter(({ ours }) => ours !== "unchecked");
  const disagreements = decided.filter(({ ours, theirs }) => ours !== theirs);
  const tally = ["accepted", "refused", "too costly", "an error"].flatMap((verdict) => {
    const { length } = decided.filter(({ theirs }) => theirs.startsWith(verdict));
    return length > 0 ? [`${length} ${verdict}`] : [];
  });
  printFigures(`${decided.length - disagreements.length} of ${comparisons.length} agree (${tally.join(", ")})`);
  expect(disagreements).toEqual([]);
  expect(decided.length).toBeGreaterThan(0.95 * comparisons.length);
}

describe.each(testedProfiles([DEFAULT_PROFILE]))("$version", (profile) => {
  const isNewest = profile.minor === NEWEST_MINOR;
  const server = useApiServer({ version: profile.version, flags: isNewest ? MUTATING_POLICIES : [] });
  const random = (name: string): Random => new Random(Number(SEED), name);
  const compareVariables = async (sources: readonly string[]): Promise<Comparison[]> => {
    const compare = (batch: string[]): Promise<Comparison[]> =>
      compareExpressions(server(), profile, batch, "variables", policyWith, asVariable);
    return (await inParallel(batchesOf(sources, 20), compare)).flat();
  };

  test("the features of each version", async () => {
    expectAgreement(await compareVariables(POLICY_EXPRESSIONS.map(([source]) => source)));
  });

  test("which generated rules compile, and their estimated cost", async () => {
    expectAgreement(await compareRules(server(), profile, random("rules"), count));
  });

  test("which generated expressions of policies compile", async () => {
    expectAgreement(await comparePolicies(server(), profile, random("policies"), count));
  });

  test("the values of generated rules", async () => {
    expectAgreement(await compareGeneratedRuleValues(server(), profile, random("values"), count / 2));
  });

  test("the values and the cost of generated expressions of policies", async () => {
    expectAgreement(
      await comparePolicyRuns(server(), profile, generatedPolicyExpressions(profile, random("runs"), count / 4)),
    );
  });

  test("the limit for one rule, and the budget for an object", async () => {
    await server().create(COSTLY_DEFINITION);
    const decided = COSTLY_CASES.filter(([, , level]) => level !== "unchecked");
    const verdicts = await inParallel(decided, ([, object]) => server().dryRun(object));
    expect(verdicts.map(({ message }) => /cost (limit|budget)/.exec(message)?.[1] ?? message)).toEqual(
      decided.map(([, , , cause = ""]) => cause),
    );
  });

  if (!isNewest) return;

  test("which mutations compile", async () => {
    const compared = await inParallel(Object.entries(MUTATIONS), ([form, cases]) => {
      const patchType = form === "jsonPatch" ? "JSONPatch" : "ApplyConfiguration";
      const objectWith = (lists: JsonObject): JsonObject =>
        mutatingPolicyWith({ variables: POLICY_VARIABLES, ...lists });
      return compareExpressions(
        server(),
        profile,
        cases.map(([source]) => source),
        "mutations",
        objectWith,
        (expression) => ({ patchType, [form]: { expression } }),
      );
    });
    expectAgreement(compared.flat());
  });

  // A small run takes only the cases in which we depart from the specification, as the slow suite passes the others.
  const reasons = ["the server differs", "a field name in backticks", ...(CEL_CASES === undefined ? [] : [undefined])];
  const specified = SPEC_CASES.filter((one) => reasons.includes(whyLeftOut(one)) && !("typeEnv" in one.definition)).map(
    ({ expression }) => expression,
  );

  test("which cases of the specification compile", async () => {
    expectAgreement(await compareVariables(specified));
  });

  test("the values of the cases of the specification", async () => {
    expectAgreement(
      await compareRuleValues(server(), profile, "Specified", schemaOf(random("schema"), false), specified),
    );
  });
});

testWithPublicData(
  "the packaged `check` denies a CRD whose rule runs a pattern over a list with no limits",
  async () => {
    const { status, findings } = await checkReport(join(publicData, "deploy-failures", "crd-rule-cost", "input.yaml"));
    expect(status).toBe(1);
    expect(findings).toMatchObject([
      { policy: "server-crd", enforcement: "deny", message: expect.stringContaining("more than 100 times") },
    ]);
  },
);
