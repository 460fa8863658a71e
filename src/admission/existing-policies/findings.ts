// Turns the verdict of a policy that the cluster already has into a finding.
import type { Verdict } from "../../apiserver/admission-policy/invocation";
import type { Enforcement } from "../../sdk";
import { groupedBy } from "../../support/grouping";
import type { CheckFinding } from "../context";
import { type HookRequest, placeOfField, subjectText } from "../webhooks/requests";

export interface Enforcer {
  /** How messages name the policy. */
  readonly title: string;
  /** What a violation leads to. An audit is a dry run. */
  readonly action: Enforcement;
  readonly ignoresErrors?: boolean;
}

/** What one policy says of one request. */
export interface Evaluation {
  readonly request: HookRequest;
  readonly enforcer: Enforcer;
  readonly verdicts: readonly Verdict[];
  /** Why a violation might not happen in the cluster. It is then unchecked, so that no denial is false. */
  readonly doubt?: string;
}

const VERBS: Readonly<Record<Enforcement, string>> = {
  deny: "deny",
  warn: "warn about",
  dryrun: "record a violation by",
};

/** The strictest of a binding's `validationActions`. */
export function actionOf(actions: readonly unknown[]): Enforcement {
  return actions.includes("Deny") ? "deny" : actions.includes("Warn") ? "warn" : "dryrun";
}

/** A ReplicaSet or a Job has its workload's template, so a policy that objects to the workload or its Pods is not repeated. */
export function findingsOf(evaluations: readonly Evaluation[]): CheckFinding[] {
  const all = evaluations
    .map((evaluation) => ({ ...evaluation, findings: findingsIn(evaluation) }))
    .filter(({ findings }) => findings.length > 0);
  const isDecided = (findings: readonly CheckFinding[]): boolean => findings.some(({ level }) => level !== "unchecked");
  return groupedBy(all, ({ findings }) => findings[0]?.submission).flatMap((ofObject) =>
    ofObject.flatMap(({ request, enforcer, findings }) => {
      const others = ofObject
        .filter((other) => request.dependent?.createsPods && !other.request.dependent)
        .filter((other) => other.enforcer.title === enforcer.title);
      return others.some((other) => isDecided(other.findings) || !isDecided(findings)) ? [] : findings;
    }),
  );
}

function findingsIn({
  request,
  enforcer: { title, action, ignoresErrors },
  verdicts,
  doubt,
}: Evaluation): CheckFinding[] {
  const subject = subjectText(request);
  return verdicts
    .filter(({ is }) => !(ignoresErrors && is.endsWith("error")))
    .map(({ is, text, path, help }): CheckFinding => {
      const about = { ...placeOfField(request, path), help };
      if (is === "undecided") {
        const message = `${title} was not decided for ${subject}, as ${text}; only the cluster knows its answer`;
        return { ...about, level: "unchecked", message, cause: { unknown: "webhook", subject: title } };
      }
      const level = is === "fatal error" ? "deny" : action;
      return doubt === undefined
        ? { ...about, level, message: `${title} would ${VERBS[level]} ${subject}: ${text}` }
        : { ...about, level: "unchecked", message: `${title} may ${VERBS[level]} ${subject}: ${text}; but ${doubt}` };
    });
}
