import type { Kinds, PodSpec } from "gatewright";
import type { INodeSelectorRequirement } from "kubernetes-models/v1/NodeSelectorRequirement";

export type Requirement = INodeSelectorRequirement;

/** Requirements that a Node must meet all at once. */
export interface Term {
  labels: Requirement[];
  /** Requirements on the Node's name, which is the only field that can be selected. */
  fields: Requirement[];
}

/** The Pod fits a Node that meets any one of these. Each is an affinity term together with the whole nodeSelector. */
export function selectionTerms(spec: PodSpec): Term[] {
  const selector = Object.entries(spec.nodeSelector ?? {}).map(([key, value]) => labelIs(key, value));
  const required = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
  if (!required) return [{ labels: selector, fields: [] }];

  // To the scheduler, an empty term matches no Node.
  return required.nodeSelectorTerms
    .filter((term) => (term.matchExpressions ?? []).length + (term.matchFields ?? []).length > 0)
    .map((term) => ({ labels: [...selector, ...(term.matchExpressions ?? [])], fields: term.matchFields ?? [] }));
}

export function labelIs(key: string, value: string): Requirement {
  return { key, operator: "In", values: [value] };
}

export function meets(value: string | undefined, requirement: Requirement): boolean {
  const { operator } = requirement;
  const values = requirement.values ?? [];
  if (value === undefined) return operator === "NotIn" || operator === "DoesNotExist";
  if (operator === "In") return values.includes(value);
  if (operator === "NotIn") return !values.includes(value);
  if (operator === "Exists") return true;

  const bound = values[0] ?? "";
  if (!/^-?\d+$/.test(value) || !/^-?\d+$/.test(bound)) return false;
  return (operator === "Gt" && Number(value) > Number(bound)) || (operator === "Lt" && Number(value) < Number(bound));
}

export function fitsNode(terms: Term[], { metadata }: Kinds["Node"]): boolean {
  return terms.some(
    (term) =>
      term.labels.every((requirement) => meets(metadata.labels?.[requirement.key], requirement)) &&
      term.fields.every((requirement) => meets(metadata.name, requirement)),
  );
}
