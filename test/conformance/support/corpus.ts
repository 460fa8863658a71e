import { readFileSync } from "node:fs";
import { join } from "node:path";
import { corpus } from "../../support/public-data";

/** One document of the corpus, with the verdicts that a real API server gave it. */
export interface RecordedVerdicts {
  /** An absolute path. */
  readonly file: string;
  readonly kind: string;
  /** Empty for an object that has a generateName. */
  readonly name: string;
  /** "accepted" or "refused". */
  readonly verdict: string;
  /** For each Pod Security level, "pass" or "fail". Empty if the document has no Pod. */
  readonly baseline: string;
  readonly restricted: string;
}

export function recordedVerdicts(): RecordedVerdicts[] {
  const [, ...rows] = readFileSync(join(corpus, "verdicts.tsv"), "utf8").trimEnd().split("\n");
  return rows.map((row) => {
    const [file = "", , kind = "", name = "", verdict = "", baseline = "", restricted = ""] = row.split("\t");
    return { file: join(corpus, file), kind, name, verdict, baseline, restricted };
  });
}
