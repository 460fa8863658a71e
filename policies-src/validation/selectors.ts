import { type LabelSelector, matchesSelector } from "gatewright";
import { labelValueFault, qualifiedNameFault } from "./names";

export type Labels = Record<string, string>;

/** What is wrong with a map of labels. Each fault follows the field's name: `${field} ${fault}`. */
export function labelFaults(labels: Labels | undefined): string[] {
  return Object.entries(labels ?? {}).flatMap(([key, value]) => {
    const fault = labelFault(key, value);
    return fault === undefined ? [] : [fault];
  });
}

export function labelFault(key: string, value: string): string | undefined {
  const keyFault = qualifiedNameFault(key);
  if (keyFault !== undefined) return `has the key "${key}", which ${keyFault}`;
  const valueFault = labelValueFault(value);
  return valueFault === undefined ? undefined : `gives "${key}" the value "${value}", which ${valueFault}`;
}

/** What is wrong with a label selector. Each fault follows the field's name: `${field} ${fault}`. */
export function selectorFaults(selector: LabelSelector | undefined): string[] {
  const faults = labelFaults(selector?.matchLabels);
  for (const { key, operator, values = [] } of selector?.matchExpressions ?? []) {
    // That these are required is the schema's to say.
    if (key === "" || operator === "") continue;
    const fault = labelFault(key, values.find((value) => labelValueFault(value) !== undefined) ?? "");
    if (fault !== undefined) faults.push(fault);

    if (operator === "In" || operator === "NotIn") {
      if (values.length === 0) faults.push(`tests "${key}" with ${operator} but has no values; list at least one`);
    } else if (operator === "Exists" || operator === "DoesNotExist") {
      if (values.length > 0) faults.push(`tests "${key}" with ${operator}, which takes no values; remove them`);
    } else {
      faults.push(`tests "${key}" with the operator "${operator}"; use In, NotIn, Exists or DoesNotExist`);
    }
  }
  return faults;
}

/** An empty selector selects everything. */
export function isEmptySelector(selector: LabelSelector): boolean {
  return Object.keys(selector.matchLabels ?? {}).length + (selector.matchExpressions ?? []).length === 0;
}

/** The keys on which a valid selector turns these labels down. None means that it selects them. */
export function unmatchedKeys(selector: LabelSelector, labels: Labels): string[] {
  const unequal = Object.entries(selector.matchLabels ?? {}).filter(([key, value]) => labels[key] !== value);
  const unmet = (selector.matchExpressions ?? []).filter(
    (term) => term.key !== "" && term.operator !== "" && !matchesSelector({ matchExpressions: [term] }, labels),
  );
  return [...unequal.map(([key]) => key), ...unmet.map(({ key }) => key)];
}
