import { groupAndKind } from "../../kubernetes/kinds";
import { instanceName } from "../../model/link";
import { managedByLabel } from "../../model/ownership";
import { matchedKinds, type PolicyInstance } from "../../model/policy";
import { type ScopeTerms, scopeTermsOf } from "../../model/scope-terms";
import { groupBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import { constraintKind, TERMS_PARAMETER } from "./names";
import { SYNC_WAVES } from "./order";
import { namedKinds } from "./vital";

/** The part of a scope that a Constraint's `match` cannot express, and the exemptions. */
export function objectTermsOf(instance: PolicyInstance): ScopeTerms | undefined {
  const { labelSelector, podSelector, exemptions } = scopeTermsOf(instance) ?? {};
  const terms = {
    ...(labelSelector && { labelSelector }),
    ...(podSelector && { podSelector }),
    ...(exemptions && { exemptions }),
  };
  return Object.keys(terms).length > 0 ? terms : undefined;
}

export function separateConstraint(instance: PolicyInstance): JsonObject {
  const { policy, params } = instance;
  const kinds = namedKinds(instance);
  const terms = { ...(kinds.length > 0 && { kinds }), ...objectTermsOf(instance) } as JsonObject;
  const parameters = { ...params, ...(Object.keys(terms).length > 0 && { [TERMS_PARAMETER]: terms }) };
  return constraint(constraintKind(policy), instanceName(instance), instance, matchedKinds(policy), parameters);
}

/** The instances have one scope and one enforcement. Everything else about them is in the template. */
export function linkedConstraint(
  kind: string,
  name: string,
  instances: readonly [PolicyInstance, ...PolicyInstance[]],
): JsonObject {
  const matched = new Set(instances.flatMap(({ policy }) => matchedKinds(policy)));
  return constraint(kind, name, instances[0], matched.has("*") ? ["*"] : [...matched], {});
}

function constraint(
  kind: string,
  name: string,
  instance: PolicyInstance,
  matched: readonly string[],
  parameters: JsonObject,
): JsonObject {
  const { enforcement, scope = {} } = instance;
  const { kinds = matched, namespaces, excludedNamespaces, namespaceSelector } = scope;
  const places = Object.entries({ namespaces, excludedNamespaces, namespaceSelector }).filter(([, given]) => given);
  return {
    apiVersion: "constraints.gatekeeper.sh/v1beta1",
    kind,
    metadata: { name, labels: managedByLabel([instance]), annotations: SYNC_WAVES.constraint },
    spec: {
      enforcementAction: enforcement,
      match: { kinds: byGroup(kinds), ...(Object.fromEntries(places) as JsonObject) },
      ...(Object.keys(parameters).length > 0 && { parameters }),
    },
  };
}

function byGroup(keys: readonly string[]): JsonObject[] {
  const groups = groupBy(keys.map(groupAndKind), ({ group }) => group);
  return [...groups].map(([group, all]) => ({ apiGroups: [group], kinds: all.map(({ kind }) => kind) }));
}
