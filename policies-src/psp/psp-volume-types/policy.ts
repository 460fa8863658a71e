import { definePolicy } from "gatewright";
import type { Volume } from "../../validation/volumes";
import { orUse } from "../wording";

interface Params {
  /** The allowed types, as a volume's field names them (`configMap`, `emptyDir`), or `*` for any. An empty list allows none. */
  volumes: string[];
}

const PARAMS: Params = { volumes: ["*"] };

/**
 * Some types of volume reach the node's files, or storage that nobody granted to the namespace. A claim puts that
 * choice in an administrator's hands.
 *
 * ## Details
 *
 * Without parameters, the policy allows everything.
 *
 * ## Differences from gatekeeper-library
 *
 * - A volume with no source counts as an `emptyDir`.
 * - The token volume that the API server adds (`kube-api-access-*`) is allowed even if `projected` is not, provided
 *   that it holds nothing else.
 */
export default definePolicy({
  id: "psp-volume-types",
  description: "A Pod has only volumes of the allowed types.",
  gatekeeperKind: "K8sPSPVolumeTypes",
  match: "Pod",
  immutable: true,
  params: PARAMS,
  check(pod, { params, deny }): void {
    if (params.volumes.includes("*")) return;

    for (const volume of pod.spec.volumes ?? []) {
      for (const type of typesOf(volume)) {
        if (params.volumes.includes(type) || (type === "projected" && isTokenVolume(volume))) continue;
        deny(
          `volume "${volume.name}" is of type ${type}, which is not allowed; remove it${orUse(params.volumes)}`,
          volume,
          type,
        );
      }
    }
  },
});

/** Read from the keys, so that a type newer than this policy is seen too. The API server makes a bare name an emptyDir. */
function typesOf(volume: Volume): string[] {
  const types = Object.keys(volume).filter((key) => key !== "name");
  return types.length === 0 ? ["emptyDir"] : types;
}

/** The volume that the API server adds for the service account. Anyone can take its name, so its contents count too. */
function isTokenVolume({ name, projected }: Volume): boolean {
  return (
    name.startsWith("kube-api-access-") &&
    (projected?.sources ?? []).every(
      (source) =>
        Object.keys(source).every((key) => ["serviceAccountToken", "configMap", "downwardAPI"].includes(key)) &&
        !source.serviceAccountToken?.audience &&
        (!source.configMap || source.configMap.name === "kube-root-ca.crt") &&
        (source.downwardAPI?.items ?? []).every(({ fieldRef }) => fieldRef?.fieldPath === "metadata.namespace"),
    )
  );
}
