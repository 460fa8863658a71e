// What an object or a manifest shows about how it was, or will be, applied.
import { nonEmptyStringAt } from "../../kubernetes/review";
import { isJsonObject, type JsonObject, stringAt } from "../../support/json";

export const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** Whether an object was read from a cluster, and not written by hand or rendered. */
export function isLive(object: JsonObject): boolean {
  return ["uid", "resourceVersion", "creationTimestamp"].some(
    (key) => nonEmptyStringAt(object, "metadata", key) !== undefined,
  );
}

/** The manifest that kubectl recorded when it last applied the object. */
export function lastApplied(object: JsonObject): JsonObject | undefined {
  const text = stringAt(object, "metadata", "annotations", LAST_APPLIED);
  try {
    const manifest: unknown = JSON.parse(text ?? "null");
    return isJsonObject(manifest) ? manifest : undefined;
  } catch {
    return undefined;
  }
}

export function argoSyncOptionsOf(manifest: JsonObject): string[] {
  const options = stringAt(manifest, "metadata", "annotations", "argocd.argoproj.io/sync-options");
  return options?.split(",").map((option) => option.trim()) ?? [];
}

/** Whether the tool that deploys a manifest creates a new object instead of updating the existing one, in any mode. */
export function isRecreated(manifest: JsonObject): boolean {
  const annotation = (name: string): string => stringAt(manifest, "metadata", "annotations", name) ?? "";
  return (
    nonEmptyStringAt(manifest, "metadata", "name") === undefined ||
    annotation("helm.sh/hook") !== "" ||
    !["", "Skip"].includes(annotation("argocd.argoproj.io/hook")) ||
    annotation("kustomize.toolkit.fluxcd.io/force").toLowerCase() === "enabled"
  );
}
