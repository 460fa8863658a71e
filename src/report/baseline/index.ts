// Findings that a team has accepted for now, so that only new ones fail.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { groupBy } from "../../support/grouping";
import { memoized } from "../../support/memo";
import { realPath, STANDARD_INPUT } from "../repository-paths";
import type { Report, Signature } from "../report";
import type { Finding } from "../../model/finding";
import { signatureKey, signatureFileName, signatureFactory } from "../signature";
import { readBaseline, writeBaseline } from "./file";

/** The paths and policies that a run checked. Entries for anything else are never stale. */
export interface RunCoverage {
  readonly paths: readonly string[];
  includesPolicy(id: string): boolean;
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

  /** The report with only its new findings. */
  apply(report: Report, coverage: RunCoverage): Report {
    const { fresh, accepted, stale } = this.compare(report, coverage);
    return { ...this.withoutOwnNote(report), findings: fresh, baseline: { file: this.file, accepted, stale } };
  }

  /** Accepts every finding and drops the stale entries. The report must have no unreadable input. */
  update(report: Report, coverage: RunCoverage): BaselineUpdate {
    const { fresh, stale } = this.compare(report, coverage);
    const dropped = new Set(stale);
    const kept = this.entries.filter((entry) => !dropped.has(entry));
    writeBaseline(this.file, [...kept, ...fresh.map(signatureFactory(report, this.folder))]);
    const baseline = { file: this.file, accepted: report.findings, stale: [] };
    return {
      report: { ...this.withoutOwnNote(report), findings: [], baseline },
      added: fresh.length,
      removed: stale.length,
    };
  }

  /** In a checked folder, the baseline itself would be listed as a skipped JSON file. */
  private withoutOwnNote(report: Report): Report {
    const own = realPath(this.file);
    return { ...report, skipped: report.skipped.filter(({ file }) => realPath(file) !== own) };
  }

  /** An entry matches only one finding, so a second identical finding is new. */
  private compare(
    report: Report,
    coverage: RunCoverage,
  ): { fresh: Finding[]; accepted: Finding[]; stale: Signature[] } {
    const sign = signatureFactory(report, this.folder);
    const unused: ReadonlyMap<string, Signature[]> = groupBy(this.entries, signatureKey);
    const [fresh, accepted]: [Finding[], Finding[]] = [[], []];
    for (const finding of report.findings)
      (unused.get(signatureKey(sign(finding)))?.pop() ? accepted : fresh).push(finding);

    // An entry may belong to input that could not be read, so none is stale.
    if (report.errors.length > 0) return { fresh, accepted, stale: [] };
    const wasChecked = this.checkedFiles(report, coverage);
    const stale = [...unused.values()]
      .flat()
      .filter((one) => coverage.includesPolicy(one.policy) && wasChecked(one.file));
    return { fresh, accepted, stale };
  }

  /** A deleted file counts as checked, so its entries are stale. */
  private checkedFiles({ manifests }: Report, { paths }: RunCoverage): (file: string) => boolean {
    const origins = new Set(manifests.map(({ source, rendering }) => rendering?.root ?? source.name));
    const checked = new Set([...origins].map((origin) => signatureFileName(origin, this.folder)));
    const given = new Set(paths.map(realPath));
    const isGiven = (path: string): boolean => given.has(path) || (dirname(path) !== path && isGiven(dirname(path)));
    return memoized((file) => {
      const path = join(this.folder, file);
      return checked.has(file) || (file !== STANDARD_INPUT && (isGiven(path) || !existsSync(path)));
    });
  }
}
