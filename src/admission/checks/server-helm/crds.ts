// Helm never upgrades what is in crds/, so the cluster may keep a CRD that the chart has since changed.
import { isDeepStrictEqual } from "node:util";
import { withoutDescriptions } from "../../../apiserver/crd/descriptions";
import { arrayAt } from "../../../kubernetes/review";
import { helmRoleOf } from "../../../manifests/helm/roles";
import { type Json, type JsonObject, valueAt } from "../../../support/json";
import type { CheckFinding } from "../../context";
import type { HelmCommand } from "../../context/helm-steps";

export function crdFindings({ submissions, unsent, release }: HelmCommand): CheckFinding[] {
  const overwriting = release === "install" ? submissions.filter(({ manifest }) => helmRoleOf(manifest) === "crd") : [];
  return [...unsent, ...overwriting].flatMap((submission): CheckFinding[] => {
    const { existing, review } = submission;
    if (!existing || isDeepStrictEqual(schemasIn(existing), schemasIn(review.subject))) return [];
    const outcome = unsent.includes(submission)
      ? "Helm leaves it as it is, so resources are checked against the cluster's"
      : "only helm install would replace it, not helm upgrade";
    const message = `the cluster's CRD has other versions or schemas than this one in crds/, and ${outcome}; apply it first with kubectl apply --server-side`;
    return [{ submission, level: "warn", path: ["spec", "versions"], message }];
  });
}

function schemasIn(definition: JsonObject): (Json | undefined)[][] {
  return arrayAt(definition, "spec", "versions").map((version) => [
    valueAt(version, "name"),
    valueAt(version, "served"),
    withoutDescriptions(valueAt(version, "schema", "openAPIV3Schema") ?? null),
  ]);
}
