import type { PolicyOutline } from "../model/policy";
import type { Manifest } from "../manifests/manifest";
import { withoutQuotedInput } from "../manifests/notes";
import type { CheckResult, Finding, BaseFinding } from "../model/finding";
import { Secrets } from "../manifests/secrets";

/** The mildest enforcement that fails a run. */
export type FailOn = "deny" | "warn";

/** What a report needs to know about a run besides its result. */
export interface ReportContext {
  readonly manifests: readonly Manifest[];
  readonly cluster: readonly Manifest[];
  readonly outlines: readonly Pick<PolicyOutline, "id" | "description" | "why" | "lookups">[];
  readonly failOn: FailOn;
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
  const { manifests = [], cluster = [], outlines = [], failOn = "deny" } = context;
  const hasFindings = result.findings.length + result.unchecked.length + result.exempt.length > 0;
  const secrets = new Secrets(
    hasFindings ? [...manifests, ...cluster].map(({ document }) => document) : [],
    new Set(outlines.filter(({ lookups }) => lookups.includes("Secret")).map(({ id }) => id)),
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
    ...{ manifests, outlines, failOn, secrets },
  };
}

export function fails({ enforcement }: Finding, { failOn }: Report): boolean {
  return enforcement === "deny" || enforcement === failOn;
}
