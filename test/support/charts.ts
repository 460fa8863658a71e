import { applySetsOf } from "../../src/admission/context/apply-sets";
import { admissionContextOf } from "../../src/admission/context/submissions";
import { withOwnership } from "../../src/manifests/helm/ownership";
import { helmRoleOf } from "../../src/manifests/helm/roles";
import { manifestsOf } from "./built-in-checks";

/**
 * The findings of a built-in check on the first command of a chart, without running Helm. The objects are in the order
 * of Helm's output, and `helm` overrides what is known about the release.
 */
export function chartFindings(check, objects, { crds = [], cluster = [], apply, ...settings } = {}) {
  const helm = { name: "web", namespace: "default", helmMajor: 4, ...settings };
  const release = helm.stored ? "upgrade" : "install";
  const manifests = manifestsOf([...crds, ...objects]).map((manifest, index) => {
    const rendering = {
      root: "chart",
      helm,
      releases: [release],
      isFromCrds: index < crds.length,
      indexIn: { [release]: index },
    };
    const previous = helm.stored?.objects?.find(({ kind }) => kind === manifest.document.kind);
    const rendered = { ...manifest, rendering, previous };
    return helmRoleOf(rendered) === "resource"
      ? { ...rendered, document: withOwnership(manifest.document, helm) }
      : rendered;
  });
  const state = manifestsOf(cluster);
  const [applySet] = applySetsOf(manifests, state, apply);
  const unsent = admissionContextOf(applySet.unsent, state, undefined).submissions;
  return check({ ...admissionContextOf(applySet.manifests, state, undefined), release, unsent, apply }).map(
    ({ level, submission: { review }, message }) => `${level} ${review.subject.metadata.name}: ${message}`,
  );
}
