// What Helm does with each object of a chart.
import { type JsonObject, stringAt } from "../../support/json";
import { kindOf } from "../../kubernetes/inventory";
import type { HelmRelease, Manifest } from "../manifest";

/** A "resource" belongs to the release, a "hook" is created at its events, and a "crd" is from a crds/ folder. */
export type HelmRole = "resource" | "hook" | "crd";

/** Undefined for an object that no chart has rendered. */
export function helmRoleOf({ rendering, document }: Manifest): HelmRole | undefined {
  if (!rendering?.helm) return undefined;
  if (rendering.isFromCrds) return "crd";
  return hookEventsOf(document).length > 0 ? "hook" : "resource";
}

/** Such as "pre-install" and "test". */
export function hookEventsOf(document: JsonObject): string[] {
  return listIn(document, "helm.sh/hook");
}

export function hookWeightOf(document: JsonObject): number {
  const weight = stringAt(document, "metadata", "annotations", "helm.sh/hook-weight") ?? "";
  return /^[+-]?\d+$/.test(weight) ? Number(weight) : 0;
}

/** Whether Helm deletes a hook's object at this point. It never deletes a CRD. */
export function isHookDeleted(document: JsonObject, when: "before-hook-creation" | "hook-succeeded"): boolean {
  const policies = listIn(document, "helm.sh/hook-delete-policy");
  if (kindOf(document) === "apiextensions.k8s.io/CustomResourceDefinition") return false;
  return policies.length === 0 ? when === "before-hook-creation" : policies.includes(when);
}

/** Whether the object is in the cluster once the install is over. */
export function outlastsInstall(manifest: Manifest): boolean {
  const { document } = manifest;
  if (helmRoleOf(manifest) !== "hook") return true;
  return (
    hookEventsOf(document).some((event) => event.endsWith("-install")) && !isHookDeleted(document, "hook-succeeded")
  );
}

/** `mode` is what the user has said. Without server-side apply, Helm cannot create an object that exists. */
export function appliesServerSide({ helmMajor, stored }: HelmRelease, mode: string | undefined): boolean {
  return (mode ?? (helmMajor < 4 ? "client-side" : (stored?.applyMode ?? "server-side"))) === "server-side";
}

function listIn(document: JsonObject, annotation: string): string[] {
  const text = stringAt(document, "metadata", "annotations", annotation);
  return text?.split(",").map((item) => item.trim().toLowerCase()) ?? [];
}
