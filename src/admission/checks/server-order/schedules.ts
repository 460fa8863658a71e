// When Helm, kubectl and Argo CD create each object, and by when they need what it depends on.
import { podPathOf } from "../../../kubernetes/pods";
import { helmRoleOf } from "../../../manifests/helm/roles";
import type { ApplyMode } from "../../../model/apply-settings";
import { stringAt } from "../../../support/json";
import type { Submission } from "../../context";
import type { HelmCommand } from "../../context/helm-steps";
import type { Prerequisite } from "./prerequisites";

/** Times can be compared only within one tool's schedule. */
export interface Step {
  readonly createdAt: number;
  readonly deletedAt?: number;
  /** When the tool looks up the object's kind. */
  readonly mappedAt: number;
  /** When the tool stops to wait for the object's Pods. Until then, controllers and the kubelet keep trying. */
  readonly awaitedAt?: number;
  /** The event of a Helm hook. */
  readonly event?: string;
}

/** An object that the tool does not create has no step. */
export type Schedule = (submission: Submission) => readonly Step[];

export function isMet(
  { blocks }: Prerequisite,
  { review }: Submission,
  step: Step,
  providers: readonly Step[],
): boolean {
  const isImmediate = blocks === "creation" || (blocks === "pod-creation" && review.kind === "Pod");
  const deadline = blocks === "mapping" ? step.mappedAt : isImmediate ? step.createdAt : (step.awaitedAt ?? Infinity);
  return providers.some(({ createdAt, deletedAt = Infinity }) => createdAt < deadline && deletedAt > step.createdAt);
}

/** Helm looks up the kinds of all resources right after crds/, and that of a hook when it runs it. */
export function helmSchedule({ steps }: HelmCommand): Schedule {
  const afterCrds = steps.findIndex(({ submission }) => helmRoleOf(submission.manifest) !== "crd");
  const bySubmission = new Map<Submission, Step[]>();
  for (const [createdAt, { submission, event, deletedAt }] of steps.entries()) {
    const isAwaited = event !== undefined && ["Pod", "batch/Job"].includes(submission.review.kind);
    const mappedAt = helmRoleOf(submission.manifest) === "resource" ? afterCrds : createdAt;
    const step = { createdAt, deletedAt, mappedAt, event, awaitedAt: isAwaited ? createdAt : undefined };
    bySubmission.set(submission, [...(bySubmission.get(submission) ?? []), step]);
  }
  return (submission) => bySubmission.get(submission) ?? [];
}

/** `kubectl apply` looks up every kind before it sends anything. `kubectl create` takes one object at a time. */
export function kubectlSchedule(submissions: readonly Submission[], mode: ApplyMode | undefined): Schedule {
  const positions = new Map(submissions.map((submission, index) => [submission, index]));
  return (submission) => {
    const createdAt = positions.get(submission) ?? 0;
    return [{ createdAt, mappedAt: mode === "create" ? createdAt : 0 }];
  };
}

/** A phase comes before any wave of the next one. */
const PHASE_STARTS = new Map([
  ["PreSync", -(2 ** 40)],
  ["Sync", 0],
  ["PostSync", 2 ** 40],
]);

export function hasArgoOrder(submission: Submission): boolean {
  return argoAnnotation(submission, "hook") !== undefined || argoAnnotation(submission, "sync-wave") !== undefined;
}

/**
 * Argo CD waits until a wave is healthy. It sends a wave's workloads after the rest of it, and moves a Namespace or a
 * CRD ahead of the first object that needs it.
 */
export const argoSchedule: Schedule = (submission) => {
  const { kind } = submission.review;
  if (kind === "Namespace" || kind.endsWith("/CustomResourceDefinition"))
    return [{ createdAt: -Infinity, mappedAt: 0 }];
  const wave = parseInt(argoAnnotation(submission, "sync-wave") ?? "") || 0;
  return (argoAnnotation(submission, "hook") ?? "Sync").split(",").flatMap((phase) => {
    const start = PHASE_STARTS.get(phase.trim());
    if (start === undefined) return [];
    const createdAt = start + wave + (podPathOf(kind) ? 0.5 : 0);
    return { createdAt, mappedAt: createdAt, awaitedAt: kind === "batch/CronJob" ? undefined : createdAt };
  });
};

function argoAnnotation({ review }: Submission, name: string): string | undefined {
  return stringAt(review.subject, "metadata", "annotations", `argocd.argoproj.io/${name}`);
}
