import { matchedKinds, type PolicyInstance } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import { groupAndKind } from "../../kubernetes/kinds";
import { scopeTermsOf } from "../../model/scope-terms";
import { objectTermsOf } from "../rego/scoped-findings";
import { constraintKind, TERMS_PARAMETER } from "./names";
import { SYNC_WAVES } from "./order";

export function constraint(instance: PolicyInstance): JsonObject {
  const { policy, name = policy.id, enforcement, params, scope = {} } = instance;
  const { kinds, namespaces, excludedNamespaces, namespaceSelector } = scope;
  const places = Object.entries({ namespaces, excludedNamespaces, namespaceSelector }).filter(([, given]) => given);
  const terms = objectTermsOf(scopeTermsOf(instance));
  const parameters = { ...params, ...(terms && { [TERMS_PARAMETER]: terms as JsonObject }) };
  return {
    apiVersion: "constraints.gatekeeper.sh/v1beta1",
    kind: constraintKind(policy),
    metadata: { name, annotations: SYNC_WAVES.constraint },
    spec: {
      enforcementAction: enforcement,
      match: { kinds: byGroup(kinds ?? matchedKinds(policy)), ...(Object.fromEntries(places) as JsonObject) },
      ...(Object.keys(parameters).length > 0 && { parameters }),
    },
  };
}

function byGroup(keys: readonly string[]): JsonObject[] {
  const kindsByGroup = new Map<string, string[]>();
  for (const { group, kind } of keys.map(groupAndKind)) {
    kindsByGroup.set(group, [...(kindsByGroup.get(group) ?? []), kind]);
  }
  return [...kindsByGroup].map(([group, kinds]) => ({ apiGroups: [group], kinds }));
}
