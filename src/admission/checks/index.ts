// The registry of built-in checks. They are enabled by id like policies, but only `gatewright check` runs them.
// A check's code is in ./ID/, its tests in test/admission/checks/ID/ and its page in docs/reference/checks/ID.md.
import type { Manifest } from "../../manifests";
import type { ApplySettings } from "../../model/apply-settings";
import type { Stage } from "../../model/finding";
import type { Exemption } from "../../model/scope";
import type { Enforcement } from "../../sdk";
import type { AnyCheck } from "../context";
import type { Phase } from "../phases";

export interface CheckDefinition {
  readonly id: string;
  /** When it runs, and so which changes to the object it sees. */
  readonly phase: Phase;
  /** Where reports list its findings. */
  readonly stage: Stage;
  /** What the check requires, in one sentence. */
  readonly description: string;
  /** What goes wrong in a cluster when that requirement is not met. */
  readonly why: string;
  /** Whether it passes on messages that others wrote, which may quote any value in any way. */
  readonly relaysMessages?: boolean;
  /** For a check that has no rules of its own, the kinds of the cluster's policies that it evaluates. */
  readonly policyKinds?: RegExp;
  /** For a check that is about few deploys, whether a summary counts it for this one. It runs in any case. */
  readonly appliesTo?: (manifests: readonly Manifest[], apply: ApplySettings | undefined) => boolean;
  /** Whether it warns of what a tool that the user has not named might do. */
  readonly guessesTool?: boolean;
  /** Schemas and snapshots are large, so a check's code is loaded only if the check is enabled. */
  load(): Promise<AnyCheck>;
}

/** A built-in check that the configuration enables, with the enforcement that its denials get. */
export interface CheckInstance {
  readonly check: CheckDefinition;
  readonly enforcement: Enforcement;
  readonly exemptions?: readonly Exemption[];
  /** Whether its warnings are reported as unchecked. */
  readonly mutesWarnings?: boolean;
}

/** Runs whenever `--as` names a user, even if the configuration does not enable it. */
export const AUTHORIZATION: CheckDefinition = {
  id: "server-rbac",
  phase: "authorize",
  stage: "authorization",
  description: "The user of --as may apply each object, and grants no permission that it lacks.",
  why: "Manifests that an administrator can apply may be refused when a pipeline's own account applies them.",
  load: async () => (await import("./server-rbac")).authorization,
};

export const ADMISSION_POLICIES = "server-admission-policies";

export const MUTATING_POLICIES = "server-mutating-policies";

export const WORKLOADS = "server-workloads";

function hasChart(manifests: readonly Manifest[]): boolean {
  return manifests.some(({ rendering }) => rendering?.helm);
}

