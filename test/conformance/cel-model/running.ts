// Compares the values of expressions, and the cost of running them, with the server's.
import { admissionEvaluator, CostBudget } from "../../../src/apiserver/cel";
import { CALL_LIMIT } from "../../../src/apiserver/cel/cost/limits";
import { expressionErrors } from "../../../src/apiserver/cel/expression-fields";
import { ruleErrors } from "../../../src/apiserver/crd/rules";
import { Schema } from "../../../src/apiserver/crd/schema";
import type { Random } from "../../../src/commands/parity/fuzz/random";
import type { ServerProfile } from "../../../src/kubernetes/profiles";
import type { JsonObject } from "../../../src/support/json";
import type { ApiClient } from "../../../src/toolchain/test-server";
import { waitFor } from "../../../src/toolchain/test-server/wait";
import { policyWith } from "../../admission/checks/server-cel/cases";
import {
  ANYTHING,
  definitionOf,
  GROUP,
  object,
  resourceOf,
  rules,
  versionWith,
} from "../../admission/checks/server-custom-schema/definitions";
import { inParallel } from "../../support/api-server";
import { batchesOf, type Comparison, POLICY_VARIABLES, POLICY_VOCABULARY } from "./compiling";
import { ExpressionGenerator, PRINTABLE_TYPES, type Vocabulary } from "./expressions";
import { estimateOf } from "./own-results";
import { schemaOf, SUBJECT, vocabularyAt } from "./subject";

const POLICY_KIND = "admissionregistration.k8s.io/ValidatingAdmissionPolicy";
const VALIDATIONS_IN_POLICY = 20;
const RULES_IN_DEFINITION = 400;
/** So that the rules of one CRD stay within its limit. */
const MAX_ESTIMATE = 200_000;
const LEAST_PADDING = 1001;
const FAILS = "an error";

/** Prints the value between marks, since the server trims a message. */
const printing = (source: string, tag = ""): string => `'${tag}<%s>'.format([[dyn(${source})]])`;
const printedIn = (message: string | undefined): string => /<\[.*\]>/.exec(message ?? "")?.[0] ?? FAILS;

function generated(
  random: Random,
  vocabulary: Vocabulary,
  count: number,
  isValid: (source: string) => boolean,
): string[] {
  const generator = new ExpressionGenerator(random, vocabulary, 1);
  const sources: string[] = [];
  while (sources.length < count) {
    const source = generator.expression(random.pick(["bool", ...PRINTABLE_TYPES]), random.between(1, 3));
    if (isValid(source)) sources.push(source);
  }
  return sources;
}

/** Runs each source as the message of a rule that never holds. Sources that do not compile are left out. */
export async function compareRuleValues(
  server: ApiClient,
  profile: ServerProfile,
  kind: string,
  schema: JsonObject,
  sources: readonly string[],
): Promise<Comparison[]> {
  const compared = await inParallel(
    [
      ...batchesOf(
        sources.filter((source) => fitsIn(schema, source, profile)),
        RULES_IN_DEFINITION,
      ).entries(),
    ],
    async ([index, batch]) => {
      const all = batch.map((source, at) => ({
        rule: "false",
        message: `#${at}#`,
        messageExpression: printing(source, `#${at}#`),
      }));
      const root = object({ spec: { ...schema, ...rules(...all) } });
      const resource = resourceOf(`${kind}${index}`, { spec: SUBJECT });
      await server.create(definitionOf(`${kind}${index}`, [versionWith(root)]));
      const [theirs, ours] = [
        (await server.dryRun(resource)).causes,
        ruleErrors(resource, new Schema(root), undefined, profile),
      ];
      return batch.map((source, at) => {
        const printed = (errors: readonly { readonly message: string }[]): string | undefined =>
          errors.find(({ message }) => message.includes(`#${at}#`))?.message;
        return {
          source,
          ours: printedIn(printed(ours)),
          theirs: printed(theirs) === undefined ? "no answer" : printedIn(printed(theirs)),
        };
      });
    },
  );
  return compared.flat();
}

function fitsIn(schema: JsonObject, source: string, profile: ServerProfile): boolean {
  return (estimateOf(schema, { messageExpression: printing(source) }, profile) ?? Infinity) <= MAX_ESTIMATE;
}

export function compareGeneratedRuleValues(
  server: ApiClient,
  profile: ServerProfile,
  random: Random,
  count: number,
): Promise<Comparison[]> {
  const schema = schemaOf(random, false);
  const sources = generated(random, vocabularyAt("self"), count, (source) => fitsIn(schema, source, profile));
  return compareRuleValues(server, profile, "Value", schema, sources);
}

