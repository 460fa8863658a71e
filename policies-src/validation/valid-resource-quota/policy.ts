import { definePolicy, milliUnits, type Quantity } from "gatewright";
import { qualifiedNameError } from "../names";
import { isQuotaResource, OBJECT_COUNTS } from "../quota-resources";
import { isCount, isExtended } from "../resources";

/** What a quota can limit under each scope. */
const OF_PODS = ["pods", "cpu", "memory", "requests.cpu", "requests.memory", "limits.cpu", "limits.memory"];
const TRACKED: Record<string, string[]> = {
  BestEffort: ["pods"],
  CrossNamespacePodAffinity: OF_PODS,
  NotBestEffort: OF_PODS,
  NotTerminating: OF_PODS,
  PriorityClass: OF_PODS,
  Terminating: OF_PODS,
  VolumeAttributesClass: ["persistentvolumeclaims", "requests.storage"],
};

/**
 * One unknown resource or unsuitable scope makes the API server refuse the whole quota. The namespace is then subject to
 * none of it.
 *
 * ## What it denies
 *
 * - An unknown resource.
 * - A negative amount, or a fractional count.
 * - Scopes that do not fit the resources or each other.
 */
export default definePolicy({
  id: "valid-resource-quota",
  description: "A ResourceQuota limits known resources to valid amounts, under scopes that fit them and each other.",
  match: "ResourceQuota",
  check({ spec }, { deny }): void {
    const hard = spec?.hard ?? {};
    const expressions = spec?.scopeSelector?.matchExpressions ?? [];
    const scopes: string[] = spec?.scopes ?? [];
    const selected: string[] = expressions.map(({ scopeName }) => scopeName);

    for (const [name, quantity] of Object.entries(hard)) {
      const error =
        resourceNameError(name) ?? quotaAmountError(name, quantity) ?? scopeError(name, [...scopes, ...selected]);
      if (error !== undefined) deny(`"${name}" in spec.hard ${error}`, hard, name);
    }

    for (const { field, names } of [
      { field: "scopes", names: scopes },
      { field: "scopeSelector", names: selected },
    ]) {
      for (const scope of names.filter((each) => names.includes(`Not${each}`))) {
        deny(`spec.${field} has both ${scope} and Not${scope}, which no Pod is; keep one`, spec, field);
      }
    }

    for (const expression of expressions) {
      const error = operatorError(expression.scopeName, expression.operator, expression.values ?? []);
      if (error !== undefined)
        deny(
          `spec.scopeSelector tests ${expression.scopeName} with ${expression.operator}${error}`,
          expression,
          "operator",
        );
    }
  },
});

function resourceNameError(name: string): string | undefined {
  if (name.includes("/") || isQuotaResource(name)) return qualifiedNameError(name);
  return "is no resource that a quota knows; use one such as requests.cpu, count/deployments.apps or requests.nvidia.com/gpu";
}

function quotaAmountError(name: string, quantity: Quantity): string | undefined {
  const thousandths = milliUnits(quantity);
  if (thousandths === undefined) return undefined;
  if (thousandths < 0) return `is ${quantity}; use 0 or more`;
  const mustBeWhole = OBJECT_COUNTS.includes(name) || isExtended(name);
  return mustBeWhole && !isCount(quantity) ? `is ${quantity}; use a whole number` : undefined;
}

function scopeError(name: string, scopes: string[]): string | undefined {
  const scope = scopes.find((each) => isQuotaResource(name) && TRACKED[each]?.includes(name) === false);
  return scope === undefined ? undefined : `cannot be limited under the scope ${scope}; move it to another quota`;
}

function operatorError(scope: string, operator: string, values: string[]): string | undefined {
  const needsValues = operator === "In" || operator === "NotIn";
  if (!needsValues && operator !== "Exists" && operator !== "DoesNotExist") return undefined;
  if (operator !== "Exists" && scope in TRACKED && !scope.endsWith("Class")) return "; use Exists, with no values";
  if (needsValues) return values.length === 0 ? " but has no values; list at least one" : undefined;
  return values.length > 0 ? ", which takes no values; remove them" : undefined;
}
