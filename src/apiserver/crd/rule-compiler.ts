// Compiles the expressions of `x-kubernetes-validations`, once for each node of a schema.
import type { ServerProfile } from "../../kubernetes/profiles";
import { nonEmptyStringAt } from "../../kubernetes/review";
import { type JsonObject, valueAt } from "../../support/json";
import { memoized } from "../../support/memo";
import { type Compilation, compile } from "../cel/compilation";
import { type Environment, languageOf } from "../cel/environment";
import { BOOL, optionalOf, STRING } from "../cel/types";
import { type Declaration, declarationOf } from "./rule-types";
import type { Schema } from "./schema";

export const EXPRESSION_FIELDS = ["rule", "messageExpression"] as const;

export interface RuleExpression {
  /** The node that has the rule. */
  readonly schema: Schema;
  readonly isRoot: boolean;
  readonly rule: JsonObject;
  readonly field: (typeof EXPRESSION_FIELDS)[number];
}

export interface CompiledExpression {
  readonly compilation: Compilation;
  readonly environment: Environment;
  /** Of `self`. */
  readonly declaration: Declaration;
}

const compiledIn = memoized(
  () => new Map<string, CompiledExpression | undefined>(),
  new WeakMap<JsonObject, Map<string, CompiledExpression | undefined>>(),
);

export function sourceOf({ rule, field }: RuleExpression): string {
  return nonEmptyStringAt(rule, field) ?? "";
}

export function hasOptionalOldSelf(rule: JsonObject): boolean {
  return valueAt(rule, "optionalOldSelf") === true;
}

/** Undefined if the node has no type that a rule can use. */
export function compiledExpression(
  expression: RuleExpression,
  profile: ServerProfile,
  isStored: boolean,
): CompiledExpression | undefined {
  const { schema, isRoot, rule, field } = expression;
  const [source, isOptional] = [sourceOf(expression), hasOptionalOldSelf(rule)];
  const [known, key] = [compiledIn(schema.source), [profile.minor, isStored, isRoot, isOptional, field, source].join()];
  if (known.has(key)) return known.get(key);

  const declaration = declarationOf(schema, profile.minor, isRoot || schema.isEmbeddedResource);
  if (!declaration) return undefined;
  const { type } = declaration;
  const variables = new Map(Object.entries({ self: type, oldSelf: isOptional ? optionalOf(type) : type }));
  const environment = { language: languageOf({ profile, isStored }), variables };
  const compiled = {
    compilation: compile(source, environment, [field === "rule" ? BOOL : STRING]),
    environment,
    declaration,
  };
  known.set(key, compiled);
  return compiled;
}
