/** The volume sources of the storage drivers that were once built into Kubernetes. */
import { checkString, checkValue, type Deny, outside } from "../field-checks";
import { dnsLabelError } from "../names";
import { inVolume, type Volume } from "../volumes";

const ISCSI_NAME = /^(iqn\.\d{4}-\d{2}\.[A-Za-z0-9.-]+:[^,;*&$|\t\n\f\r ]+|eui.[A-Za-z0-9]{16}|naa.[A-Za-z0-9]{32})$/;
/** The API server also accepts a string that only ends in such a name. Without the bounds, the search is quadratic. */
const ENDS_IN_IQN = /iqn\.\d{4}-\d{2}\.[A-Za-z0-9.-]{1,500}:[^,;*&$|\t\n\f\r ]{1,500}$/;
const HOST_AND_PORT = /^(\[[^[\]]*\]|[^:[\]]*):[^:[\]]*$/;
const RESERVED_OPTION = /^([^/]*\.)?(kubernetes|k8s)\.io(\/|$)/;

const byteError = outside(0, 255);

export function checkStorageDrivers(deny: Deny, volume: Volume): void {
  const where = inVolume(volume);
  const { azureDisk, flexVolume, quobyte, scaleIO, storageos } = volume;

  for (const source of ["awsElasticBlockStore", "gcePersistentDisk"] as const) {
    checkValue(deny, `${where}${source}`, volume[source], "partition", byteError);
  }
  for (const source of ["cinder", "storageos"] as const) {
    const secret = volume[source]?.secretRef;
    if (secret && !secret.name) deny(`${where}${source}.secretRef has no name; add one`, secret, "name");
  }

  checkString(deny, `${where}azureDisk`, azureDisk, "diskURI", (uri) => {
    const kind = azureDisk?.kind ?? "Shared";
    const start = kind === "Managed" ? "/subscriptions/" : "https://";
    return uri.startsWith(start) ? undefined : `does not suit a disk of kind ${kind}; start it with "${start}"`;
  });

  for (const option of Object.keys(flexVolume?.options ?? {})) {
    if (!RESERVED_OPTION.test(option.toLowerCase())) continue;
    deny(`${where}flexVolume option "${option}" is reserved for Kubernetes; rename it`, flexVolume?.options, option);
  }

  checkString(deny, `${where}quobyte`, quobyte, "registry", (registry) =>
    registry.split(",").every((pair) => HOST_AND_PORT.test(pair))
      ? undefined
      : "is not valid; write host:port pairs, with commas between",
  );
  checkString(deny, `${where}quobyte`, quobyte, "tenant", (tenant) =>
    tenant.length > 64 ? "is too long; use at most 64 characters" : undefined,
  );

  if (scaleIO && !scaleIO.volumeName) deny(`${where}scaleIO has no volumeName; add one`, scaleIO, "volumeName");
  if (storageos && !storageos.volumeName) deny(`${where}storageos has no volumeName; add one`, storageos, "volumeName");
  checkString(deny, `${where}storageos`, storageos, "volumeName", dnsLabelError);
  checkString(deny, `${where}storageos`, storageos, "volumeNamespace", dnsLabelError);

  checkFibreChannel(deny, where, volume);
  checkFlocker(deny, where, volume);
  checkIscsi(deny, where, volume);
}

function checkFibreChannel(deny: Deny, where: string, { fc }: Volume): void {
  if (!fc) return;
  const hasTargets = (fc.targetWWNs ?? []).length > 0;
  const hasIds = (fc.wwids ?? []).length > 0;
  if (hasTargets === hasIds) deny(`${where}fc needs either targetWWNs or wwids; set exactly one`, fc);
  if (!hasTargets) return;
  if (fc.lun === undefined) deny(`${where}fc has targetWWNs but no lun; add one`, fc);
  checkValue(deny, `${where}fc`, fc, "lun", byteError);
}

function checkFlocker(deny: Deny, where: string, { flocker }: Volume): void {
  if (!flocker) return;
  if (Boolean(flocker.datasetName) === Boolean(flocker.datasetUUID)) {
    deny(`${where}flocker needs either datasetName or datasetUUID; set exactly one`, flocker);
  }
  checkString(deny, `${where}flocker`, flocker, "datasetName", (name) =>
    name.includes("/") ? 'has a "/"; remove it' : undefined,
  );
}

function checkIscsi(deny: Deny, where: string, { name, iscsi }: Volume): void {
  if (!iscsi) return;
  checkString(deny, `${where}iscsi`, iscsi, "iqn", iscsiNameError);
  checkValue(deny, `${where}iscsi`, iscsi, "initiatorName", iscsiNameError);
  checkValue(deny, `${where}iscsi`, iscsi, "lun", byteError);
  if ((iscsi.chapAuthDiscovery || iscsi.chapAuthSession) && !iscsi.secretRef) {
    deny(`${where}iscsi uses CHAP but has no secretRef; add one`, iscsi);
  }
  if (iscsi.initiatorName !== undefined && `${name}:${iscsi.targetPortal}`.length > 64) {
    deny(
      `${where}with an initiatorName, the volume's name and iscsi.targetPortal may have 63 characters together; shorten the name`,
      iscsi,
      "targetPortal",
    );
  }
}

function iscsiNameError(name: string): string | undefined {
  if (ISCSI_NAME.test(name) || (/^(iqn|eui|naa)/.test(name) && ENDS_IN_IQN.test(name))) return undefined;
  return "is not an iSCSI name; write one such as iqn.2001-04.com.example:storage, or an eui. or naa. name";
}
