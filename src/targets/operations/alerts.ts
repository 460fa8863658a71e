// Prometheus alerting rules. docs/guide/operations.md says which component exports each metric.
import type { JsonObject } from "../../support/json";
import { admissionName } from "../vap";
import { type Canary, CANARY_NAME, MINUTES_BETWEEN_RUNS } from "./canary";

const WINDOW_IN_MINUTES = 10;
const WINDOW = `${WINDOW_IN_MINUTES}m`;
/** No metric tells apart the policies that are linked into one object. */
const WHICH_POLICY = "The message of each denial, in the audit log, names the policy.";
const POLICY_CHECKS = "apiserver_validating_admission_policy_check_total";

export function alertRules(canary: Canary | undefined): JsonObject {
  return {
    groups: [
      {
        name: "gatewright",
        rules: [...denials(canary), ...webhookFailures(), ...(canary ? [canaryFailure(canary)] : [])],
      },
    ],
  };
}

function denials(canary: Canary | undefined): JsonObject[] {
  const ours = `enforcement_action="deny",policy=~"${admissionName({ policy: { id: ".+" } })}"`;
  const tried = canary?.admissionPolicy?.name;
  // The metric counts dry runs, so allow for the canary's own denials and for the extrapolation of `increase`.
  const ofCanary = WINDOW_IN_MINUTES / MINUTES_BETWEEN_RUNS + 2;
  const byPolicy =
    tried === undefined
      ? rises(`${POLICY_CHECKS}{${ours}}`, "policy")
      : `${rises(`${POLICY_CHECKS}{${ours},policy!="${tried}"}`, "policy")}\nor sum by (policy) (increase(${POLICY_CHECKS}{enforcement_action="deny",policy="${tried}"}[${WINDOW}])) > ${ofCanary}`;
  return [
    alertRule(
      "GatewrightPolicyDenials",
      "warning",
      byPolicy,
      `{{ $labels.policy }} is denying requests. ${WHICH_POLICY}`,
    ),
    alertRule(
      "GatewrightGatekeeperDenials",
      "warning",
      rises(
        'gatekeeper_validation_request_count_total{admission_status="deny",admission_dryrun="false"}',
        "admission_status",
      ),
      `Gatekeeper is denying requests. ${WHICH_POLICY}`,
    ),
    alertRule(
      "GatewrightPodSecurityDenials",
      "warning",
      rises('pod_security_evaluations_total{decision="deny",mode="enforce"}', "policy_level"),
      "Pod Security is refusing Pods at the level {{ $labels.policy_level }}.",
    ),
  ];
}

function webhookFailures(): JsonObject[] {
  return [
    alertRule(
      "GatewrightWebhookFailing",
      "critical",
      rises('apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error"}', "name"),
      "Calls to the webhook {{ $labels.name }} fail, so requests are refused.",
    ),
    alertRule(
      "GatewrightWebhookFailingOpen",
      "critical",
      rises("apiserver_admission_webhook_fail_open_count", "name"),
      "Calls to the webhook {{ $labels.name }} fail, so requests are admitted unchecked.",
    ),
  ];
}

/** Alerts on the age of the last success, so that a deleted, suspended or unscheduled canary counts as failing. */
function canaryFailure({ namespace, instance }: Canary): JsonObject {
  const success = `kube_cronjob_status_last_successful_time{namespace="${namespace}",cronjob="${CANARY_NAME}"}`;
  const expr = `time() - ${success} > ${MINUTES_BETWEEN_RUNS * 2 * 60}\nor absent(${success})`;
  const summary = `The canary no longer shows that ${instance} is enforced. Read its log in the namespace ${namespace}.`;
  return { ...alertRule("GatewrightCanaryFailing", "critical", expr, summary), for: WINDOW };
}

/** A series first appears with its first event, which `increase` alone would miss. */
function rises(counter: string, label: string): string {
  const [grown, appeared] = [
    `increase(${counter}[${WINDOW}]) > 0`,
    `${counter} > 0 unless ${counter} offset ${WINDOW}`,
  ];
  return `sum by (${label}) (\n  ${grown}\n  or (${appeared})\n)`;
}

function alertRule(alert: string, severity: string, expr: string, summary: string): JsonObject {
  return { alert, expr, labels: { severity }, annotations: { summary } };
}
