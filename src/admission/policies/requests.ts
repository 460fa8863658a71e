// The forms in which the cluster meets an object, and the stages whose policies judge each.
import { podPathOf } from "../../kubernetes/pods";
import { objectAt } from "../../kubernetes/review";
import type { Stage } from "../../model/finding";
import type { JsonObject } from "../../support/json";
import { effectiveGroups } from "../../apiserver/users";
import type { Submission, User } from "../context";

export interface Form {
  readonly stages: readonly Stage[];
  /** It follows an earlier form, and adds only what the server's additions to a Pod bring about. */
  readonly isOfPod?: boolean;
  documentOf(submission: Submission): JsonObject | undefined;
}

export interface Hearing {
  readonly form: Form;
  readonly document: JsonObject;
  /** How deep in `document` the manifest is. */
  readonly depth: number;
}

const written = ({ manifest }: Submission): JsonObject => manifest.document;

const LATER_STAGES: readonly Stage[] = ["pod-security", "policy"];

const ONLY_WRITTEN: readonly Form[] = [{ stages: ["validation", ...LATER_STAGES], documentOf: written }];

/**
 * Field rules see the object as written, so that they quote what the user wrote. The others see it with its defaults,
 * and a workload's Pods get more of those than its template does.
 */
const DEFAULTED: readonly Form[] = [
  { stages: ["validation"], documentOf: written },
  { stages: LATER_STAGES, documentOf: ({ stored }) => stored },
];

// Pod Security says the same of a Pod as of its template, unless the user who sends the template is exempt.
const WITH_PODS: readonly Form[] = [...DEFAULTED, { stages: ["policy"], isOfPod: true, documentOf: withCreatedPod }];
const WITH_USERS_PODS: readonly Form[] = [
  ...DEFAULTED,
  { stages: LATER_STAGES, isOfPod: true, documentOf: withCreatedPod },
];

export function formsOf(submission: Submission, user: User | undefined, useDefaults: boolean): readonly Form[] {
  if (!useDefaults || submission.review.subjectPath.length > 0) return ONLY_WRITTEN;
  if (!isWorkload(submission)) return DEFAULTED;
  return user ? WITH_USERS_PODS : WITH_PODS;
}

/** A workload's Pods are requested by its controller, and an AdmissionReview names its own user. */
export function hearingOf(submission: Submission, form: Form, user: User | undefined): Hearing | undefined {
  const object = form.documentOf(submission);
  if (!object) return undefined;
  if (!user || form.isOfPod || submission.review.subjectPath.length > 0) return { form, document: object, depth: 0 };
  const groups = effectiveGroups(user.name, user.groups);
  const request = { operation: "CREATE", userInfo: { username: user.name, groups }, object };
  return { form, document: { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request }, depth: 2 };
}

export function isWorkload({ review }: Submission): boolean {
  return (podPathOf(review.kind)?.length ?? 0) > 0;
}

function withCreatedPod({ review, stored, pod }: Submission): JsonObject | undefined {
  return pod && withPod(stored, podPathOf(review.kind) ?? [], pod);
}

function withPod(object: JsonObject, [key, ...rest]: readonly string[], pod: JsonObject): JsonObject {
  if (key === undefined) return { ...object, spec: pod.spec ?? null };
  const part = objectAt(object, key);
  return part ? { ...object, [key]: withPod(part, rest, pod) } : object;
}
