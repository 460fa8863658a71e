// The objects that a build of the project installs in a cluster.
import type { CompiledPolicy, PolicyInstance } from "../../model/policy";
import { instancesFor } from "../../model/target";
import type { Project } from "../../project/load";
import type { JsonObject } from "../../support/json";
import { type GatekeeperUnit, gatekeeperUnits, syncSetOf } from "../../targets/gatekeeper";
import { type AdmissionUnit, admissionUnits } from "../../targets/vap";

export interface Bundles {
  readonly project: Project;
  readonly admissionPolicies: readonly AdmissionUnit[];
  /** The policies that have no CEL, each with the reason. */
  readonly obstacles: ReadonlyMap<CompiledPolicy, string>;
  readonly constraints: readonly GatekeeperUnit[];
  readonly syncSet: JsonObject | undefined;
}

export function bundlesOf(project: Project): Bundles {
  const { units, obstacles } = admissionUnits(instancesFor("vap", project.instances), project.vap);
  const inGatekeeper = instancesFor("gatekeeper", project.instances);
  return {
    project,
    admissionPolicies: units,
    obstacles,
    constraints: gatekeeperUnits(inGatekeeper, project.gatekeeper),
    syncSet: syncSetOf(inGatekeeper, project.gatekeeper),
  };
}

export function unitOf<Unit extends { readonly instances: readonly PolicyInstance[] }>(
  instance: PolicyInstance,
  units: readonly Unit[],
): Unit | undefined {
  return units.find(({ instances }) => instances.includes(instance));
}
