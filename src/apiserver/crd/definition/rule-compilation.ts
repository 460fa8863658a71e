// Compiles the rules of one version of a CRD, and holds their estimated cost against the server's limits.
import { isNewerThanModelled, type ServerProfile } from "../../../kubernetes/profiles";
import type { JsonObject, JsonPath } from "../../../support/json";
import { memoized } from "../../../support/memo";
import { compileErrors } from "../../cel/compilation";
import { estimatedCost } from "../../cel/cost/estimate";
import { capped } from "../../cel/cost/sizes";
import { errorAt, type FieldError, fieldName } from "../../field-error";
import { compiledExpression, EXPRESSION_FIELDS, type RuleExpression, sourceOf } from "../rule-compiler";
import { MAX_REQUEST_BYTES } from "../rule-types";
import { Schema } from "../schema";
import { childrenOf, type SchemaNode } from "./structure";

const MAX_EXPRESSION_COST = 10_000_000;
const MAX_SCHEMA_COST = 100_000_000;
const COST_FIX =
  "set maxItems, maxProperties and maxLength on the lists, maps and strings that it reads or is inside, or simplify it";

/** What an update may keep of the CRD in the cluster. */
export interface StoredRules {
  /** The schemas of all its versions. An expression in one of them counts as stored. */
  readonly schemas: readonly Schema[];
  /** Whether this version keeps its schema. Only the limit for the whole schema applies then. */
  readonly isUnchanged: boolean;
}

interface PlacedExpression extends RuleExpression {
  /** From the root of the schema. */
  readonly path: JsonPath;
  /** How many values the rule can run on. Undefined below a list or a map that has no limit. */
  readonly maxRuns: number | undefined;
}

export function ruleCompilationErrors(
  root: Schema,
  rootPath: JsonPath,
  stored: StoredRules,
  profile: ServerProfile,
): FieldError[] {
  const keyOf = (expression: RuleExpression): string => `${expression.field} ${sourceOf(expression)}`;
  const storedKeys = new Set(stored.schemas.flatMap(({ source }) => expressionsIn(source).map(keyOf)));
  const costs: (readonly [JsonPath, number])[] = [];

  const errors = expressionsIn(root.source).flatMap((expression): FieldError[] => {
    const path = [...rootPath, ...expression.path];
    const compiled = compiledExpression(expression, profile, storedKeys.has(keyOf(expression)));
    if (!compiled) return [errorAt(path, "is on a value that has no type, or whose items have none; add the type")];
    const { compilation, environment, declaration } = compiled;
    if (compilation.kind !== "program") return compileErrors(compilation, sourceOf(expression), path, environment);
    const runs = expression.maxRuns ?? Math.floor(MAX_REQUEST_BYTES / (declaration.minBytes + 1));
    // The server counts a message once, however many values its rule runs on.
    const cost = capped(
      estimatedCost(compilation, declaration, environment) * (expression.field === "rule" ? runs : 1),
    );
    costs.push([path, cost]);
    return stored.isUnchanged ? [] : costErrors(path, cost, MAX_EXPRESSION_COST, profile);
  });
  if (costs.length === 0 || errors.some(({ level }) => level !== "unchecked")) return errors;

  const total = costs.reduce((sum, [, cost]) => sum + cost, 0);
  const [costliest] = costs.reduce((most, one) => (one[1] > most[1] ? one : most));
  const help = `This is the sum over all of its rules. The costliest is ${fieldName(costliest)}.`;
  return [...errors, ...costErrors(rootPath, total, MAX_SCHEMA_COST, profile).map((error) => ({ ...error, help }))];
}

function costErrors(path: JsonPath, cost: number, limit: number, profile: ServerProfile): FieldError[] {
  if (cost <= limit) return [];
  // As precise as the server's own message.
  const factor = cost > 100 * limit ? "more than 100" : (cost / limit).toFixed(cost < 1.5 * limit ? 6 : 1);
  const text = `too costly: the server estimates it at ${factor} times its limit; ${COST_FIX}`;
  // A newer server may estimate differently.
  return [
    isNewerThanModelled(profile)
      ? { ...errorAt(path, `may be ${text}`), level: "unchecked" }
      : errorAt(path, `is ${text}`),
  ];
}

/** Memoized, because schemas can be megabytes long and are checked again with each overlay or release. */
const expressionsIn = memoized(
  (source: JsonObject) => expressionsBelow({ schema: new Schema(source), path: [] }, 1),
  new WeakMap<JsonObject, PlacedExpression[]>(),
);

function expressionsBelow(node: SchemaNode, maxRuns: number | undefined): PlacedExpression[] {
  const { schema, path } = node;
  const own = schema.rules.flatMap((rule, index) =>
    EXPRESSION_FIELDS.map((field) => {
      const at = [...path, "x-kubernetes-validations", index, field];
      return { schema, isRoot: path.length === 0, rule, field, path: at, maxRuns };
    }),
  );
  const parts = maxPartsOf(schema);
  const runsBelow = maxRuns === undefined || parts === undefined ? undefined : capped(maxRuns * Math.max(parts, 0));
  return [
    ...own.filter((expression) => sourceOf(expression).trim() !== ""),
    ...childrenOf(node).flatMap((child) => expressionsBelow(child, runsBelow)),
  ];
}

/** How many values one schema below this one can describe. */
function maxPartsOf(schema: Schema): number | undefined {
  if (schema.type === "array") return schema.number("maxItems");
  const isMap = schema.type === "object" && (schema.source.additionalProperties ?? undefined) !== undefined;
  return isMap ? schema.number("maxProperties") : 1;
}
