// How a template that serves one policy reads the parameters of its Constraints.
import { GuardWriter } from "../../compiler/rego/guard";
import type { Params } from "../../compiler/rego/host";
import type { Module } from "../../compiler/rego/module";
import {
  array,
  type Branch,
  call,
  fromJson,
  name,
  NULL,
  type RegoRule,
  rule,
  scalar,
  type Term,
  test,
} from "../../compiler/rego/syntax";
import { expectedType } from "../../model/ir/guards";
import type { Program } from "../../model/ir/program";
import { malformedMessage, unmetType } from "../../model/malformed";
import type { CompiledPolicy } from "../../model/policy";
import { isJsonArray, isJsonObject, type Json, valueAt } from "../../support/json";
import { inputAt } from "./requests";
import { anyRead } from "./validated-types";

const isScalar = (value: Json): boolean => typeof value !== "object";
const isEmpty = (value: Json | undefined): boolean =>
  (isJsonArray(value) || isJsonObject(value)) && Object.keys(value).length === 0;

export function parameterOr(path: readonly string[], fallback: Term): Term {
  return call("object.get", name("input"), array(["parameters", ...path].map(scalar)), fallback);
}

export function parameterTerms({ defaults }: CompiledPolicy): Params {
  return {
    one(key): Term | undefined {
      const fallback = valueAt(defaults, key);
      if (fallback === undefined) return inputAt("parameters", key);
      const isShort =
        isScalar(fallback) ||
        isEmpty(fallback) ||
        (isJsonArray(fallback) && fallback.length === 1 && fallback.every(isScalar));
      return isShort ? parameterOr([key], fromJson(fallback)) : undefined;
    },
    itemsOf: (key) => (isEmpty(valueAt(defaults, key)) ? inputAt("parameters", key) : undefined),
  };
}

export function paramsRule({ defaults }: CompiledPolicy): RegoRule {
  const given = inputAt("parameters");
  // object.union merges nested objects too, but a given parameter must replace its default entirely.
  const merge = Object.values(defaults).some(isJsonObject) ? "js.merge" : "object.union";
  return rule("value", "params", [
    { value: call(merge, fromJson(defaults), given), body: [test(call("is_object", given))] },
    { value: fromJson(defaults), body: [] },
  ]);
}

/** Gatekeeper does not check the required parameters of a Constraint that has no `parameters` at all. */
export function parameterGuard({ paramsSchema }: CompiledPolicy, { reads }: Program, module: Module): Branch[] {
  const read = reads.get("params");
  if (read === undefined || paramsSchema.required === undefined) return [];
  // A structural schema cannot express a union, so the server does not validate one.
  if (anyRead(read, ({ types, arms }) => types.length > 1 || arms.length > 0))
    return new GuardWriter(module).branchesFor(name("params"), read, [scalar("parameters")]);
  return [...read.fields]
    .filter(([, { absence }]) => absence === "malformed")
    .map(([key, field]) => ({
      value: scalar(
        malformedMessage({ path: ["parameters", key], wanted: unmetType(null, expectedType(field)) ?? "" }),
      ),
      body: [test(call("is_null", call("object.get", name("params"), scalar(key), NULL)))],
    }));
}
