// Label selectors, matched as the API server matches them.
import { type Json, stringAt, valueAt } from "../support/json";
import { arrayAt, objectAt } from "./review";

/** An absent or empty selector matches everything, and one with an unknown operator nothing. */
export function matchesSelector(selector: Json | undefined, labels: Json | undefined): boolean {
  const wanted = Object.entries(objectAt(selector, "matchLabels") ?? {});
  return (
    wanted.every(([key, value]) => labelAt(labels, key) === (value ?? "")) &&
    arrayAt(selector, "matchExpressions").every((expression) =>
      meetsRequirement(expression, labelAt(labels, stringAt(expression, "key") ?? "")),
    )
  );
}

/** Whether a value, or its absence, meets a requirement's `operator` and `values`. */
export function meetsRequirement(requirement: Json, value: Json | undefined): boolean {
  const isListed = value !== undefined && arrayAt(requirement, "values").some((listed) => (listed ?? "") === value);
  switch (stringAt(requirement, "operator")) {
    case "In":
      return isListed;
    case "NotIn":
      return !isListed;
    case "Exists":
      return value !== undefined;
    case "DoesNotExist":
      return value === undefined;
    default:
      return false;
  }
}

/** The server reads a null label as an empty one. */
function labelAt(labels: Json | undefined, key: string): Json | undefined {
  return Object.hasOwn(objectAt(labels) ?? {}, key) ? (valueAt(labels, key) ?? "") : undefined;
}