/** Only the object's own validation runs. It is false, unless the padding makes it exceed the cost limit. */
function validationOf(source: string, at: number): { expression: string; messageExpression: string } {
  const padding = "object.pad[0].contains(object.pad[1]) || object.pad[2].contains(object.pad[3])";
  return {
    expression: `object.which != ${at} || (${padding} || dyn(${source}) == null) && false`,
    messageExpression: `object.which != ${at} ? '' : ${printing(source)}`,
  };
}

/** `contains` costs the product of a tenth of each length. */
function paddingFor(cost: number): string[] {
  const factors = [1000, Math.floor((cost - 1) / 1000), ((cost - 1) % 1000) + 1, 1];
  return factors.map((tenth, at) => (at % 2 === 0 ? "a" : "b").repeat(tenth * 10 - 5));
}

/** Each source is run twice: with our count at the limit, and with our count 1 above it. */
export async function comparePolicyRuns(
  server: ApiClient,
  profile: ServerProfile,
  sources: readonly string[],
): Promise<Comparison[]> {
  await server.create(definitionOf("Run", [versionWith(ANYTHING)]));
  const resourceFor = (which: number, cost: number): JsonObject => {
    const metadata = { name: "one", labels: { batch: String(Math.floor(which / VALIDATIONS_IN_POLICY)) } };
    return resourceOf("Run", { metadata, spec: SUBJECT, which, pad: paddingFor(cost) });
  };
  const batches = batchesOf(sources.map(validationOf), VALIDATIONS_IN_POLICY);
  for (const [index, validations] of batches.entries()) {
    const metadata = { name: `run-${index}` };
    const resourceRules = [{ apiGroups: [GROUP], apiVersions: ["v1"], operations: ["CREATE"], resources: ["runs"] }];
    const matchConstraints = { resourceRules, objectSelector: { matchLabels: { batch: String(index) } } };
    const policy = { ...policyWith({ matchConstraints, variables: POLICY_VARIABLES, validations }), metadata };
    await server.create(policy);
    await server.create({
      ...policy,
      kind: "ValidatingAdmissionPolicyBinding",
      spec: { policyName: metadata.name, validationActions: ["Deny"] },
    });
  }
  await waitFor(
    "the policies",
    async () => !(await server.dryRun(resourceFor(sources.length - 1, LEAST_PADDING))).accepted,
  );

  const variables = new Map(POLICY_VARIABLES.map(({ name, expression }) => [name, expression]));
  const request = { operation: "CREATE", kind: { group: GROUP }, dryRun: true };
  return inParallel([...sources.entries()], async ([at, source]) => {
    const { expression, messageExpression } = validationOf(source, at);
    const inputs = { object: { value: resourceFor(at, LEAST_PADDING) }, request: { value: request } };
    const budget = new CostBudget(Infinity);
    const evaluate = admissionEvaluator(variables, inputs, { profile, budget });
    // A variable has a limit of its own, so it is run before the count starts.
    for (const name of variables.keys()) evaluate(`variables.${name}`);
    const start = budget.spent.most + LEAST_PADDING;
    evaluate(expression);
    const [least, most] = [budget.spent.least - start, budget.spent.most - start];
    const value = evaluate(messageExpression);
    if (value.kind === "unsupported") return { source, ours: "unchecked", theirs: "", detail: value.reason };
    const [within, beyond] = await Promise.all(
      [CALL_LIMIT - most, CALL_LIMIT - least + 1].map(
        async (cost) => (await server.dryRun(resourceFor(at, cost))).message,
      ),
    );
    const isStopped = (message = ""): boolean => message.includes("cost limit exceeded");
    const cost = isStopped(within) ? `more than ${most}` : isStopped(beyond) ? most : `less than ${least}`;
    const printed = value.kind === "value" ? printedIn(String(value.value)) : FAILS;
    return {
      source,
      ours: `${printed} at a cost of ${most}`,
      theirs: `${isStopped(within) ? printed : printedIn(within?.split("denied request: ")[1]?.replace(/^failed expression.*/s, ""))} at a cost of ${cost}`,
    };
  });
}

export function generatedPolicyExpressions(profile: ServerProfile, random: Random, count: number): string[] {
  return generated(random, POLICY_VOCABULARY, count, (source) => {
    const policy = policyWith({ variables: POLICY_VARIABLES, validations: [validationOf(source, 0)] });
    return expressionErrors(POLICY_KIND, policy, undefined, profile).length === 0;
  });
}
