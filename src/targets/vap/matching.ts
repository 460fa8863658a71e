// The requests that the API server gives to a policy.
import { isOneOf, KIND } from "./request";
import { matchedKinds, type PolicyInstance } from "../../compiler/policy";
import { groupBy } from "../../grouping";
import type { JsonObject } from "../../json";
import { builtInKind, groupAndKind, pluralOf } from "../../kubernetes/kinds";

const SCALE = "autoscaling/Scale";

/** The `matchConstraints` and `matchConditions` of an instance. */
export function matchingOf({ policy, scope }: PolicyInstance): JsonObject {
  const matched = matchedKinds(policy);
  const kinds = scope?.kinds?.filter((key) => matched.includes(key) || matched.includes("*")) ?? matched;
  const byGroup = groupBy(kinds.flatMap(resourcesOf), ({ group }) => group);
  const resourceRules = [...byGroup].map(([group, all]) => {
    const names = [...new Set(all.map(({ resource }) => resource))];
    // The server refuses a resource that is listed beside a wildcard which covers it.
    const resources = names.includes("*") ? names.filter((name) => name === "*" || name.includes("/")) : names;
    return { apiGroups: [group], apiVersions: ["*"], operations: policy.operations, resources };
  });
  const hasCustomKind = kinds.some((key) => key !== "*" && !builtInKind(key));
  return {
    matchConstraints: { resourceRules },
    ...(hasCustomKind && { matchConditions: [{ name: "kind", expression: isOneOf(KIND, kinds).code }] }),
  };
}

/** A custom kind's plural cannot be known from its name, so its whole group is matched, and then its kind. */
function resourcesOf(key: string): { group: string; resource: string }[] {
  const { group, kind } = groupAndKind(key);
  const ephemeral = { group: "", resource: "pods/ephemeralcontainers" };
  if (key === SCALE) return [{ group: "*", resource: "*/scale" }];
  const own = { group, resource: builtInKind(key) ? pluralOf(kind) : "*" };
  return key === "Pod" || key === "*" ? [own, ephemeral] : [own];
}
