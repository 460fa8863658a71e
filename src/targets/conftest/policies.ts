// The tables that tell the frame which policies to run, and with which settings.
import type { Library } from "../../compiler/rego/library";
import { fromJson, object, type RegoRule, rule, scalar, set, type Term } from "../../compiler/rego/syntax";
import type { PolicyInstance, PolicyOutline } from "../../model/policy";
import { scopeTermsOf } from "../../model/scope-terms";
import { groupBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import { libraryOf } from "../rego/link";
import { workloadReadsOf } from "./review";

/** An instance, and the name of its package under data.gatewright.policy. */
export interface PackagedInstance extends PolicyInstance {
  readonly packageName: string;
}

/** The frame assumes these for an instance that lists none. */
const DEFAULT_OPERATIONS = "CREATE,UPDATE";

/** The rule of package `main` that reports the instance's findings. */
export function mainRuleOf({ enforcement }: PolicyInstance<PolicyOutline>): "deny" | "warn" {
  return enforcement === "deny" ? "deny" : "warn";
}

export function policiesLibrary(instances: readonly PackagedInstance[]): Library {
  const settings = object(instances.map((instance) => [scalar(instance.packageName), fromJson(settingsOf(instance))]));
  const byRule = object([...groupBy(instances, mainRuleOf)].map(([mainRule, own]) => [scalar(mainRule), byKind(own)]));
  return libraryOf("The policies that are on. Each is named by its package under data.gatewright.policy.", [
    table("instances", settings, "The settings of each policy."),
    table("by_kind", byRule, "The policies that `deny` and `warn` run for each kind."),
    table("scoped", namesOf(instances.filter(scopeTermsOf)), "The policies that have a scope or exemptions."),
  ]);
}

function table(name: string, value: Term, comment: string): RegoRule {
  return rule("value", name, [{ value, body: [] }], comment);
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

function byKind(instances: readonly PackagedInstance[]): Term {
  const pairs = instances.flatMap((instance) => instance.policy.programs.map(({ kind }) => ({ kind, ...instance })));
  return object([...groupBy(pairs, ({ kind }) => kind)].map(([kind, own]) => [scalar(kind), namesOf(own)]));
}

function namesOf(instances: readonly PackagedInstance[]): Term {
  return set(instances.map(({ packageName }) => scalar(packageName)));
}
