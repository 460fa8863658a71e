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
};

export function rewritten(original: string, { name, source }: Rewrite): string {
  return original.replace(new RegExp(`^(export )?function ${name}\\(.*?^}`, "ms"), () => source);
}
