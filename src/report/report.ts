import type { PolicyOutline } from "../model/policy";
import type { Manifest } from "../manifests/manifest";
import { withoutQuotedInput } from "../manifests/notes";
import type { CheckResult, Finding, BaseFinding } from "../model/finding";
import { Secrets } from "../manifests/secrets";

/** The mildest enforcement that fails a run. */
export type FailOn = "deny" | "warn";

/** What a report knows of a run beside its result. */
export interface Circumstances {
  readonly manifests: readonly Manifest[];
  readonly cluster: readonly Manifest[];
  readonly outlines: readonly Pick<PolicyOutline, "id" | "description" | "why" | "lookups">[];
  readonly failOn: FailOn;
}

/** What tells a finding from others, wherever in its file it is. */
export interface Signature {
  /** Or the folder of a chart or kustomization. It is written with "/". */
  readonly file: string;
  /** With its group: "apps/Deployment". */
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
  /** The findings that it holds. They are not among the report's own. */
  readonly accepted: readonly Finding[];
  /** Its entries that matched nothing, though their input was checked. */
  readonly stale: readonly Signature[];
}

/** What every format prints. No message in it holds a Secret's value. */
export interface Report extends CheckResult, Omit<Circumstances, "cluster"> {
  readonly secrets: Secrets;
  readonly baseline?: BaselineOutcome;
}

export function reportOf(result: CheckResult, circumstances: Partial<Circumstances> = {}): Report {
  const { manifests = [], cluster = [], outlines = [], failOn = "deny" } = circumstances;
  const hasRemarks = result.findings.length + result.unchecked.length + result.exempt.length > 0;
  const secrets = new Secrets(
    hasRemarks ? [...manifests, ...cluster].map(({ document }) => document) : [],
    new Set(outlines.filter(({ lookups }) => lookups.includes("Secret")).map(({ id }) => id)),
  );
  const discreet = <Seen extends BaseFinding>(seen: Seen): Seen => {
    const [message, help] = [secrets.hide(seen.message, seen), seen.help && secrets.hide(seen.help, seen)];
    const path = secrets.hideInPath(seen);
    const isSame = message === seen.message && help === seen.help && path === seen.path;
    return isSame ? seen : { ...seen, message, help, path };
  };
  return {
    ...result,
    findings: result.findings.map(discreet),
    unchecked: result.unchecked.map(discreet),
    exempt: result.exempt.map(discreet),
    errors: result.errors.map(withoutQuotedInput),
    ...{ manifests, outlines, failOn, secrets },
  };
}

export function fails({ enforcement }: Finding, { failOn }: Report): boolean {
  return enforcement === "deny" || enforcement === failOn;
}
