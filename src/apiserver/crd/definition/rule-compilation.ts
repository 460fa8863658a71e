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
const COST_FIX = "set maxItems, maxProperties and maxLength on the lists, maps and strings that";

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
  const level = isNewerThanModelled(profile) ? "unchecked" : "deny";
  const verb = level === "deny" ? "is" : "may be";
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
    if (cost <= MAX_EXPRESSION_COST || stored.isUnchanged) return [];
    const text = `${verb} too costly: the server estimates it at ${factorText(cost, MAX_EXPRESSION_COST)} its limit`;
    return [{ ...errorAt(path, `${text}; ${COST_FIX} it reads or is inside, or simplify it`), level }];
  });

  const total = costs.reduce((sum, [, cost]) => sum + cost, 0);
  if (errors.some((error) => error.level !== "unchecked") || total <= MAX_SCHEMA_COST) return errors;
  const [costliest] = costs.reduce((most, one) => (one[1] > most[1] ? one : most));
  const text = `has rules that together ${verb === "is" ? "are" : verb} too costly: the server estimates them at ${factorText(total, MAX_SCHEMA_COST)} its limit`;
  return [
    ...errors,
    {
      ...errorAt(rootPath, `${text}; ${COST_FIX} they read`),
      level,
      help: `The costliest is ${fieldName(costliest)}.`,
    },
  ];
}

/** As precise as the server's own message. */
function factorText(cost: number, limit: number): string {
  const factor = cost / limit;
  return `${factor > 100 ? "more than 100" : factor.toFixed(factor < 1.5 ? 6 : 1)} times`;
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
