// Whether a tool updates the object that exists, or deletes it and creates another.
import { argoSyncOptionsOf, isRecreated } from "../../apiserver/apply";
import { managersOf } from "../../apiserver/apply/field-sets";
import type { Applier } from "../../apiserver/apply/merge";
import { kindOf } from "../../kubernetes/inventory";
import { nonEmptyStringAt } from "../../kubernetes/review";
import { helmRoleOf, hookEventsOf, isHookDeleted } from "../../manifests/helm/roles";
import type { Manifest } from "../../manifests/manifest";
import type { JsonObject } from "../../support/json";

const KUBECTL_MANAGERS: readonly string[] = ["kubectl", "kubectl-client-side-apply"];

/** Argo CD replaces these with an update, as deleting one would delete all that it holds. */
const NEVER_REPLACED: readonly string[] = ["Namespace", "apiextensions.k8s.io/CustomResourceDefinition"];

export function isUpdatedInPlace(manifest: Manifest, existing: JsonObject, { tool, mode }: Applier): boolean {
  const { document } = manifest;
  if (nonEmptyStringAt(document, "metadata", "name") === undefined) return false;
  // Helm applies a hook server-side like any other object, unless it deletes the old one first.
  if (tool === "Helm" && helmRoleOf(manifest) === "hook")
    return mode === "server-side" && !isHookDeleted(document, "before-hook-creation");
  // A hook in the output of `helm template` means something to Argo CD, but nothing to kubectl.
  if (tool === "kubectl" && hookEventsOf(document).length > 0)
    return managersOf(existing).some(({ name, subresource }) => KUBECTL_MANAGERS.includes(name) && subresource === "");
  if (isRecreated(document)) return false;
  const canForce =
    mode === "replace" ? !NEVER_REPLACED.includes(kindOf(document)) : tool === "Helm" || mode !== "server-side";
  return !(canForce && argoSyncOptionsOf(document).includes("Force=true"));
}
