import { BUILT_IN_CHECKS } from "../admission/checks";
import type { PolicyOutline } from "../model/policy";
import type { Manifest } from "../manifests/manifest";
import { withoutQuotedInput } from "../manifests/notes";
import type { CheckResult, Finding, BaseFinding } from "../model/finding";
import { type InputEntry, totalsOf } from "../model/input-record";
import { Secrets } from "../manifests/secrets";

/** The mildest enforcement that fails a run. */
export type FailOn = "deny" | "warn";

/** How much a report says besides its findings: nothing that does not fail the run, each reason once, or everything. */
export type Detail = "quiet" | "folded" | "verbose";

const RELAYING_CHECKS = BUILT_IN_CHECKS.filter(({ relaysMessages }) => relaysMessages).map(({ id }) => id);

/** These evaluate policies that see stored objects and parameters, any of which may be a Secret. */
const OF_EXISTING_POLICIES = BUILT_IN_CHECKS.filter(({ policyKinds }) => policyKinds);

/** What a report needs to know about a run besides its result. */
export interface ReportContext {
  readonly manifests: readonly Manifest[];
  readonly cluster: readonly Manifest[];
  readonly outlines: readonly Pick<PolicyOutline, "id" | "description" | "why" | "lookups">[];
  /** The ids of the user's own policies. If it is not known, any policy may be one. */
  readonly ownIds?: ReadonlySet<string>;
  readonly failOn: FailOn;
  readonly failsOnUnchecked: boolean;
  readonly detail: Detail;
}

/** Identifies a finding independently of its line and column. */
export interface Signature {
  /** The file, or the folder of a chart or kustomization, with forward slashes. */
  readonly file: string;
  /** The kind with its group, such as "apps/Deployment". */
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
  readonly policy: string;
  readonly enforcement: string;
  readonly field: string;
  /** A digest of what the field holds. An entry from version 1 of the baseline has none. */
  readonly digest?: string;
  readonly message: string;
}

export interface BaselineOutcome {
  readonly file: string;
  /** The findings that the baseline accepts. They are not in the report's `findings`. */
  readonly accepted: readonly Finding[];
  /** The entries that matched no finding, although their input was checked. */
  readonly stale: readonly Signature[];
}

/** What every format prints. No message in it holds a Secret's value. */
export interface Report extends CheckResult, Omit<ReportContext, "cluster"> {
  readonly secrets: Secrets;
  readonly baseline?: BaselineOutcome;
}

export function reportOf(result: CheckResult, context: Partial<ReportContext> = {}): Report {
  const { manifests = [], cluster = [], outlines = [], ownIds } = context;
  const { failOn = "deny", failsOnUnchecked = false, detail = "folded" } = context;
  const hasFindings = result.findings.length + result.unchecked.length + result.exempt.length > 0;
  const secrets = new Secrets(
    hasFindings ? [...manifests, ...cluster].map(({ document }) => document) : [],
    new Set(
      [...OF_EXISTING_POLICIES, ...outlines.filter(({ lookups }) => lookups.includes("Secret"))].map(({ id }) => id),
    ),
    (id) => ownIds?.has(id) === false && !RELAYING_CHECKS.includes(id),
  );
  const redacted = <T extends BaseFinding>(finding: T): T => {
    const [message, help] = [
      secrets.hide(finding.message, finding),
      finding.help && secrets.hide(finding.help, finding),
    ];
    const path = secrets.hideInPath(finding);
    const isSame = message === finding.message && help === finding.help && path === finding.path;
    return isSame ? finding : { ...finding, message, help, path };
  };
  return {
    ...result,
    findings: result.findings.map(redacted),
    unchecked: result.unchecked.map(redacted),
    exempt: result.exempt.map(redacted),
    errors: result.errors.map(withoutQuotedInput),
    ...{ manifests, outlines, failOn, failsOnUnchecked, detail, secrets },
  };
}

/** The report of a run that ended before anything was checked. */
export function failureReport(inputs: readonly InputEntry[], context: Partial<ReportContext>): Report {
  const nothing = { findings: [], unchecked: [], exempt: [], idleExemptions: [], stages: [], policies: 0 };
  return reportOf({ ...nothing, ...totalsOf(inputs) }, context);
}

/** Whether `--fail-on unchecked` fails the run. */
export function failsAsUnchecked({ failsOnUnchecked, unchecked, skipped }: Report): boolean {
  return failsOnUnchecked && (unchecked.length > 0 || skipped.some(({ mayHideFindings }) => mayHideFindings));
}

export function fails({ enforcement }: Finding, { failOn }: Report): boolean {
  return enforcement === "deny" || enforcement === failOn;
}
