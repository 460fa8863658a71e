import type { AdmissionRequest, Cluster, Pod, PodSpec, Workload } from "gatewright";
import { labelIs, meets, selectionTerms, type Term } from "./node-selection";
import type { ResourceParams } from "./requests";

export interface AcceleratorParams extends ResourceParams {
  /** The Node label whose value is the accelerator type. */
  nodeLabel: string;
}

export interface AcceleratorChoice {
  /** The types that the Pod names and may run on, sorted. */
  types: string[];
  /** The Pod may also run on a type that it does not name. */
  open: boolean;
}

export function acceleratorChoice(spec: PodSpec, nodeLabel: string, cluster: Cluster): AcceleratorChoice {
  const choices = selectionTerms(spec).map((term) => choiceOfTerm(term, nodeLabel, cluster));
  return {
    types: [...new Set(choices.flatMap((choice) => choice.types))].sort(),
    open: choices.some((choice) => choice.open),
  };
}

function choiceOfTerm(term: Term, nodeLabel: string, cluster: Cluster): AcceleratorChoice {
  const requirements = [
    ...term.labels.filter((requirement) => requirement.key === nodeLabel),
    ...typesOfNamedNodes(term, nodeLabel, cluster).map((type) => labelIs(nodeLabel, type)),
  ];
  // Only the In operator names types. The other operators can only exclude some.
  const named = requirements.find((requirement) => requirement.operator === "In");
  return {
    types: (named?.values ?? []).filter((type) => requirements.every((requirement) => meets(type, requirement))),
    open: named === undefined,
  };
}

/** The DaemonSet controller replaces a template's affinity with the name of one Node, which fixes the type as well. */
function typesOfNamedNodes(term: Term, nodeLabel: string, cluster: Cluster): string[] {
  const types: string[] = [];
  for (const { operator, values } of term.fields) {
    const type = cluster.get("Node", values?.[0] ?? "")?.metadata.labels?.[nodeLabel];
    if (operator === "In" && type !== undefined) types.push(type);
  }
  return types;
}

/** The part of the manifest that a finding points at: where the type is chosen, or where it should be. */
export function choiceLocation(spec: PodSpec, nodeLabel: string): object {
  if (spec.nodeSelector?.[nodeLabel] !== undefined) return spec.nodeSelector;
  return spec.affinity?.nodeAffinity ?? spec.nodeSelector ?? spec;
}

/** Used instead of `immutable`, because a Pod that is behind a scheduling gate can still change its selectors. */
export function isPlacementFinal(workload: Workload, request: AdmissionRequest<Pod>): boolean {
  if (workload.kind !== "Pod" || request.operation !== "UPDATE" || !request.oldObject) return false;
  return (request.oldObject.spec.schedulingGates ?? []).length === 0;
}
