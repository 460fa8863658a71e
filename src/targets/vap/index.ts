// Generates ValidatingAdmissionPolicies, which the API server evaluates itself.
import { Inexpressible } from "../../compiler/cel/lowering";
import { DEFAULT_PROFILE, type ServerProfile } from "../../kubernetes/profiles";
import { instanceName, linkGroups } from "../../model/link";
import { cached, type OutputCache } from "../../model/output-cache";
import { ownedName } from "../../model/ownership";
import { type CompiledPolicy, policiesOf, type PolicyInstance } from "../../model/policy";
import type { VapSettings } from "../../model/target";
import { groupBy } from "../../support/grouping";
import { yamlText } from "../yaml-text";
import { linkedUnits } from "./linking";
import { memberOf } from "./member";
import { linkedObjects, separateObjects } from "./objects";
import type { AdmissionObjects, AdmissionUnit } from "./unit";
import { admissionYaml } from "./yaml";

export {
  type AdmissionObjects,
  type AdmissionUnit,
  findingsInMessage,
  hasOneMessage,
  type ReportedFinding,
} from "./unit";

/** The objects for an instance, or the reason that it cannot be a ValidatingAdmissionPolicy. */
export type Admission = AdmissionObjects | { readonly obstacle: string };

export interface AdmissionUnits {
  readonly units: readonly AdmissionUnit[];
  /** The policies that are left out, each with the reason. */
  readonly obstacles: ReadonlyMap<CompiledPolicy, string>;
}

export interface VapOutput extends AdmissionUnits {
  /** The contents of each file, by path. */
  readonly files: ReadonlyMap<string, string>;
}

/** The name of an instance's own ValidatingAdmissionPolicy, and of its binding. */
export function admissionName(instance: { policy: { id: string }; name?: string }): string {
  return ownedName(instanceName(instance));
}

/** The objects for an instance by itself. */
export function admissionOf(instance: PolicyInstance, profile?: ServerProfile): Admission {
  return orObstacle(() => separateObjects(admissionName(instance), memberOf(instance, profile)));
}

function orObstacle(write: () => AdmissionObjects): Admission {
  try {
    return write();
  } catch (error) {
    if (error instanceof Inexpressible) return { obstacle: error.message };
    throw error;
  }
}

/** What is installed for these instances. A policy is left out if CEL cannot express one of its instances. */
export function admissionUnits(
  instances: readonly PolicyInstance[],
  { link, profile = DEFAULT_PROFILE }: VapSettings,
  cache?: OutputCache,
): AdmissionUnits {
  const obstacles = new Map<CompiledPolicy, string>();
  const separate = policiesOf(instances)
    .flatMap((policy) => instances.filter((instance) => instance.policy === policy))
    .flatMap((instance) => {
      const [name, file] = [admissionName(instance), fileNameOf(instance.policy)];
      const admission = cached(cache, ["admission policy", instance, link, profile.minor], () =>
        link ? orObstacle(() => linkedObjects(name, [memberOf(instance, profile)])) : admissionOf(instance, profile),
      );
      if (!("obstacle" in admission)) return [{ ...admission, name, file, instances: [instance], isLinked: false }];
      if (!obstacles.has(instance.policy)) obstacles.set(instance.policy, admission.obstacle);
      return [];
    });
  const hasCel = ({ policy }: PolicyInstance): boolean => !obstacles.has(policy);
  const units = link
    ? linkGroups(instances.filter(hasCel)).flatMap((group) => linkedUnits(group, profile, cache))
    : separate.filter((unit) => unit.instances.every(hasCel));
  return { units, obstacles };
}

export function vapOutput(
  instances: readonly PolicyInstance[],
  settings: VapSettings = { link: false },
  cache?: OutputCache,
): VapOutput {
  const { units, obstacles } = admissionUnits(instances, settings, cache);
  const files = new Map<string, string>();
  for (const [file, inFile] of groupBy(units, (unit) => unit.file))
    files.set(file, admissionYaml(inFile.flatMap(({ policy, binding }) => [policy, binding])));
  const kustomization = { apiVersion: "kustomize.config.k8s.io/v1beta1", kind: "Kustomization" };
  if (files.size > 0) files.set("kustomization.yaml", yamlText({ ...kustomization, resources: [...files.keys()] }));
  return { files, units, obstacles };
}

function fileNameOf({ id }: CompiledPolicy): string {
  return id === "kustomization" ? `${id}.policy.yaml` : `${id}.yaml`;
}
