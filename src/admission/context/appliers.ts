// Which tool sends a manifest, and how.
import { argoSyncOptionsOf } from "../../apiserver/apply";
import { managersOf } from "../../apiserver/apply/field-sets";
import type { Applier } from "../../apiserver/apply/merge";
import { appliesServerSide } from "../../manifests/helm/roles";
import type { Manifest } from "../../manifests/manifest";
import type { ApplySettings } from "../../model/apply-settings";
import type { JsonObject } from "../../support/json";

/** The modes that can update an object. If the user names none, both are tried. */
export const ASSUMED_MODES = ["client-side", "server-side"] as const;

export type AssumedMode = (typeof ASSUMED_MODES)[number];

const ARGO_CD = "argocd-controller";

/** The field managers of the controllers that always force their conflicts. */
const FORCING: readonly string[] = [ARGO_CD, "kustomize-controller", "helm-controller"];

const ARGO_MODES = [
  ["Replace=true", "replace"],
  ["ServerSideApply=true", "server-side"],
  ["ServerSideApply=false", "client-side"],
] as const;

export function applierOf(
  { document, rendering }: Manifest,
  existing: JsonObject | undefined,
  settings: ApplySettings,
  assumed: AssumedMode,
): Applier {
  const named = (usual: string): Pick<Applier, "fieldManager" | "forcesConflicts"> => {
    const { fieldManager = usual, forceConflicts = FORCING.includes(fieldManager) } = settings;
    return { fieldManager, forcesConflicts: forceConflicts };
  };
  const options = argoSyncOptionsOf(document);
  const [, ofArgo] = ARGO_MODES.find(([option]) => options.includes(option)) ?? [];
  if (ofArgo) return { tool: "Argo CD", mode: ofArgo, fieldManager: ARGO_CD, forcesConflicts: true };
  if (rendering?.helm) {
    const mode = appliesServerSide(rendering.helm, settings.mode) ? "server-side" : "client-side";
    return { tool: "Helm", mode, ...named("helm") };
  }
  if (settings.mode) return { tool: "kubectl", mode: settings.mode, ...named("kubectl") };
  // Whoever has applied the object server-side is the most likely to do so again.
  const earlier = existing && managersOf(existing).find(({ applies, subresource }) => applies && subresource === "");
  return { tool: "kubectl", mode: assumed, ...named(earlier?.name ?? "kubectl"), isAssumed: true };
}
