// Findings that a team has accepted for now, so that only new ones fail.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { groupBy } from "../../support/grouping";
import { memoized } from "../../support/memo";
import { realPath, STANDARD_INPUT } from "../repository-paths";
import type { Report, Signature } from "../report";
import type { Finding } from "../../model/finding";
import { keyOf, signedFile, signer } from "../signature";
import { readBaseline, writeBaseline } from "./file";

/** What a run looked at. It says nothing of the entries for anything else. */
export interface Coverage {
  readonly paths: readonly string[];
  includesPolicy(id: string): boolean;
}

export interface Update {
  readonly report: Report;
  readonly added: number;
  readonly removed: number;
}

export class Baseline {
  /** Entries name their files from here. */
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

  /** A file that is there must be a baseline, so that no other is ever overwritten. */
  static readOrStart(file: string): Baseline {
    return existsSync(file) ? Baseline.read(file) : new Baseline(file, []);
  }

  /** The report with only its new findings. */
  apply(report: Report, coverage: Coverage): Report {
    const { fresh, accepted, stale } = this.compare(report, coverage);
    return { ...this.withoutOwnNote(report), findings: fresh, baseline: { file: this.file, accepted, stale } };
  }

  /** Accepts every finding, and drops the stale entries. The report must be of input that could all be read. */
  update(report: Report, coverage: Coverage): Update {
    const { fresh, stale } = this.compare(report, coverage);
    const dropped = new Set(stale);
    const kept = this.entries.filter((entry) => !dropped.has(entry));
    writeBaseline(this.file, [...kept, ...fresh.map(signer(report, this.folder))]);
    const baseline = { file: this.file, accepted: report.findings, stale: [] };
    return {
      report: { ...this.withoutOwnNote(report), findings: [], baseline },
      added: fresh.length,
      removed: stale.length,
    };
  }

  /** In a folder that is checked, the baseline is one more JSON file that is no manifest. */
  private withoutOwnNote(report: Report): Report {
    const own = realPath(this.file);
    return { ...report, skipped: report.skipped.filter(({ file }) => realPath(file) !== own) };
  }

  /** An entry stands for one finding: a second that is just like it is new. */
  private compare(report: Report, coverage: Coverage): { fresh: Finding[]; accepted: Finding[]; stale: Signature[] } {
    const sign = signer(report, this.folder);
    const unused: ReadonlyMap<string, Signature[]> = groupBy(this.entries, keyOf);
    const [fresh, accepted]: [Finding[], Finding[]] = [[], []];
    for (const finding of report.findings) (unused.get(keyOf(sign(finding)))?.pop() ? accepted : fresh).push(finding);

    // What could not be read may still have its findings.
    if (report.errors.length > 0) return { fresh, accepted, stale: [] };
    const wasChecked = this.checkedFiles(report, coverage);
    const stale = [...unused.values()]
      .flat()
      .filter((one) => coverage.includesPolicy(one.policy) && wasChecked(one.file));
    return { fresh, accepted, stale };
  }

  /** A file that is gone counts as checked. */
  private checkedFiles({ manifests }: Report, { paths }: Coverage): (file: string) => boolean {
    const origins = new Set(manifests.map(({ source, rendering }) => rendering?.root ?? source.name));
    const checked = new Set([...origins].map((origin) => signedFile(origin, this.folder)));
    const given = new Set(paths.map(realPath));
    const isGiven = (path: string): boolean => given.has(path) || (dirname(path) !== path && isGiven(dirname(path)));
    return memoized((file) => {
      const path = join(this.folder, file);
      return checked.has(file) || (file !== STANDARD_INPUT && (isGiven(path) || !existsSync(path)));
    });
  }
}
