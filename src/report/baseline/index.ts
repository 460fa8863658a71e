// Findings that a team has accepted for now, so that only new ones fail.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLUSTER_SOURCE } from "../../manifests/manifest";
import { memoized } from "../../support/memo";
import { isPath, realPath } from "../repository-paths";
import type { Report, Signature } from "../report";
import type { Finding } from "../../model/finding";
import { signatureFileName } from "../signature";
import { readBaseline, writeBaseline } from "./file";
import { type Candidate, candidatesOf, matchEntries } from "./matching";

/** The paths and policies that a run checked. Entries for anything else are never stale. */
export interface RunCoverage {
  readonly paths: readonly string[];
  includesPolicy(id: string): boolean;
  /** Whether `--live` has read what runs in this namespace. */
  includesRunning?(namespace: string): boolean;
}

export interface BaselineUpdate {
  readonly report: Report;
  readonly added: number;
  readonly removed: number;
}

export class Baseline {
  /** The folder that the entries' file names are relative to. */
  private readonly folder: string;

  private constructor(
    private readonly file: string,
    private readonly entries: readonly Signature[],
  ) {
    this.folder = dirname(realPath(file));
  }

  static read(file: string): Baseline {
    return new Baseline(file, readBaseline(file));
  }

  /** An existing file must be a valid baseline, so that no other file is ever overwritten. */
  static readOrStart(file: string): Baseline {
    return existsSync(file) ? Baseline.read(file) : new Baseline(file, []);
  }

  get matchesByWording(): boolean {
    return this.entries.some(({ digest }) => digest === undefined);
  }

  /** The report with only its new findings. */
  apply(report: Report, coverage: RunCoverage): Report {
    const { candidates, matched, stale } = this.compare(report, coverage);
    const [fresh, accepted]: [Finding[], Finding[]] = [[], []];
    for (const candidate of candidates) (matched.has(candidate) ? accepted : fresh).push(candidate.finding);
    return { ...this.withoutOwnNote(report), findings: fresh, baseline: { file: this.file, accepted, stale } };
  }

  /** Writes each finding as it is today, and drops the stale entries. The report must have no unreadable input. */
  update(report: Report, coverage: RunCoverage): BaselineUpdate {
    const { candidates, matched, stale } = this.compare(report, coverage);
    const dropped = new Set([...stale, ...matched.values()]);
    const kept = this.entries.filter((entry) => !dropped.has(entry));
    writeBaseline(this.file, [...kept, ...candidates.map(({ signature }) => signature)]);
    const baseline = { file: this.file, accepted: report.findings, stale: [] };
    return {
      report: { ...this.withoutOwnNote(report), findings: [], baseline },
      added: candidates.length - matched.size,
      removed: stale.length,
    };
  }

  /** In a checked folder, the baseline itself would be listed as a skipped JSON file. */
  private withoutOwnNote(report: Report): Report {
    const own = realPath(this.file);
    return { ...report, skipped: report.skipped.filter(({ file }) => realPath(file) !== own) };
  }

  private compare(
    report: Report,
    coverage: RunCoverage,
  ): { candidates: Candidate[]; matched: Map<Candidate, Signature>; stale: Signature[] } {
    const candidates = candidatesOf(report, this.folder);
    const matched = matchEntries(candidates, this.entries);

    // An entry may belong to input that could not be read, so none is stale.
    if (report.errors.length > 0) return { candidates, matched, stale: [] };
    const wasChecked = this.checkedFiles(report, coverage);
    const wasRead = ({ file, namespace }: Signature): boolean =>
      file === CLUSTER_SOURCE.name ? coverage.includesRunning?.(namespace) === true : wasChecked(file);
    const used = new Set(matched.values());
    const stale = this.entries.filter((one) => !used.has(one) && coverage.includesPolicy(one.policy) && wasRead(one));
    return { candidates, matched, stale };
  }

  /** A deleted file counts as checked, so its entries are stale. */
  private checkedFiles({ manifests, excluded }: Report, { paths }: RunCoverage): (file: string) => boolean {
    const origins = new Set(manifests.map(({ source, rendering }) => rendering?.root ?? source.name));
    const checked = new Set([...origins].map((origin) => signatureFileName(origin, this.folder)));
    const given = new Set(paths.map(realPath));
    const leftOut = new Set(excluded.map(({ file }) => realPath(file)));
    const isGiven = (path: string): boolean =>
      !leftOut.has(path) && (given.has(path) || (dirname(path) !== path && isGiven(dirname(path))));
    return memoized((file) => {
      const path = join(this.folder, file);
      return checked.has(file) || (isPath(file) && (isGiven(path) || !existsSync(path)));
    });
  }
}
