import { normalize, sep } from "node:path";
import type { Selection } from "../../admission/selection";
import { libraryRoot } from "../../project/sources";
import type { ServerCheck } from "./evidence";
import { instanceName } from "../../model/link";
import type { Instance } from "./predictor";

/** The instances that only mirror a check of the API server's own, keyed by name. */
export function serverChecksOf({ instances, stages }: Selection): Map<string, ServerCheck> {
  return new Map(
    instances.flatMap((instance): [string, ServerCheck][] => {
      const stage = stages.get(instance.policy.id);
      const { where } = instance.params;
      if (stage === "validation") return [[instanceName(instance), "invalid"]];
      const followsLabels = stage === "pod-security" && (where === "enforced" || where === "warned");
      return followsLabels ? [[instanceName(instance), "pod security"]] : [];
    }),
  );
}

export function isFromLibrary({ policy }: Instance): boolean {
  return normalize(policy.span.file).startsWith(libraryRoot + sep);
}
