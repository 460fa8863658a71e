import { definePolicy, type Kinds, type Server } from "gatewright";
import { checkAccessModes } from "../access-modes";
import { checkStorage } from "../claim-spec";
import { isEnabled } from "../feature-gates";
import { checkString, checkValue, type Deny } from "../field-checks";
import { dnsSubdomainError } from "../names";
import { checkNodeTerm, validatesNodeLabels } from "../valid-affinity/node-terms";

type Spec = NonNullable<Kinds["PersistentVolume"]["spec"]>;

/**
 * Claims are matched to volumes by size, access mode and class. The API server refuses a volume that leaves these
 * unclear, and the Pods that need it stay Pending.
 *
 * ## What it denies
 *
 * - A volume with no access mode or no capacity.
 * - An invalid class name.
 * - Invalid node affinity, or none on a `local` volume.
 */
export default definePolicy({
  id: "valid-persistent-volume",
  description: "A PersistentVolume has access modes, a capacity, and valid classes and node affinity.",
  match: "PersistentVolume",
  check(volume, { deny, server }): void {
    const { spec } = volume;
    if (!spec) {
      deny("spec is missing; add one with accessModes, capacity and a source such as csi", volume, "spec");
      return;
    }
    checkAccessModes(deny, "spec", spec);
    checkStorage(deny, "spec.capacity", spec.capacity, spec);
    for (const name of Object.keys(spec.capacity ?? {}).filter((each) => each !== "storage")) {
      deny(`spec.capacity takes only storage; remove "${name}"`, spec.capacity, name);
    }
    checkString(deny, "spec", spec, "storageClassName", dnsSubdomainError);
    if (isEnabled(server, "VolumeAttributesClass")) {
      checkValue(deny, "spec", spec, "volumeAttributesClassName", (name: string) =>
        spec.csi ? dnsSubdomainError(name) : "is only for a csi volume; remove it",
      );
    }
    checkNodeAffinity(deny, spec, server);
  },
});

function checkNodeAffinity(deny: Deny, spec: Spec, server: Server): void {
  if (!spec.nodeAffinity && !spec.local) return;
  const required = spec.nodeAffinity?.required;
  if (!required) {
    deny("spec.nodeAffinity.required is missing; select the Nodes that can reach the volume", spec, "nodeAffinity");
    return;
  }
  for (const [index, term] of required.nodeSelectorTerms.entries()) {
    checkNodeTerm(deny, `spec.nodeAffinity.required.nodeSelectorTerms[${index}]`, term, validatesNodeLabels(server));
  }
}
