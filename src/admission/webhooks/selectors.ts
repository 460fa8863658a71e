// Matches a request against the two selectors one requirement at a time, so a message can name the one that fails.
import { type Json, type JsonPath, stringAt, valueAt } from "../../support/json";
import { arrayAt, objectAt } from "../../kubernetes/review";
import { matchesSelector } from "../../kubernetes/selectors";
import type { Labels, HookRequest } from "./requests";

export type SelectorName = "namespaceSelector" | "objectSelector";

export interface Requirement {
  readonly key: string;
  readonly operator: string;
  readonly values: readonly Json[];
  /** The path from the object that holds the selector. */
  readonly path: JsonPath;
}

/** A requirement that the labels do not meet or, if `isCertain` is false, may not meet. */
export interface SelectorMismatch extends Requirement {
  readonly selector: SelectorName;
  readonly isCertain: boolean;
  /** The value of the label, if it is present. */
  readonly actual: Json | undefined;
}

export function requirementsOf(criteria: Json | undefined, selector: SelectorName): Requirement[] {
  return [
    ...Object.entries(objectAt(criteria, selector, "matchLabels") ?? {}).map(([key, value]) => ({
      key,
      operator: "In",
      values: [value],
      path: [selector, "matchLabels", key],
    })),
    ...arrayAt(criteria, selector, "matchExpressions").map((expression, index) => ({
      key: stringAt(expression, "key") ?? "",
      operator: stringAt(expression, "operator") ?? "",
      values: arrayAt(expression, "values"),
      path: [selector, "matchExpressions", index],
    })),
  ];
}

export function selectorMismatches(request: HookRequest, criteria: Json | undefined): SelectorMismatch[] {
  if (!valueAt(criteria, "objectSelector") && !valueAt(criteria, "namespaceSelector")) return [];
  const against = (selector: SelectorName, labels: Labels): SelectorMismatch[] =>
    requirementsOf(criteria, selector).flatMap((requirement) => {
      const { key, operator, values, path } = requirement;
      const isCertain = !labels.isUnknown(key);
      if (isCertain && matchesSelector({ matchExpressions: [{ key, operator, values }] }, labels.known)) return [];
      return [{ key, operator, values, path, selector, isCertain, actual: valueAt(labels.known, key) }];
    });
  // In an update, it is enough that either the old or the new labels match.
  const [now = [], before = now] = request.labels.map((labels) => against("objectSelector", labels));
  return [
    ...(request.namespaceLabels ? against("namespaceSelector", request.namespaceLabels) : []),
    ...(before.length === 0 ? [] : now),
  ];
}
