// What the tool prints when the server refuses the change of an immutable field.
import { pathText } from "../../../kubernetes/paths";
import type { JsonPath } from "../../../support/json";
import type { Submission } from "../../context";

/** By kind and path. The first match counts, and most kinds have the usual words. */
const WORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^(ConfigMap|Secret) (?!type)/, "field is immutable when `immutable` is set"],
  [/^PersistentVolume spec\.(?!volumeMode|nodeAffinity)/, "spec.persistentvolumesource is immutable after creation"],
  [/^PersistentVolumeClaim spec\.resources\.requests/, "Forbidden"],
  [/^PersistentVolumeClaim /, "spec is immutable after creation"],
  [/^Pod spec/, "pod updates may not change fields other than …"],
  [/^(Pod|PriorityClass|StorageClass) /, "Forbidden"],
  [/^Service spec\.(clusterIP|loadBalancerClass)/, "may not change once set"],
  [/^StatefulSet /, "updates to statefulset spec for fields other than … are forbidden"],
  [/^CustomResourceDefinition spec\.versions/, "must appear in spec.versions"],
  [/^(Cluster)?RoleBinding /, "cannot change roleRef"],
];

export function refusalHelp(path: JsonPath, { review: { kindName }, request: { applier } }: Submission): string {
  const [, wording = "field is immutable"] =
    WORDINGS.find(([place]) => place.test(`${kindName} ${pathText(path)}`)) ?? [];
  const printed = `${applier?.tool ?? "kubectl"} prints: … ${wording}`;
  return applier?.mode === "replace"
    ? `${printed}\nReplace=true sends the manifest without what the cluster has added, and deletes the old ${kindName} only together with Force=true.`
    : printed;
}
