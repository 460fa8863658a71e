import type { Applier } from "../../../apiserver/apply/merge";

export function prints({ tool }: Applier, text: string): string {
  return `${tool} prints: ${text}`;
}
