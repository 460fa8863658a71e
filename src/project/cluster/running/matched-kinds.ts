// Tells which kinds a policy may be for. It errs on the side of yes, since the checks decide for each object.
import { kindOf } from "../../../kubernetes/inventory";
import { arrayAt } from "../../../kubernetes/review";
import type { PolicyInstance, PolicyOutline } from "../../../model/policy";
import { type Json, type JsonObject, objectsWithin, valueAt } from "../../../support/json";
import type { ServedKind } from "../../../toolchain/kubectl";

/** `policies` are admission policies, Constraints and Kyverno's policies. */
export function isMatchedBy(
  kind: ServedKind,
  instances: readonly PolicyInstance<PolicyOutline>[],
  policies: readonly JsonObject[],
): boolean {
  const isAmong = (keys: readonly string[]): boolean => keys.includes("*") || keys.includes(kind.key);
  return (
    // What is in the cluster has passed the server's own validation.
    instances.some(
      ({ policy, scope, isApiServerRule }) =>
        !isApiServerRule && isAmong(policy.match) && isAmong(scope?.kinds ?? ["*"]),
    ) || policies.some((policy) => rulesOf(policy).some((rule) => names(rule, kind)))
  );
}

function rulesOf(policy: JsonObject): JsonObject[] {
  const { spec } = policy;
  const isForAll =
    kindOf(policy).startsWith("constraints.gatekeeper.sh/") && arrayAt(spec, "match", "kinds").length === 0;
  const blocks = [
    ...(isForAll ? [{ kinds: ["*"] }] : []),
    ...arrayAt(spec, "matchConstraints", "resourceRules"),
    ...arrayAt(spec, "match", "kinds"),
    ...arrayAt(spec, "rules").map((rule) => valueAt(rule, "match")),
  ];
  return blocks.flatMap((block) => [...objectsWithin(block)]);
}

function names(rule: JsonObject, { group, kind, plural }: ServedKind): boolean {
  const groups = arrayAt(rule, "apiGroups");
  const isResource = (name: Json): boolean =>
    typeof name === "string" && ["*", plural].includes(name.replace(/\/\*$/, ""));
  // Kyverno may put a group and a version before the kind, and a wildcard in it.
  const isKind = (name: Json): boolean =>
    typeof name === "string" && (name.split("/").includes(kind) || /^[^/]*[*?][^/]*$|\/v[^/]*\/\*$|\*\/\*$/.test(name));
  return (
    (groups.length === 0 || groups.includes("*") || groups.includes(group)) &&
    (arrayAt(rule, "resources").some(isResource) || arrayAt(rule, "kinds").some(isKind))
  );
}
