import { definePolicy, milliUnits } from "gatewright";
import { DRIVER_SOURCES } from "../driver-sources";
import { checkString, type Deny } from "../field-checks";
import { dnsLabelError, dnsSubdomainError, driverNameError } from "../names";
import { backstepError, relativePathError } from "../paths";
import { isRepeatedString } from "../pod-fields";
import { inVolume, keptVolumes, type Volume } from "../volumes";
import { checkEphemeralVolumes } from "./ephemeral";
import { checkStorageDrivers } from "./storage-drivers";

const SOURCES = [
  ...DRIVER_SOURCES,
  "configMap",
  "csi",
  "downwardAPI",
  "emptyDir",
  "ephemeral",
  "gitRepo",
  "hostPath",
  "persistentVolumeClaim",
  "projected",
  "secret",
] as const;

/**
 * An overlay that gives a volume a new source often leaves the old one in place. The API server refuses a volume with
 * two, or with an incomplete one.
 *
 * ## What it denies
 *
 * - An invalid or repeated volume name.
 * - A volume with two sources.
 * - Invalid fields of `hostPath`, `emptyDir`, `nfs`, `csi`, `ephemeral` and the older storage drivers.
 *
 * ## What the API server accepts
 *
 * - A volume with no source, which becomes an `emptyDir`.
 * - An `image` volume, which it drops together with its mounts.
 *
 * ## Limits
 *
 * The API server ignores a StatefulSet's volume if a claim template has the same name. So does `gatewright check`, but
 * on the other targets this policy still denies errors in such a volume.
 */
export default definePolicy({
  id: "valid-volumes",
  description: "Each volume has a name of its own and one valid source.",
  match: "Pod",
  immutable: true,
  check({ metadata, spec }, { deny, server, workload }): void {
    const volumes = keptVolumes(spec);
    const names = volumes.map(({ name }) => name);
    for (const [index, volume] of volumes.entries()) {
      const error = volume.name === "" ? undefined : dnsLabelError(volume.name);
      if (error !== undefined) deny(`volume name "${volume.name}" ${error}`, volume, "name");
      if (isRepeatedString(names, index))
        deny(`two volumes are named "${volume.name}"; rename or remove one`, volume, "name");

      // A volume with no source is an emptyDir.
      const sources = SOURCES.filter((source) => volume[source] !== undefined);
      if (sources.length > 1) {
        deny(`volume "${volume.name}" sets ${sources.join(" and ")}; keep only one`, volume, sources[1]);
      }
      checkCommonSources(deny, volume);
      checkStorageDrivers(deny, volume);
    }
    checkEphemeralVolumes(deny, volumes, workload.kind === "Pod" ? (metadata.name ?? "") : "", server);
  },
});

function checkCommonSources(deny: Deny, volume: Volume): void {
  const where = inVolume(volume);
  const { csi, emptyDir } = volume;
  if (emptyDir?.sizeLimit !== undefined && (milliUnits(emptyDir.sizeLimit) ?? 0) < 0) {
    deny(`${where}emptyDir.sizeLimit ${emptyDir.sizeLimit} is negative; use 0 or more`, emptyDir, "sizeLimit");
  }
  checkString(deny, `${where}hostPath`, volume.hostPath, "path", backstepError);
  checkString(deny, `${where}gitRepo`, volume.gitRepo, "directory", relativePathError);
  checkString(deny, `${where}nfs`, volume.nfs, "path", (path) =>
    path.startsWith("/") ? undefined : 'is relative; start it with "/"',
  );

  checkString(deny, `${where}csi`, csi, "driver", driverNameError);
  const secret = csi?.nodePublishSecretRef;
  if (secret && !secret.name) deny(`${where}csi.nodePublishSecretRef has no name; add one`, secret, "name");
  checkString(deny, `${where}csi.nodePublishSecretRef`, secret, "name", dnsSubdomainError);
}
