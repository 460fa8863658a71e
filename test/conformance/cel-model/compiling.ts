// Compares what the server and we refuse among generated rules and policies, and the cost that each estimates.
import { expressionErrors } from "../../../src/apiserver/cel/expression-fields";
import { definitionErrors } from "../../../src/apiserver/crd/definition";
import type { FieldError } from "../../../src/apiserver/field-error";
import type { Random } from "../../../src/commands/parity/fuzz/random";
import type { ServerProfile } from "../../../src/kubernetes/profiles";
import { type JsonObject, stringAt } from "../../../src/support/json";
import type { ApiClient, Cause } from "../../../src/toolchain/test-server";
import { policyWith } from "../../admission/checks/server-cel/cases";
import { definitionWith, list, object, rules } from "../../admission/checks/server-custom-schema/definitions";
import { inParallel } from "../../support/api-server";
import { ExpressionGenerator, PRINTABLE_TYPES } from "./expressions";
import { estimateOf } from "./own-results";
import { schemaOf, vocabularyAt } from "./subject";

export interface Comparison {
  readonly source: string;
  readonly ours: string;
  readonly theirs: string;
  /** The server's own words, for a disagreement. */
  readonly detail?: string;
}

const BATCH_SIZE = 10;
const MISTAKES_IN_PERCENT = 3;
/** The server prints a factor between 1 and 1.5 with six decimals, which gives the exact estimate away. */
const REVEALING_COST = 12_000_000;

export function batchesOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

function verdictIn(message: string | undefined): string {
  if (message === undefined) return "accepted";
  const [, factor] = /(?:by factor of|estimates it at) (more than 100|[\d.]+)/.exec(message) ?? [];
  return factor === undefined ? "refused" : `too costly by ${factor}`;
}

/** `isAbout` says whether the path of an error, in either side's notation, is that of the expression at an index. */
async function compareBatch<Item extends { readonly source: string }>(
  server: ApiClient,
  batch: readonly Item[],
  objectOf: (batch: readonly Item[]) => JsonObject,
  errorsOf: (object: JsonObject) => FieldError[],
  isAbout: (path: string, index: number) => boolean,
): Promise<Comparison[]> {
  const manifest = objectOf(batch);
  // Some expressions make the server panic, which hides its verdicts on the others.
  const { status, causes, message } = await server
    .dryRun(manifest)
    .catch(() => ({ status: 500, causes: [], message: "no answer" }));
  const isAnswered = status === 201 || status === 422;
  if (!isAnswered && batch.length > 1)
    return (await inParallel(batch, (one) => compareBatch(server, [one], objectOf, errorsOf, isAbout))).flat();
  const errors = errorsOf(manifest);
  return batch.map(({ source }, index) => {
    const own = errors.find(({ path }) => isAbout(path.map((step) => `[${step}]`).join(""), index));
    const cause = causes.find((one: Cause) => isAbout(one.field, index) && !one.message.includes("contributed to"));
    const detail = isAnswered ? cause?.message : message;
    return {
      source,
      ours: own?.level === "unchecked" ? own.level : verdictIn(own?.message),
      theirs: verdictIn(detail),
      detail: detail?.replace(/^Invalid value: .*?: (?=\w+ \w+)/s, "") ?? own?.message,
    };
  });
}

export async function compareRules(
  server: ApiClient,
  profile: ServerProfile,
  random: Random,
  count: number,
): Promise<Comparison[]> {
  const generator = new ExpressionGenerator(
    random,
    vocabularyAt("self", ["oldSelf.text", "string"]),
    MISTAKES_IN_PERCENT,
  );
  const cases = Array.from({ length: count }, () => {
    const isMessage = random.percent(15);
    const source = generator.expression(isMessage ? "string" : "bool", random.between(1, 4));
    const rule: JsonObject = isMessage ? { rule: "true", messageExpression: source } : { rule: source };
    const schema = { ...schemaOf(random, true), ...rules(rule) };
    const cost = estimateOf(schema, rule, profile) ?? 0;
    // A map keeps `oldSelf` available. Without a limit, the number of runs follows from the size of a request.
    const limit: JsonObject = random.percent(15)
      ? {}
      : { maxProperties: Math.ceil(REVEALING_COST / Math.max(cost, 1)) };
    const repeated = { type: "object", additionalProperties: schema, ...limit };
    return {
      source,
      schema: random.percent(20)
        ? schema
        : source.includes("oldSelf") || random.percent(80)
          ? repeated
          : list(repeated, { maxItems: 2 }),
    };
  });
  const definitionOf = (batch: Readonly<typeof cases>): JsonObject =>
    definitionWith(object(Object.fromEntries(batch.map(({ schema }, at) => [`p${at}`, schema]))));
  const compared = await inParallel(batchesOf(cases, BATCH_SIZE), (batch) =>
    compareBatch(
      server,
      batch,
      definitionOf,
      (definition) => definitionErrors(definition, undefined, profile),
      (path, at) => path.includes(`[p${at}]`),
    ),
  );
  return compared.flat();
}

