/** How an affinity term or a spread constraint selects Pods: a label selector, and keys whose values the Pod supplies. */
import type { LabelSelector, ObjectMeta, Operation } from "gatewright";
import { checkItems, type Deny } from "./field-checks";
import { qualifiedNameError } from "./names";
import { isStoredPod } from "./pod-fields";
import type { Labels } from "./selectors";

interface PodSelection {
  labelSelector?: LabelSelector;
  matchLabelKeys?: string[];
}

export const NEEDS_SELECTOR = 'has no labelSelector to add to; add one, even "labelSelector: {}"';

/** `labels` is the result of `labelsToMerge`. A server that merges none counts each key as one test of its own. */
export function checkMatchLabelKeys(
  deny: Deny,
  path: string,
  term: PodSelection,
  labels: Labels,
  merges: boolean,
): void {
  const { labelSelector, matchLabelKeys = [] } = term;
  checkItems(deny, `${path}.matchLabelKeys`, term.matchLabelKeys, (key) => {
    if (!labelSelector) return NEEDS_SELECTOR;
    // The API server adds a requirement for each of these keys that a new Pod has as a label, and allows one per key.
    const added = labels[key] === undefined ? 0 : matchLabelKeys.filter((other) => other === key).length;
    const written = (labelSelector.matchExpressions ?? []).filter((expression) => expression.key === key).length;
    const tests = (merges ? added : 1) + written + (labelSelector.matchLabels?.[key] === undefined ? 0 : 1);
    return tests > 1 ? "is tested twice, counting labelSelector; keep the key in one place" : qualifiedNameError(key);
  });
}

/** The labels that the API server has yet to add to the Pod's selectors. A stored Pod's are there already. */
export function labelsToMerge(metadata: ObjectMeta, kind: string, operation: Operation): Labels {
  return isStoredPod(metadata, kind, operation) ? {} : (metadata.labels ?? {});
}
