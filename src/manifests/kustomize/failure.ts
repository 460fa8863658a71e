import type { InputNote } from "../manifest";
import type { Kustomization } from "./kustomization";

export function failureNote(stderr: string, root: Kustomization): InputNote {
  return { file: root.source.name, reason: `kustomize cannot build it: ${stderr.replace(/\s+/g, " ").trim()}` };
}
