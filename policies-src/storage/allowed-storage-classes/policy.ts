import { definePolicy, type Kinds } from "gatewright";
import type { Deny } from "../../validation/field-checks";
import { type Claim, classOf, defaultClassName } from "./classes";

interface Params {
  /** The names of the StorageClasses that may be used. "*" stands for every class that exists. */
  allowedStorageClasses: string[];
  /** List the usable classes in each finding. */
  includeStorageClassesInMessage: boolean;
}

const DEFAULTS: Params = { allowedStorageClasses: ["*"], includeStorageClassesInMessage: true };

/**
 * A claim for a StorageClass that does not exist is accepted and then stays Pending, as does its Pod. A claim for the
 * wrong class can put data on disks that are costly, unencrypted or never backed up.
 *
 * ## Differences from gatekeeper-library
 *
 * - A PersistentVolumeClaim that names no class is checked as if it named the cluster's default class.
 * - The annotation `volume.beta.kubernetes.io/storage-class` counts as naming a class.
 * - A StatefulSet without claim templates is allowed even if no StorageClass is synced.
 */
export default definePolicy({
  id: "allowed-storage-classes",
  description: "Every volume claim uses a StorageClass that exists and is allowed.",
  gatekeeperKind: "K8sStorageClass",
  match: ["PersistentVolumeClaim", "apps/StatefulSet"],
  params: DEFAULTS,
  check(object: Kinds["PersistentVolumeClaim" | "apps/StatefulSet"], { cluster, params, deny }): void {
    const classes = cluster.list("storage.k8s.io/StorageClass");
    const known = classes.map(({ metadata }) => metadata.name ?? "");
    if (object.kind === "PersistentVolumeClaim") {
      checkClaim(deny, "spec", object, classOf(object) ?? defaultClassName(classes), known, params);
      return;
    }
    for (const [index, claim] of (object.spec?.volumeClaimTemplates ?? []).entries()) {
      checkClaim(deny, `spec.volumeClaimTemplates[${index}].spec`, claim, classOf(claim), known, params);
    }
  },
});

function checkClaim(
  deny: Deny,
  path: string,
  claim: Claim,
  name: string | undefined,
  known: string[],
  { allowedStorageClasses: allowed, includeStorageClassesInMessage }: Params,
): void {
  const usable = known.filter((each) => allowed.includes("*") || allowed.includes(each));
  const at = claim.spec ?? claim;
  const fix = advice(known, usable, includeStorageClassesInMessage);
  if (name === undefined || name === "") {
    deny(`${path} names no StorageClass; ${fix}`, at, "storageClassName");
  } else if (!usable.includes(name)) {
    const error = known.includes(name) ? "is not allowed" : "is not among the cluster's";
    deny(`${path} gets the StorageClass "${name}", which ${error}; ${fix}`, at, "storageClassName");
  }
}

function advice(known: string[], usable: string[], mayList: boolean): string {
  if (known.length === 0) return "no StorageClass is known, so sync them to Gatekeeper or pass them with --cluster";
  if (usable.length === 0) return "none of the cluster's classes is allowed, so ask an administrator for one";
  return `set storageClassName to ${mayList ? `one of ${usable.join(", ")}` : "an allowed class"}`;
}
