/** A Pod's volumes, and what its containers may do with them. */
import type { Container, PodSpec } from "gatewright";
import { checkString, type Deny } from "./field-checks";
import { inContainer } from "./pod-fields";

export type Volume = NonNullable<PodSpec["volumes"]>[number];

/** The feature gate of image volumes is off, so the API server drops them, and their mounts, unchecked. */
export function keptVolumes(spec: PodSpec): Volume[] {
  return (spec.volumes ?? []).filter(({ image }) => image === undefined);
}

/** The start of a message about one of the volume's fields. */
export function inVolume({ name }: Volume): string {
  return `volume "${name}": `;
}

/** Denies the mounts and devices that name no fitting volume. `claimNames` are volumes that a controller adds. */
export function checkVolumeReferences(deny: Deny, container: Container, volumes: Volume[], claimNames: string[]): void {
  const names = [...volumes.map(({ name }) => name), ...claimNames];
  const claims = volumes.filter(
    (volume) => volume.persistentVolumeClaim !== undefined || volume.ephemeral !== undefined,
  );
  const unknownError = (name: string): string | undefined => {
    if (names.includes(name)) return undefined;
    return `is not a volume of the Pod; add it to volumes${names.length > 0 ? `, or use one of ${names.join(", ")}` : ""}`;
  };

  for (const [index, mount] of (container.volumeMounts ?? []).entries()) {
    checkString(deny, `${inContainer(container)}volumeMounts[${index}]`, mount, "name", unknownError);
  }
  for (const [index, device] of (container.volumeDevices ?? []).entries()) {
    checkString(deny, `${inContainer(container)}volumeDevices[${index}]`, device, "name", (name) => {
      if (claimNames.includes(name) || claims.some((claim) => claim.name === name)) return undefined;
      return unknownError(name) ?? "cannot be a block device; use a persistentVolumeClaim or an ephemeral volume";
    });
  }
}
