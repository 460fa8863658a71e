/** The selector of a workload, a NetworkPolicy or a PodDisruptionBudget. A Service's is `{ matchLabels: selector }`. */
export interface LabelSelector {
  matchLabels?: Record<string, string>;
  matchExpressions?: LabelRequirement[];
}

export interface LabelRequirement {
  key: string;
  /** In, NotIn, Exists or DoesNotExist. Any other operator matches nothing. */
  operator: string;
  values?: string[];
}

/**
 * Whether the labels meet every term of the selector, so an empty one selects everything. What an absent selector
 * means differs from field to field, so the caller must handle that case.
 */
export function matchesSelector(selector: LabelSelector, labels: Record<string, string> | undefined): boolean {
  return (
    Object.entries(selector.matchLabels ?? {}).every(([key, value]) => labelAt(labels, key) === value) &&
    (selector.matchExpressions ?? []).every((requirement) => meets(requirement, labelAt(labels, requirement.key)))
  );
}

function meets({ operator, values = [] }: LabelRequirement, value: string | undefined): boolean {
  if (value === undefined) return operator === "NotIn" || operator === "DoesNotExist";
  return operator === "Exists" || operator === (values.includes(value) ? "In" : "NotIn");
}

/** Reads own properties only, because a label may be called "constructor". */
function labelAt(labels: Record<string, string> | undefined, key: string): string | undefined {
  return labels !== undefined && Object.hasOwn(labels, key) ? labels[key] : undefined;
}
