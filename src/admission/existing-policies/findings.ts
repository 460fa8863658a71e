// Turns the verdict of a policy that the cluster already has into a finding.
import type { Verdict } from "../../apiserver/admission-policy/invocation";
import type { Enforcement } from "../../sdk";
import type { CheckFinding } from "../context";
import { type HookRequest, subjectText } from "../webhooks/requests";

export interface Enforcer {
  /** How messages name the policy. */
  readonly title: string;
  /** What a violation leads to. An audit is a dry run. */
  readonly action: Enforcement;
  readonly ignoresErrors?: boolean;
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

/** `doubt` says why a violation might not happen in the cluster. It is then unchecked, so that no denial is false. */
export function findingsOf(
  verdicts: readonly Verdict[],
  { title, action, ignoresErrors }: Enforcer,
  request: HookRequest,
  doubt: string | undefined,
): CheckFinding[] {
  const { submission, aboutPods, labelsPath } = request;
  const subject = subjectText(request);
  return verdicts
    .filter(({ is }) => !(ignoresErrors && is.endsWith("error")))
    .map(({ is, text, path, help }): CheckFinding => {
      const about = { submission, aboutPods, help, path: [...labelsPath.slice(0, -2), ...path] };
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
