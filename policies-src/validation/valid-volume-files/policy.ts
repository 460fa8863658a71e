import { definePolicy } from "gatewright";
import { checkDownwardReferences } from "../downward-api";
import { checkString, checkValue, type Deny, outside } from "../field-checks";
import { volumeFileError } from "../paths";
import { checkOneOf, isRepeatedString } from "../pod-fields";
import { inVolume, keptVolumes, type Volume } from "../volumes";

type Projection = NonNullable<NonNullable<Volume["projected"]>["sources"]>[number];

const FILE_SOURCES = ["configMap", "secret", "downwardAPI", "projected"] as const;

/** clusterTrustBundle and podCertificate are missing because their feature gates are off, so the API server drops them. */
const PROJECTIONS = ["configMap", "secret", "downwardAPI", "serviceAccountToken"] as const;

const FIELD_PATHS = ["metadata.name", "metadata.namespace", "metadata.uid", "metadata.labels", "metadata.annotations"];

/**
 * The kubelet writes these files on the node, so the API server refuses a path that could leave the volume. It also
 * refuses a mode such as 644, which without a leading zero is decimal.
 *
 * ## What it denies
 *
 * - A source without a name.
 * - An invalid path, mode, reference or token lifetime.
 *
 * ## What the API server accepts
 *
 * It drops `clusterTrustBundle` and `podCertificate`, whose feature gates are off.
 *
 * ## Limits
 *
 * A token projection in a Pod without `serviceAccountName` is allowed. The API server refuses it only if the
 * ServiceAccount admission plugin is off.
 */
export default definePolicy({
  id: "valid-volume-files",
  description: "ConfigMap, Secret, downward API and projected volumes name their source, and valid paths and modes.",
  match: "Pod",
  immutable: true,
  check({ spec }, { deny }): void {
    for (const volume of keptVolumes(spec)) {
      const where = inVolume(volume);
      const { configMap, secret } = volume;
      if (configMap && !configMap.name) deny(`${where}configMap has no name; add one`, configMap, "name");
      if (secret && !secret.secretName) deny(`${where}secret has no secretName; add one`, secret, "secretName");
      for (const source of FILE_SOURCES)
        checkValue(deny, `${where}${source}`, volume[source], "defaultMode", modeError);

      const projections = volume.projected?.sources ?? [];
      checkProjections(deny, where, projections);

      for (const source of [volume, ...projections]) {
        for (const item of [...(source.configMap?.items ?? []), ...(source.secret?.items ?? [])]) {
          checkFile(deny, where, item);
        }
        for (const item of source.downwardAPI?.items ?? []) {
          const subject = `${where}item "${item.path}"`;
          checkFile(deny, where, item);
          checkOneOf(deny, subject, item, ["fieldRef", "resourceFieldRef"]);
          checkDownwardReferences(deny, `${subject}: `, item, FIELD_PATHS);
          if (item.resourceFieldRef && !item.resourceFieldRef.containerName) {
            deny(
              `${subject}: resourceFieldRef has no containerName, which a volume needs; add one`,
              item.resourceFieldRef,
            );
          }
        }
      }
    }
  },
});

function checkFile(deny: Deny, where: string, item: { path: string; mode?: number }): void {
  checkString(deny, `${where}item`, item, "path", volumeFileError);
  checkValue(deny, `${where}item`, item, "mode", modeError);
}

function checkProjections(deny: Deny, where: string, projections: Projection[]): void {
  for (const [index, projection] of projections.entries()) {
    const field = `${where}projected.sources[${index}]`;
    const kinds = PROJECTIONS.filter((kind) => projection[kind] !== undefined);
    if (kinds.length > 1)
      deny(`${field} sets ${kinds.join(" and ")}; give each an entry of its own`, projection, kinds[1]);

    for (const kind of ["configMap", "secret"] as const) {
      const source = projection[kind];
      if (source && !source.name) deny(`${field}.${kind} has no name; add one`, source, "name");
    }

    const token = projection.serviceAccountToken;
    checkString(deny, `${field}.serviceAccountToken`, token, "path", volumeFileError);
    checkValue(deny, `${field}.serviceAccountToken`, token, "expirationSeconds", outside(600, 2 ** 32));
  }

  // The API server does not count a token's path here.
  const paths = projections.flatMap(({ configMap, secret, downwardAPI }) => [
    ...(configMap?.items ?? []).map(({ path }) => path),
    ...(secret?.items ?? []).map(({ path }) => path),
    ...(downwardAPI?.items ?? []).map(({ path }) => path),
  ]);
  for (const [index, path] of paths.entries()) {
    if (isRepeatedString(paths, index))
      deny(`${where}two items are projected to "${path}"; change one path`, projections);
  }
}

function modeError(mode: number): string | undefined {
  if (mode >= 0 && mode <= 0o777) return undefined;
  return "is not a file mode; use 0 to 511, or octal with a leading zero, such as 0644";
}
