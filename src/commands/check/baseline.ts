import { AUTHORIZATION } from "../../admission/checks";
import type { Selection } from "../../admission/selection";
import type { SelectorOptions } from "../../project/selection";
import { Baseline } from "../../report/baseline";
import type { Report } from "../../report/report";
import { UserError } from "../../support/errors";
import { counted } from "../../support/wording";
import { tell } from "../shared/terminal";
import type { ClusterOptions } from "./cluster";

const BY_WORDING =
  "has entries of version 1, which match by wording and so miss a changed value; run with --update-baseline to migrate them";

export interface BaselineOptions {
  readonly baseline?: string;
  readonly updateBaseline?: boolean;
}

/** Reads the baseline first, so that a damaged one fails early. Returns a function that removes accepted findings. */
export function openBaseline(
  paths: readonly string[],
  { baseline: file, updateBaseline, only, as, live, namespace }: BaselineOptions & SelectorOptions & ClusterOptions,
): (report: Report, selection: Selection) => Report {
  if (file === undefined) throw new UserError("--update-baseline needs --baseline FILE");
  if (file === "") throw new UserError("--baseline needs the name of a file");
  const baseline = updateBaseline ? Baseline.readOrStart(file) : Baseline.read(file);

  return (report, { instances, checks }) => {
    const enabledIds = new Set([...instances.map(({ policy }) => policy.id), ...checks.map(({ check }) => check.id)]);
    // Entries for a policy that `--only` leaves out are kept. Those for one that the configuration leaves out are
    // stale.
    const includesPolicy = (id: string): boolean =>
      id === AUTHORIZATION.id ? as !== undefined : only === undefined || enabledIds.has(id);
    const includesRunning = (where: string): boolean => live === true && (namespace ?? where) === where;
    const coverage = { paths, includesPolicy, includesRunning };
    if (!updateBaseline) {
      if (baseline.matchesByWording) tell(`note: ${file} ${BY_WORDING}`);
      return baseline.apply(report, coverage);
    }
    if (report.errors.length > 0) {
      tell(`note: ${file} is not updated, because some input could not be read`);
      return baseline.apply(report, coverage);
    }
    const { report: updated, added, removed } = baseline.update(report, coverage);
    tell(`Updated ${file}: ${counted(added, "entry", "entries")} added, ${removed} removed.`);
    return updated;
  };
}
