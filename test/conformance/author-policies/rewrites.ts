/** For a policy that is refused, the change that its diagnostic advises. The result must give the same findings. */
export interface Rewrite {
  readonly code: string;
  readonly file: string;
  /** The function that is replaced. */
  readonly name: string;
  readonly source: string;
}

export const REWRITES: Readonly<Record<string, Rewrite>> = {
  "argocd-application-guardrails": {
    code: "regex-dynamic",
    file: "argocd.ts",
    name: "globMatches",
    source: String.raw`
import { matchesPattern } from "gatewright";
export function globMatches(glob: string, text: string): boolean {
  const pattern = glob.replace(/[.+?^$()|[\]{}\\]/g, "\\$&").replace(/\*/g, ".*");
  return matchesPattern("^" + pattern + "$", text);
}`,
  },
  "external-secret-scope": {
    code: "general-fold",
    file: "policy.ts",
    name: "normalize",
    source: `
function normalize(path: string): string {
  const steps = path.split("/").filter((step) => step !== "" && step !== ".");
  const climbsOut = (later: string[]) => later.filter((step) => step === "..").length * 2 > later.length;
  const stays = (step: string, at: number) => step !== ".." && !steps.some((_, end) => climbsOut(steps.slice(at + 1, end + 1)));
  return steps.filter(stays).join("/") + "/";
}`,
  },
};

export function rewritten(original: string, { name, source }: Rewrite): string {
  return original.replace(new RegExp(`^(export )?function ${name}\\(.*?^}`, "ms"), () => source);
}
