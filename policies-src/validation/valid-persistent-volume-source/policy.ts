import { definePolicy, type Kinds } from "gatewright";
import { DRIVER_SOURCES } from "../driver-sources";
import { checkString, checkValue, type Deny } from "../field-checks";
import { dnsLabelError, dnsSubdomainError, driverNameError } from "../names";
import { backstepError } from "../paths";
import { checkStorageDrivers } from "../valid-volumes/storage-drivers";

type Spec = NonNullable<Kinds["PersistentVolume"]["spec"]>;

const SOURCES = ["csi", "hostPath", "local", ...DRIVER_SOURCES] as const;

/**
 * A node can mount a volume only from one complete source. The API server refuses any other, and the claim that was to
 * bind to it stays Pending.
 *
 * ## What it denies
 *
 * - A volume with no source, or with several.
 * - An invalid path, driver, Secret reference or driver setting.
 */
export default definePolicy({
  id: "valid-persistent-volume-source",
  description: "A PersistentVolume has exactly one source, and that is valid.",
  match: "PersistentVolume",
  check({ metadata, spec }, { deny }): void {
    if (!spec) return;
    const sources = SOURCES.filter((source) => spec[source] !== undefined);
    if (sources.length === 0) deny("spec has no source; add one, such as csi, nfs or local", spec);
    if (sources.length > 1) deny(`spec sets ${sources.join(" and ")}; keep only one`, spec, sources[1]);

    checkPaths(deny, spec);
    checkString(deny, "spec.csi", spec.csi, "driver", driverNameError);
    checkReferences(deny, spec);
    checkStorageDrivers(deny, { ...spec, name: metadata.name ?? "" });
  },
});

function checkPaths(deny: Deny, spec: Spec): void {
  checkString(deny, "spec.hostPath", spec.hostPath, "path", (path) => {
    const erasesHost = spec.persistentVolumeReclaimPolicy === "Recycle" && /^\/(\/|\.\/)*\.?$/.test(path);
    return erasesHost ? "would be erased by the reclaim policy Recycle; use Retain" : backstepError(path);
  });
  checkString(deny, "spec.local", spec.local, "path", backstepError);
  checkString(deny, "spec.nfs", spec.nfs, "path", (path) =>
    path.startsWith("/") ? undefined : 'is relative; start it with "/"',
  );
}

/** A volume is in no namespace, so what it refers to needs one. */
function checkReferences(deny: Deny, { azureFile, cinder, csi, glusterfs, iscsi, storageos }: Spec): void {
  for (const { path, secret } of [
    { path: "spec.csi.controllerExpandSecretRef", secret: csi?.controllerExpandSecretRef },
    { path: "spec.csi.controllerPublishSecretRef", secret: csi?.controllerPublishSecretRef },
    { path: "spec.csi.nodeExpandSecretRef", secret: csi?.nodeExpandSecretRef },
    { path: "spec.csi.nodePublishSecretRef", secret: csi?.nodePublishSecretRef },
  ]) {
    checkString(deny, path, secret, "name", dnsSubdomainError);
    checkString(deny, path, secret, "namespace", dnsLabelError);
    if (secret && !(secret.name && secret.namespace)) deny(`${path} needs a name and a namespace; set both`, secret);
  }

  for (const { path, secret } of [
    { path: "spec.cinder.secretRef", secret: cinder?.secretRef },
    { path: "spec.storageos.secretRef", secret: storageos?.secretRef },
  ]) {
    if (secret && !secret.namespace) deny(`${path} has no namespace; add one`, secret);
  }
  if (iscsi?.secretRef && !iscsi.secretRef.name) deny("spec.iscsi.secretRef has no name; add one", iscsi, "secretRef");

  checkValue(deny, "spec.azureFile", azureFile, "secretNamespace", (namespace: string) =>
    namespace === "" ? "is empty; name a namespace, or remove it" : undefined,
  );
  checkValue(deny, "spec.glusterfs", glusterfs, "endpointsNamespace", dnsLabelError);
}
