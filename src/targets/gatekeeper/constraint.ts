import { groupAndKind } from "../../kubernetes/kinds";
import { instanceName } from "../../model/link";
import { managedByLabel } from "../../model/ownership";
import { matchedKinds, type PolicyInstance } from "../../model/policy";
import { type ScopeTerms, scopeTermsOf } from "../../model/scope-terms";
import { groupBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import { constraintKind, TERMS_PARAMETER } from "./names";
import type { GatekeeperOptions } from "./options";
import { SYNC_WAVES } from "./order";
import { type DerivedMatch, derivedMatch } from "./precondition";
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
  return constraint(
    constraintKind(policy),
    instanceName(instance),
    instance,
    { kinds: matchedKinds(policy) },
    parameters,
  );
}

/** The instances have one scope and one enforcement. Everything else about them is in the template. */
export function linkedConstraint(
  kind: string,
  name: string,
  instances: readonly [PolicyInstance, ...PolicyInstance[]],
  options: GatekeeperOptions,
): JsonObject {
  return constraint(kind, name, instances[0], derivedMatch(instances, options), {});
}

/** Where the scope and the policies both narrow the match, the scope does, since only that is needed for a verdict. */
function constraint(
  kind: string,
  name: string,
  instance: PolicyInstance,
  { kinds: implied, namespaces: impliedNamespaces, ...selectors }: DerivedMatch,
  parameters: JsonObject,
): JsonObject {
  const { enforcement, scope = {} } = instance;
  const { kinds = implied, namespaces = impliedNamespaces, excludedNamespaces, namespaceSelector } = scope;
  const places = Object.entries({ namespaces, excludedNamespaces, namespaceSelector, ...selectors }).filter(
    ([, given]) => given,
  );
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