const VARIABLES = [
  ["text", "'a'", "string"],
  ["numbers", "[1, 2]", "list(int)"],
  ["sizes", "{'a': 1}", "map(string, int)"],
  ["maybe", "optional.of(1)", "optional(int)"],
  ["untyped", "object.spec.count", "int"],
] as const;

export const POLICY_VARIABLES = VARIABLES.map(([name, expression]) => ({ name, expression }));

export const POLICY_VOCABULARY = vocabularyAt(
  "object.spec",
  ["request.operation", "string"],
  ["request.kind.group", "string"],
  ["request.dryRun", "bool"],
  ...VARIABLES.map(([name, , type]) => [`variables.${name}`, type] as const),
);

export function comparePolicies(
  server: ApiClient,
  profile: ServerProfile,
  random: Random,
  count: number,
): Promise<Comparison[]> {
  const generator = new ExpressionGenerator(random, POLICY_VOCABULARY, MISTAKES_IN_PERCENT);
  const generated = (type: string): string => generator.expression(type, random.between(1, 4));
  const places: readonly (readonly [
    list: string,
    make: () => string,
    itemOf: (source: string, at: number) => JsonObject,
  ])[] = [
    ["validations", () => generated("bool"), (expression) => ({ expression })],
    ["validations", () => generated("string"), (messageExpression) => ({ expression: "true", messageExpression })],
    ["variables", () => generated(random.pick(PRINTABLE_TYPES)), (expression, at) => ({ name: `v${at}`, expression })],
    ["matchConditions", () => generated("bool"), (expression, at) => ({ name: `c${at}`, expression })],
    ["auditAnnotations", () => generated("string"), (valueExpression, at) => ({ key: `a${at}`, valueExpression })],
  ];
  const batches = Array.from({ length: Math.ceil(count / BATCH_SIZE) }, (_, index) => {
    const [field = "", make = (): string => "", itemOf = (): JsonObject => ({})] = places[index % places.length] ?? [];
    return { field, itemOf, sources: Array.from({ length: BATCH_SIZE }, make) };
  });
  return inParallel(batches, ({ field, itemOf, sources }) =>
    compareExpressions(
      server,
      profile,
      sources,
      field,
      (items) => policyWith({ variables: POLICY_VARIABLES, ...items }),
      itemOf,
    ),
  ).then((all) => all.flat());
}

/** Puts the sources into one list of an object, after the items that it has there already. */
export function compareExpressions(
  server: ApiClient,
  profile: ServerProfile,
  sources: readonly string[],
  field: string,
  objectWith: (lists: JsonObject) => JsonObject,
  itemOf: (source: string, at: number) => JsonObject,
): Promise<Comparison[]> {
  const before = field === "variables" ? POLICY_VARIABLES : [];
  const objectOf = (batch: readonly { readonly source: string }[]): JsonObject =>
    objectWith({ [field]: [...before, ...batch.map(({ source }, at) => itemOf(source, at))] });
  const errorsOf = (manifest: JsonObject): FieldError[] =>
    expressionErrors(`admissionregistration.k8s.io/${stringAt(manifest, "kind") ?? ""}`, manifest, undefined, profile);
  const isAbout = (path: string, at: number): boolean =>
    new RegExp(`${field}\\]?\\[${before.length + at}\\]`).test(path);
  return compareBatch(
    server,
    sources.map((source) => ({ source })),
    objectOf,
    errorsOf,
    isAbout,
  );
}
