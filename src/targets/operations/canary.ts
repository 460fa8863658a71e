// A CronJob that regularly checks that the cluster rejects a manifest that one policy denies, and admits a valid one.
import { groupAndKind, pluralOf } from "../../kubernetes/kinds";
import { reviewOf } from "../../kubernetes/review";
import type { CanarySettings } from "../../model/canary-settings";
import { messagePrefix } from "../../model/link";
import type { JsonObject } from "../../support/json";

export type CanaryConfig = Readonly<Required<CanarySettings>>;

/** An object in the cluster that evaluates an instance. A linked one starts each message with the instance's name. */
interface Enforcer {
  readonly name: string;
  readonly isLinked: boolean;
}

/** Each is absent if the project has no such bundle. */
export interface Enforcers {
  readonly admissionPolicy?: Enforcer;
  readonly constraint?: Enforcer;
}

export interface Canary extends CanaryConfig, Enforcers {
  /** The name of the only instance that denies the object `denied`. */
  readonly instance: string;
  /** `allowed` and `denied` are of the same kind. */
  readonly allowed: JsonObject;
  readonly denied: JsonObject;
}

export const CANARY_NAME = "gatewright-canary";
export const MINUTES_BETWEEN_RUNS = 5;

const DEFAULT_IMAGE = "docker.io/alpine/kubectl:1.34.1";
const RBAC = "rbac.authorization.k8s.io";
const NOBODY = 65534;

export function canaryConfigOf({
  namespace = CANARY_NAME,
  image = DEFAULT_IMAGE,
  labels,
}: CanarySettings = {}): CanaryConfig {
  return { namespace, image, labels: { "app.kubernetes.io/name": CANARY_NAME, ...labels } };
}

export function canaryUser({ namespace }: CanaryConfig): string {
  return `system:serviceaccount:${namespace}:${CANARY_NAME}`;
}

export function canaryNamespace({ namespace, labels }: CanaryConfig): JsonObject {
  const metadata = { name: namespace, labels: { ...labels, "pod-security.kubernetes.io/enforce": "restricted" } };
  return { apiVersion: "v1", kind: "Namespace", metadata };
}

/**
 * In the order to apply them: the dry-run guard must exist before the RBAC permission that it restricts. They lack the
 * bundles' managed-by label, because pruning a bundle by that label would delete the guard and leave the permission.
 */
export function canaryObjects(canary: Canary): JsonObject[] {
  const { namespace, labels, denied } = canary;
  const metadata = { name: CANARY_NAME, namespace, labels };
  const { group, kind } = groupAndKind(reviewOf(denied)?.kind ?? "");
  const rule = { apiGroups: [group], resources: [pluralOf(kind)] };
  return [
    canaryNamespace(canary),
    ...dryRunGuard(canary, rule),
    { apiVersion: "v1", kind: "ServiceAccount", metadata, automountServiceAccountToken: false },
    { apiVersion: `${RBAC}/v1`, kind: "Role", metadata, rules: [{ ...rule, verbs: ["create"] }] },
    {
      apiVersion: `${RBAC}/v1`,
      kind: "RoleBinding",
      metadata,
      roleRef: { apiGroup: RBAC, kind: "Role", name: CANARY_NAME },
      subjects: [{ kind: "ServiceAccount", name: CANARY_NAME, namespace }],
    },
    { apiVersion: "batch/v1", kind: "CronJob", metadata, spec: cronJobSpec(canary) },
  ];
}

