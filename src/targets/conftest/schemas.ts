// The tables of the type guard, which the frame consults.
import { guardSchema } from "../../compiler/rego/guard-schema";
import type { Library } from "../../compiler/rego/library";
import { printComment, printJson, printString } from "../../compiler/rego/printer";
import { guardsOf } from "../../model/ir/guards";
import type { ProgramOutline } from "../../model/ir/program";
import { policiesOf, type PolicyInstance, type PolicyOutline } from "../../model/policy";
import { groupBy } from "../../support/grouping";
import { isJsonObject, type Json, type JsonObject } from "../../support/json";
import { mainRuleOf } from "./policies";

const COMMENT = `The fields that the policies read, and the types that they must have.
The schemas are JSON text, because OPA takes much longer to compile a literal than to parse the few that it needs.`;

export function schemasLibrary(instances: readonly PolicyInstance<PolicyOutline>[]): Library {
  const byRule = [...groupBy(instances, mainRuleOf)].map(
    ([mainRule, own]) => [mainRule, schemasByKind(policiesOf(own).flatMap(({ programs }) => programs))] as const,
  );
  const byPolicy = policiesOf(instances).map(({ id, programs }) => [id, schemasByKind(programs)] as const);
  return {
    comment: printComment(COMMENT),
    rules: [
      { name: "by_kind", text: `by_kind := ${table(Object.fromEntries(byRule), 2)}`, mentions: [] },
      { name: "by_policy", text: `by_policy := ${table(Object.fromEntries(byPolicy), 1)}`, mentions: [] },
    ],
  };
}

function schemasByKind(programs: readonly ProgramOutline[]): JsonObject {
  return Object.fromEntries([...groupBy(programs, ({ kind }) => kind)].map(([kind, all]) => [kind, schemasOf(all)]));
}

/** The schema of each part of the request. The paths to the Pod and to the replica count depend on the workload. */
function schemasOf(programs: readonly ProgramOutline[]): JsonObject {
  const schemas = [...groupBy(programs.flatMap(guardsOf), ({ holder }) => holder)].flatMap(([holder, guards]) => {
    const schema = guardSchema(guards.map(({ reads }) => reads));
    return schema ? [[holder, schema] as const] : [];
  });
  return {
    ...(programs.some(({ kind }) => kind === "Pod") && { podPath: true }),
    ...(programs.some(({ reads }) => reads.has("replicas")) && { replicas: true }),
    ...Object.fromEntries(schemas),
  };
}

/** Rego objects down to `depth`, and JSON text below that. `opa fmt` gives a lone entry no line of its own. */
function table(value: Json | undefined, depth: number, indent = ""): string {
  if (depth === 0 || !isJsonObject(value)) return printJson(value, indent);
  const entries = Object.entries(value);
  const inner = entries.length > 1 ? `${indent}\t` : indent;
  const parts = entries.map(([key, field]) => `${printString(key)}: ${table(field, depth - 1, inner)}`);
  return parts.length > 1 ? `{\n${inner}${parts.join(`,\n${inner}`)},\n${indent}}` : `{${parts.join("")}}`;
}
