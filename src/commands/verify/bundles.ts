// The objects that a build of the project installs in a cluster.
import { load } from "js-yaml";
import { type CompiledPolicy, policiesOf, type PolicyInstance } from "../../model/policy";
import { instancesFor } from "../../model/target";
import type { Project } from "../../project/load";
import type { JsonObject } from "../../support/json";
import { gatekeeperFiles, type GatekeeperUnit, gatekeeperUnits } from "../../targets/gatekeeper";
import { type AdmissionUnit, admissionUnits } from "../../targets/vap";

export interface BuiltConstraint extends GatekeeperUnit {
  readonly template: JsonObject;
  readonly constraint: JsonObject;
}

export interface Bundles {
  readonly project: Project;
  readonly admissionPolicies: readonly AdmissionUnit[];
  /** The policies that have no CEL, each with the reason. */
  readonly obstacles: ReadonlyMap<CompiledPolicy, string>;
  readonly constraints: readonly BuiltConstraint[];
  readonly syncSet: JsonObject | undefined;
}

export function bundlesOf(project: Project): Bundles {
  const { units, obstacles } = admissionUnits(instancesFor("vap", project.instances), project.vap);
  return { project, admissionPolicies: units, obstacles, ...gatekeeperObjects(project) };
}

function gatekeeperObjects({ instances: all, gatekeeper }: Project): Pick<Bundles, "constraints" | "syncSet"> {
  const instances = instancesFor("gatekeeper", all);
  const units = gatekeeperUnits(instances, gatekeeper);
  const separate = units.flatMap((unit) => (unit.isLinked ? [] : unit.instances));
  const files = gatekeeperFiles(instances, policiesOf(separate), gatekeeper);
  const objectIn = (path: string): JsonObject => load(files.get(path) ?? "") as JsonObject;
  return {
    constraints: units.map((unit) => ({
      ...unit,
      template: objectIn(unit.templatePath),
      constraint: objectIn(unit.constraintPath),
    })),
    syncSet: files.has("sync.yaml") ? objectIn("sync.yaml") : undefined,
  };
}

export function unitOf<Unit extends { readonly instances: readonly PolicyInstance[] }>(
  instance: PolicyInstance,
  units: readonly Unit[],
): Unit | undefined {
  return units.find(({ instances }) => instances.includes(instance));
}