/** RBAC cannot allow a dry run without also allowing the real request, so this policy denies the real ones. */
function dryRunGuard(config: CanaryConfig, rule: JsonObject): JsonObject[] {
  const apiVersion = "admissionregistration.k8s.io/v1";
  // The name contains a dot, so it cannot clash with the name of an instance's policy.
  const metadata = { name: "dry-run-only.canary.gatewright", labels: config.labels };
  const spec = {
    failurePolicy: "Fail",
    matchConstraints: {
      namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": config.namespace } },
      resourceRules: [{ ...rule, apiVersions: ["*"], operations: ["CREATE"] }],
    },
    matchConditions: [{ name: "canary", expression: `request.userInfo.username == '${canaryUser(config)}'` }],
    validations: [
      {
        expression: "request.?dryRun.orValue(false)",
        message: "the canary may make dry runs only",
        reason: "Forbidden",
      },
    ],
  };
  const binding = { policyName: metadata.name, validationActions: ["Deny"] };
  return [
    { apiVersion, kind: "ValidatingAdmissionPolicy", metadata, spec },
    { apiVersion, kind: "ValidatingAdmissionPolicyBinding", metadata, spec: binding },
  ];
}

function cronJobSpec(canary: Canary): JsonObject {
  const { image, labels } = canary;
  const container = {
    name: "canary",
    image,
    command: ["sh", "-c", scriptOf(canary)],
    resources: { requests: { cpu: "50m", memory: "64Mi" }, limits: { cpu: "200m", memory: "128Mi" } },
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] }, readOnlyRootFilesystem: true },
    terminationMessagePolicy: "FallbackToLogsOnError",
  };
  const pod = {
    serviceAccountName: CANARY_NAME,
    automountServiceAccountToken: true,
    restartPolicy: "Never",
    securityContext: {
      runAsNonRoot: true,
      runAsUser: NOBODY,
      runAsGroup: NOBODY,
      seccompProfile: { type: "RuntimeDefault" },
    },
    containers: [container],
  };
  const job = { backoffLimit: 0, activeDeadlineSeconds: 120, template: { metadata: { labels }, spec: pod } };
  return {
    schedule: `*/${MINUTES_BETWEEN_RUNS} * * * *`,
    concurrencyPolicy: "Forbid",
    successfulJobsHistoryLimit: 1,
    failedJobsHistoryLimit: 3,
    jobTemplate: { metadata: { labels }, spec: job },
  };
}

/** The script accepts a rejection only if it names the instance, as a ValidatingAdmissionPolicy or a Constraint. */
function scriptOf(canary: Canary): string {
  const { instance, allowed, denied } = canary;
  return `allowed=${quoted(allowed)}
denied=${quoted(denied)}
try() { printf '%s\\n' "$1" | kubectl create --dry-run=server --validate=false --filename=- 2>&1; }
fail() { printf 'FAILED: %s\\n%s\\n' "$1" "$output"; exit 1; }
output=$(try "$allowed") || fail "the manifest that must pass was refused"
output=$(try "$denied") && fail "${instance} is not enforced: the manifest that it must deny was admitted"
case "\${output##*Error from server}" in
  ${denialPatterns(canary).join(" | ")})
    echo "${instance} is enforced" ;;
  *) fail "the manifest that ${instance} must deny was refused for another reason" ;;
esac
`;
}

/** Shell patterns. The space before a linked message's prefix keeps a longer name that ends the same from matching. */
function denialPatterns({ instance, admissionPolicy, constraint }: Canary): string[] {
  const prefix = ` ${messagePrefix({ policy: { id: instance } })}`;
  const byPolicy = ({ name, isLinked }: Enforcer): string =>
    `*"ValidatingAdmissionPolicy '${name}' with binding"*${isLinked ? `"${prefix}"*` : ""}`;
  const byConstraint = ({ name, isLinked }: Enforcer): string =>
    `*"denied the request:"*"[${name}]${isLinked ? prefix : " "}"*`;
  return [...(admissionPolicy ? [byPolicy(admissionPolicy)] : []), ...(constraint ? [byConstraint(constraint)] : [])];
}

/** Quotes JSON as one shell word. `$` is escaped because the kubelet would expand `$(NAME)`. */
function quoted(object: JsonObject): string {
  return `'${JSON.stringify(object).replaceAll("'", "\\u0027").replaceAll("$", "\\u0024")}'`;
}
