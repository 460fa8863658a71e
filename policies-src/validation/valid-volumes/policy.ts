import { definePolicy, milliUnits } from "gatewright";
import { DRIVER_SOURCES } from "../driver-sources";
import { checkText, type Deny } from "../field-checks";
import { dnsLabelFault, dnsSubdomainFault, driverNameFault } from "../names";
import { backstepFault, relativePathFault } from "../paths";
import { isRepeatedText } from "../pod-fields";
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
 */
export default definePolicy({
  id: "valid-volumes",
  description: "Each volume has a name of its own and one valid source.",
  match: "Pod",
  immutable: true,
  check({ metadata, spec }, { deny, workload }): void {
    const volumes = keptVolumes(spec);
    const names = volumes.map(({ name }) => name);
    for (const [index, volume] of volumes.entries()) {
      const fault = volume.name === "" ? undefined : dnsLabelFault(volume.name);
      if (fault !== undefined) deny(`volume name "${volume.name}" ${fault}`, volume, "name");
      if (isRepeatedText(names, index))
        deny(`two volumes are named "${volume.name}"; rename or remove one`, volume, "name");

      // A volume with no source is an emptyDir.
      const sources = SOURCES.filter((source) => volume[source] !== undefined);
      if (sources.length > 1) {
        deny(`volume "${volume.name}" sets ${sources.join(" and ")}; keep only one`, volume, sources[1]);
      }
      checkCommonSources(deny, volume);
      checkStorageDrivers(deny, volume);
    }
    checkEphemeralVolumes(deny, volumes, workload.kind === "Pod" ? (metadata.name ?? "") : "");
  },
});

function checkCommonSources(deny: Deny, volume: Volume): void {
  const where = inVolume(volume);
  const { csi, emptyDir } = volume;
  if (emptyDir?.sizeLimit !== undefined && (milliUnits(emptyDir.sizeLimit) ?? 0) < 0) {
    deny(`${where}emptyDir.sizeLimit ${emptyDir.sizeLimit} is negative; use 0 or more`, emptyDir, "sizeLimit");
  }
  checkText(deny, `${where}hostPath`, volume.hostPath, "path", backstepFault);
  checkText(deny, `${where}gitRepo`, volume.gitRepo, "directory", relativePathFault);
  checkText(deny, `${where}nfs`, volume.nfs, "path", (path) =>
    path.startsWith("/") ? undefined : 'is relative; start it with "/"',
  );

  checkText(deny, `${where}csi`, csi, "driver", driverNameFault);
  const secret = csi?.nodePublishSecretRef;
  if (secret && !secret.name) deny(`${where}csi.nodePublishSecretRef has no name; add one`, secret, "name");
  checkText(deny, `${where}csi.nodePublishSecretRef`, secret, "name", dnsSubdomainFault);
}