export const BUILT_IN_CHECKS: readonly CheckDefinition[] = [
  AUTHORIZATION,
  {
    id: "server-helm",
    phase: "decode",
    stage: "validation",
    description: "Helm can store the release, and may take over or create each object of the chart.",
    why: "Helm has rules of its own, and stops an install or an upgrade that the API server would accept.",
    appliesTo: hasChart,
    load: async () => (await import("./server-helm")).helmRules,
  },
  {
    id: "server-order",
    phase: "decode",
    stage: "validation",
    description: "No object is created before the Namespace, CRD, ServiceAccount or other object that it needs.",
    why: "Such a deploy works in every cluster that it has been run in before, and fails in a new one.",
    appliesTo: (manifests, apply) => apply?.mode !== undefined || hasChart(manifests),
    guessesTool: true,
    load: async () => (await import("./server-order")).applyOrder,
  },
  {
    id: "server-api-version",
    phase: "decode",
    stage: "validation",
    description: "Each object has an API version and a kind that the server serves.",
    why: "A manifest for a removed API is refused as soon as the cluster is upgraded.",
    load: async () => (await import("./server-api-version")).apiVersions,
  },
  {
    id: "server-apply",
    phase: "decode",
    stage: "validation",
    description: "Each manifest can be sent, and merged into the existing object, in the way in which it is applied.",
    why: "A manifest that is valid by itself can be too large to record, or change a field that another manager owns.",
    appliesTo: (manifests, apply) => apply?.mode !== undefined || hasChart(manifests),
    load: async () => (await import("./server-apply")).applyFailures,
  },
  {
    id: "server-duplicate-key",
    phase: "decode",
    stage: "validation",
    description: "No mapping has a key twice.",
    why: "Some tools refuse such a manifest, and others silently drop the earlier value.",
    load: async () => (await import("./server-duplicate-key")).duplicateKeys,
  },
  {
    id: MUTATING_POLICIES,
    phase: "mutate",
    stage: "policy",
    description:
      "The cluster's MutatingAdmissionPolicies succeed on each object, and the other rules see their changes.",
    why: "A mutation may repair an object or break it, and the server refuses an object on which one fails.",
    relaysMessages: true,
    policyKinds: /^admissionregistration\.k8s\.io\/MutatingAdmissionPolicy$/,
    load: async () => (await import("./server-mutating-policies")).mutatingPolicies,
  },
  {
    id: "server-schema",
    phase: "validate",
    stage: "validation",
    description: "Built-in kinds have no unknown or missing field, and no value of the wrong type.",
    why: "A misspelt field is refused or silently dropped, depending on how the manifest is applied.",
    load: async () => (await import("./server-schema")).builtInSchemas,
  },
  {
    id: "server-custom-schema",
    phase: "validate",
    stage: "validation",
    description: "Custom resources meet the schema and the rules of their CRD.",
    why: "The server refuses a resource that breaks them, and drops the fields that the schema does not know.",
    relaysMessages: true,
    load: async () => (await import("./server-custom-schema")).customSchemas,
  },
  {
    id: "server-crd",
    phase: "validate",
    stage: "validation",
    description: "CustomResourceDefinitions are valid.",
    why: "When a definition is refused, so is every resource of its kind.",
    load: async () => (await import("./server-crd")).definitions,
  },
  {
    id: "server-cel",
    phase: "validate",
    stage: "validation",
    description:
      "The CEL of admission policies, webhook conditions and device selectors compiles on the server's version.",
    why: "The server compiles each expression when its object is applied, and refuses the whole object for one error.",
    load: async () => (await import("./server-cel")).compiledExpressions,
  },
  {
    id: "server-immutable",
    phase: "validate",
    stage: "validation",
    description: "An update changes no immutable field.",
    why: "Such a manifest installs without error, and is refused only where the object already exists.",
    load: async () => (await import("./server-immutable")).immutableFields,
  },
  {
    id: WORKLOADS,
    phase: "validate",
    stage: "validation",
    description:
      "The names and the metadata that a workload's controller gives to its Pods, claims and Jobs are valid.",
    why: "The server accepts such a workload and the deploy succeeds, but no Pod is ever created.",
    appliesTo: (manifests) => manifests.some(({ document: { kind } }) => kind === "StatefulSet" || kind === "CronJob"),
    load: async () => (await import("./server-workloads")).workloads,
  },
  {
    id: "server-references",
    phase: "admit",
    stage: "validation",
    description: "The Namespace, ServiceAccount and classes that an object names exist, and its node ports are free.",
    why: "The server refuses the object or, later and less visibly, its Pods.",
    load: async () => (await import("./server-references")).references,
  },
  {
    id: "server-lost-level",
    phase: "admit",
    stage: "pod-security",
    description: "A Namespace keeps the Pod Security level of the one that it replaces.",
    why: "Without its enforce label, a namespace accepts privileged Pods, and nothing says so.",
    load: async () => (await import("./server-lost-level")).lostEnforcement,
  },
  {
    id: ADMISSION_POLICIES,
    phase: "admit",
    stage: "policy",
    description: "Each object passes the ValidatingAdmissionPolicies that are bound in the cluster.",
    why: "The server refuses an object that one of them denies, or, later and less visibly, its Pods.",
    relaysMessages: true,
    policyKinds: /^admissionregistration\.k8s\.io\/ValidatingAdmissionPolicy$/,
    load: async () => (await import("./server-admission-policies")).admissionPolicies,
  },
  {
    id: "server-gatekeeper",
    phase: "admit",
    stage: "policy",
    description: "Each object passes the Gatekeeper Constraints that are in the cluster.",
    why: "Gatekeeper refuses an object that one of them denies, or, later and less visibly, its Pods.",
    relaysMessages: true,
    policyKinds: /^constraints\.gatekeeper\.sh\//,
    load: async () => (await import("./server-gatekeeper")).constraints,
  },
  {
    id: "server-kyverno",
    phase: "admit",
    stage: "policy",
    description: "Each object passes the CEL of the Kyverno policies that are in the cluster.",
    why: "Kyverno refuses an object that one of them denies, so a clean report must not seem to cover those that were not run.",
    relaysMessages: true,
    policyKinds: /^(policies\.)?kyverno\.io\/\w*Policy$/,
    load: async () => (await import("./server-kyverno")).kyvernoPolicies,
  },
  {
    id: "server-webhooks",
    phase: "admit",
    stage: "policy",
    description: "Names the webhooks and admission policies that would be called, or skipped.",
    why: "Their responses cannot be known offline, so a clean report must not seem to cover them.",
    load: async () => (await import("./server-webhooks")).webhooks,
  },
  {
    id: "server-webhook-lint",
    phase: "admit",
    stage: "policy",
    description: "Webhook configurations are valid, and match what they seem meant to.",
    why: "A webhook that matches too little enforces nothing, and one that matches too much can block its own repair.",
    load: async () => (await import("./server-webhook-lint")).webhookConfigurations,
  },
  {
    id: "server-limit-range",
    phase: "quota",
    stage: "quota",
    description: "Pods and claims keep within their namespace's LimitRanges.",
    why: "The server accepts a workload whose Pods break a LimitRange, and then refuses the Pods.",
    load: async () => (await import("./server-limit-range")).limitRanges,
  },
  {
    id: "server-quota",
    phase: "quota",
    stage: "quota",
    description: "The deploy fits its namespace's ResourceQuotas.",
    why: "The server accepts a workload whose Pods exceed a quota, and the rollout then stalls.",
    load: async () => (await import("./server-quota")).resourceQuotas,
  },
];

export const BUILT_IN_CHECK_IDS: readonly string[] = BUILT_IN_CHECKS.map(({ id }) => id);
