// Patches that a kustomization has only in a comment. Kubebuilder's scaffold has several: "#- path: patches/webhook.yaml".

/** A key in a comment counts only if it is one of these, since prose may end in a colon too. */
const KEY = /^(\w+):|^#[# \t]*(resources|bases|patches\w*):/;
const COMMENTED_OUT_FILE = /^[ \t]*#[# \t]*- +(path: +)?([\w./-]+)\s*$/;

/** A resource is a whole object and stays to be judged, even if it is called dispatcher.yaml or patch-job.yaml. */
export function idlePatchesIn(text: string): string[] {
  let section = "";
  return text.split("\n").flatMap((line) => {
    const [, key, idleKey] = KEY.exec(line) ?? [];
    section = key ?? idleKey ?? section;
    const [, pathKey, file = ""] = COMMENTED_OUT_FILE.exec(line) ?? [];
    return /patch/i.test(file) && (pathKey !== undefined || section.startsWith("patches")) ? [file] : [];
  });
}
