import { definePolicy } from "gatewright";

interface Deprecation {
  /** The apiVersion to refuse, such as "batch/v1beta1". */
  deprecatedAPI?: string;
  /** The kinds for which it is refused. */
  kinds?: string[];
  /** The apiVersion to use instead, or "None". */
  targetAPI?: string;
}

interface Params {
  /** The deprecated API versions. */
  kvs: Deprecation[];
  /** The Kubernetes release that findings name, such as 1.25. It does not change the verdict. */
  k8sVersion?: number;
}

const DEFAULTS: Params = { kvs: [] };

/**
 * A manifest with a deprecated apiVersion works until the upgrade that removes the version, and then cannot be applied.
 * Refusing it beforehand spreads the migration over time.
 *
 * ## Differences from gatekeeper-library
 *
 * An entry also works without `targetAPI` or `k8sVersion`.
 */
export default definePolicy({
  id: "no-deprecated-apis",
  description: "No object is written in an API version that is listed as deprecated.",
  gatekeeperKind: "VerifyDeprecatedAPI",
  match: "*",
  params: DEFAULTS,
  check(object, { params, deny }): void {
    const { apiVersion, kind } = object;
    for (const { deprecatedAPI, kinds = [], targetAPI = "" } of params.kvs) {
      if (deprecatedAPI !== apiVersion || !kinds.includes(kind)) continue;
      const when = params.k8sVersion === undefined ? "" : ` as of Kubernetes ${releaseName(params.k8sVersion)}`;
      const fix = ["", "None"].includes(targetAPI) ? "no version replaces it, so stop using it" : `use ${targetAPI}`;
      deny(`apiVersion ${apiVersion} of ${kind} is deprecated${when}; ${fix}`, object, "apiVersion");
    }
  },
});

/** As a number, 1.30 loses its zero. */
function releaseName(version: number): string {
  const text = String(version);
  return /^1\.[1-5]$/.test(text) ? `${text}0` : text;
}
