// Finds the patches that a kustomization has commented out, as Kubebuilder's does: "#- path: patches/webhook.yaml".

/** A key in a comment counts only if it is one of these, since prose may end in a colon too. */
const KEY = /^(\w+):|^#[# \t]*(resources|bases|patches\w*):/;
const COMMENTED_OUT_FILE = /^[ \t]*#[# \t]*- +(path: +)?([\w./-]+)\s*$/;

/** A commented-out resource is a whole object and is still checked, even if it is named like patch-job.yaml. */
export function commentedPatchesIn(text: string): string[] {
  let section = "";
  return text.split("\n").flatMap((line) => {
    const [, key, commentedKey] = KEY.exec(line) ?? [];
    section = key ?? commentedKey ?? section;
    const [, pathKey, file = ""] = COMMENTED_OUT_FILE.exec(line) ?? [];
    return /patch/i.test(file) && (pathKey !== undefined || section.startsWith("patches")) ? [file] : [];
  });
}
