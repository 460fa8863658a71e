import type { Server } from "gatewright";
import { checkClaimSpec } from "../claim-spec";
import { checkString, type Deny } from "../field-checks";
import { checkLabelsAndAnnotations } from "../label-checks";
import { inVolume, type Volume } from "../volumes";

type ClaimTemplate = NonNullable<NonNullable<Volume["ephemeral"]>["volumeClaimTemplate"]>;

const NOT_FOR_TEMPLATES = [
  "name",
  "generateName",
  "namespace",
  "uid",
  "resourceVersion",
  "finalizers",
  "ownerReferences",
] as const;

/** Each ephemeral volume gets a claim named after the Pod. `podName` is "" where that is not known yet. */
export function checkEphemeralVolumes(deny: Deny, volumes: Volume[], podName: string, server: Server): void {
  const generated = volumes.filter(({ ephemeral }) => ephemeral !== undefined).map(({ name }) => `${podName}-${name}`);
  for (const volume of volumes) {
    const where = inVolume(volume);
    checkString(deny, `${where}persistentVolumeClaim`, volume.persistentVolumeClaim, "claimName", (name) =>
      podName !== "" && generated.includes(name) ? "is the claim of an ephemeral volume; mount that volume" : undefined,
    );

    if (!volume.ephemeral) continue;
    if (podName.length + volume.name.length >= 253) {
      deny(
        `${where}its claim's name, the Pod's and its own joined, exceeds 253 characters; shorten one`,
        volume,
        "name",
      );
    }
    const template = volume.ephemeral.volumeClaimTemplate;
    if (!template) {
      deny(`${where}ephemeral has no volumeClaimTemplate; add one`, volume, "ephemeral");
      continue;
    }
    checkClaimTemplate(deny, `${where}ephemeral.volumeClaimTemplate`, template, server);
  }
}

function checkClaimTemplate(deny: Deny, path: string, { metadata, spec }: ClaimTemplate, server: Server): void {
  for (const key of NOT_FOR_TEMPLATES.filter((field) => Boolean(metadata?.[field]))) {
    deny(`${path}.metadata takes only labels and annotations; remove ${key}`, metadata, key);
  }
  checkLabelsAndAnnotations(deny, `${path}.metadata`, metadata);
  checkClaimSpec(deny, `${path}.spec`, spec, server);
}
