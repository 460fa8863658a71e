// The tables that tell the frame which policies to run, and with which settings.
import type { Library } from "../../compiler/rego/library";
import { fromJson, type RegoRule, rule } from "../../compiler/rego/syntax";
import type { PolicyInstance, PolicyOutline } from "../../model/policy";
import { scopeTermsOf } from "../../model/scope-terms";
import { groupBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import { libraryOf } from "../rego/link";
import { workloadReadsOf } from "./review";

/** The frame assumes these for an instance that lists none. */
const DEFAULT_OPERATIONS = "CREATE,UPDATE";

/** The rule of package `main` that reports the instance's findings. */
export function mainRuleOf({ enforcement }: PolicyInstance<PolicyOutline>): "deny" | "warn" {
  return enforcement === "deny" ? "deny" : "warn";
}

export function policiesLibrary(byPackage: ReadonlyMap<string, PolicyInstance>): Library {
  const instances = [...byPackage].map(([packageName, instance]) => [packageName, settingsOf(instance)] as const);
  const byRule = groupBy(byPackage, ([, instance]) => mainRuleOf(instance));
  const byKind = [...byRule].map(([mainRule, own]) => [mainRule, packagesByKind(own)] as const);
  const table = (name: string, entries: JsonObject, comment: string): RegoRule =>
    rule("value", name, [{ value: fromJson(entries), body: [] }], comment);
  return libraryOf("The policies that are on. Each is named by its package under data.gatewright.policy.", [
    table("instances", Object.fromEntries(instances), "The settings of each policy."),
    table("by_kind", Object.fromEntries(byKind), "The policies that `deny` and `warn` run for each kind."),
  ]);
}

function settingsOf(instance: PolicyInstance): JsonObject {
  const { policy, enforcement } = instance;
  const { id, operations, immutable } = policy;
  const [terms, workloadReads] = [scopeTermsOf(instance), workloadReadsOf(policy)];
  return {
    policy: id,
    enforcement,
    ...(operations.join() !== DEFAULT_OPERATIONS && { operations }),
    ...(immutable && { immutable }),
    ...(workloadReads.length > 0 && { workloadReads }),
    ...(terms && { terms: terms as JsonObject }),
  };
}

function packagesByKind(instances: readonly (readonly [string, PolicyInstance])[]): JsonObject {
  const pairs = instances.flatMap(([name, { policy }]) => policy.programs.map(({ kind }) => ({ kind, name })));
  const groups = [...groupBy(pairs, ({ kind }) => kind)];
  return Object.fromEntries(groups.map(([kind, group]) => [kind, group.map(({ name }) => name)]));
}
