// Finds what an earlier build left in the cluster. Applying a bundle removes nothing, and a stale object keeps enforcing.
import { groupAndKind } from "../../kubernetes/kinds";
import { metadataName } from "../../kubernetes/review";
import { type JsonObject, stringAt } from "../../support/json";
import type { Bundles } from "./bundles";
import {
  ADMISSION_POLICY,
  BINDING,
  type ClusterState,
  constraintKeyIn,
  isManagedBy,
  SYNC_SET,
  TEMPLATE,
} from "./cluster-state";
import { kindKeyOf } from "./fixtures";

/** The objects with our label that the bundles lack, as kubectl names them, in a safe order for deleting them. */
export function staleObjects(bundles: Bundles, { cluster, listed }: ClusterState): string[] {
  const { admissionPolicies, constraints, syncSet, project } = bundles;
  const built = new Set(
    [
      ...admissionPolicies.flatMap(({ policy, binding }) => [policy, binding]),
      ...constraints.flatMap(({ template, constraint }) => [template, constraint]),
      ...(syncSet ? [syncSet] : []),
    ].map(kubectlName),
  );
  const isManaged = (object: JsonObject): boolean => isManagedBy(bundles, object);
  const templates = cluster.list(TEMPLATE).filter(isManaged);
  // Deleting a template deletes its Constraints, and some may be the user's own.
  const mayBeInUse = (template: JsonObject): boolean =>
    !listed.has(constraintKeyIn(template)) || !cluster.list(constraintKeyIn(template)).every(isManaged);
  const isInstalledWhenOff = (template: JsonObject): boolean =>
    project.gatekeeper.templates === "all" &&
    !project.gatekeeper.library &&
    project.knownIds.includes(stringAt(template, "metadata", "annotations", "metadata.gatekeeper.sh/title") ?? "");
  return [
    ...[BINDING, ADMISSION_POLICY, ...templates.map(constraintKeyIn)].flatMap((key) => cluster.list(key)),
    ...templates.filter((template) => !mayBeInUse(template) && !isInstalledWhenOff(template)),
    ...cluster.list(SYNC_SET),
  ]
    .filter(isManaged)
    .map(kubectlName)
    .filter((name) => !built.has(name));
}

function kubectlName(object: JsonObject): string {
  const { group, kind } = groupAndKind(kindKeyOf(object));
  return `${kind.toLowerCase()}.${group}/${metadataName(object)}`;
}
