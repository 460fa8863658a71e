import { type LabelSelector, matchesSelector } from "gatewright";
import { labelValueError, qualifiedNameError } from "./names";

export type Labels = Record<string, string>;

/** What is wrong with a map of labels. Each error follows the field's name: `${field} ${error}`. */
export function labelErrors(labels: Labels | undefined): string[] {
  return Object.entries(labels ?? {}).flatMap(([key, value]) => {
    const error = labelError(key, value);
    return error === undefined ? [] : [error];
  });
}

export function labelError(key: string, value: string): string | undefined {
  const keyError = qualifiedNameError(key);
  if (keyError !== undefined) return `has the key "${key}", which ${keyError}`;
  const valueError = labelValueError(value);
  return valueError === undefined ? undefined : `gives "${key}" the value "${value}", which ${valueError}`;
}

/** What is wrong with a label selector. Each error follows the field's name: `${field} ${error}`. */
export function selectorErrors(selector: LabelSelector | undefined): string[] {
  const errors = labelErrors(selector?.matchLabels);
  for (const { key, operator, values = [] } of selector?.matchExpressions ?? []) {
    // The schema check reports a missing key or operator.
    if (key === "" || operator === "") continue;
    const error = labelError(key, values.find((value) => labelValueError(value) !== undefined) ?? "");
    if (error !== undefined) errors.push(error);

    if (operator === "In" || operator === "NotIn") {
      if (values.length === 0) errors.push(`tests "${key}" with ${operator} but has no values; list at least one`);
    } else if (operator === "Exists" || operator === "DoesNotExist") {
      if (values.length > 0) errors.push(`tests "${key}" with ${operator}, which takes no values; remove them`);
    } else {
      errors.push(`tests "${key}" with the operator "${operator}"; use In, NotIn, Exists or DoesNotExist`);
    }
  }
  return errors;
}

/** An empty selector selects everything. */
export function isEmptySelector(selector: LabelSelector): boolean {
  return Object.keys(selector.matchLabels ?? {}).length + (selector.matchExpressions ?? []).length === 0;
}

/** The keys for which these labels do not satisfy a valid selector. Empty if the selector matches. */
export function unmatchedKeys(selector: LabelSelector, labels: Labels): string[] {
  const unequal = Object.entries(selector.matchLabels ?? {}).filter(([key, value]) => labels[key] !== value);
  const unmet = (selector.matchExpressions ?? []).filter(
    (term) => term.key !== "" && term.operator !== "" && !matchesSelector({ matchExpressions: [term] }, labels),
  );
  return [...unequal.map(([key]) => key), ...unmet.map(({ key }) => key)];
}
