import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unless } from "./suite";

/** The corpus lists its documents in verdicts.tsv, one a line below a header. None may go unjudged. */
export function unlessWholeCorpus(corpus: string, judged: number): string[] {
  const listed = readFileSync(join(corpus, "verdicts.tsv"), "utf8").trimEnd().split("\n").length - 1;
  return unless(judged === listed, `${judged} documents were judged, of ${listed}`);
}
