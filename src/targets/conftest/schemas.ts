// The tables of the type guard, which the frame consults.
import { guardSchema } from "../../compiler/rego/guard-schema";
import type { Library } from "../../compiler/rego/library";
import { printComment, printJson, printString } from "../../compiler/rego/printer";
import { guardsOf } from "../../model/ir/guards";
import type { ProgramOutline } from "../../model/ir/program";
import { cached, type OutputCache, type OutputKey } from "../../model/output-cache";
import { policiesOf, type PolicyInstance, type PolicyOutline } from "../../model/policy";
import { groupBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import { mainRuleOf } from "./policies";

const COMMENT = `The fields that the policies read, and the types that they must have.
The schemas are JSON text, because OPA takes much longer to compile a literal than to parse the few that it needs.`;

/** Rego objects, and at their leaves what prints a schema at some indentation. */
type Table = readonly (readonly [key: string, value: Table])[] | ((indent: string) => string);

export function schemasLibrary(instances: readonly PolicyInstance<PolicyOutline>[], cache?: OutputCache): Library {
  const leaf =
    (key: OutputKey, schemas: () => JsonObject): Table =>
    (indent) =>
      cached(cache, [...key, indent], () => printJson(schemas(), indent));
  const byRule: Table = [...groupBy(instances, mainRuleOf)].map(([mainRule, own]) => [
    mainRule,
    programsByKind(policiesOf(own)).map(({ kind, policies, programs }) => [
      kind,
      leaf(["schemas of a kind", kind, policies], () => schemasOf(programs)),
    ]),
  ]);
  const byPolicy: Table = policiesOf(instances).map((policy) => [
    policy.id,
    leaf(["schemas of a policy", policy], () =>
      Object.fromEntries(programsByKind([policy]).map(({ kind, programs }) => [kind, schemasOf(programs)])),
    ),
  ]);
  return {
    comment: printComment(COMMENT),
    rules: [
      { name: "by_kind", text: `by_kind := ${printTable(byRule)}`, mentions: [] },
      { name: "by_policy", text: `by_policy := ${printTable(byPolicy)}`, mentions: [] },
    ],
  };
}

function programsByKind(
  policies: readonly PolicyOutline[],
): { kind: string; policies: PolicyOutline[]; programs: ProgramOutline[] }[] {
  const pairs = policies.flatMap((policy) => policy.programs.map((program) => ({ policy, program })));
  return [...groupBy(pairs, ({ program }) => program.kind)].map(([kind, all]) => ({
    kind,
    policies: all.map(({ policy }) => policy),
    programs: all.map(({ program }) => program),
  }));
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

/** `opa fmt` gives a lone entry no line of its own. */
function printTable(table: Table, indent = ""): string {
  if (typeof table === "function") return table(indent);
  const inner = table.length > 1 ? `${indent}\t` : indent;
  const parts = table.map(([key, value]) => `${printString(key)}: ${printTable(value, inner)}`);
  return parts.length > 1 ? `{\n${inner}${parts.join(`,\n${inner}`)},\n${indent}}` : `{${parts.join("")}}`;
}
