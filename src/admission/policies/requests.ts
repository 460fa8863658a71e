// The forms that an object takes during admission (as written, as stored, as its Pod), and the stages that see each.
import { podPathOf } from "../../kubernetes/pods";
import { objectAt } from "../../kubernetes/review";
import type { Stage } from "../../model/finding";
import type { JsonObject } from "../../support/json";
import { effectiveGroups } from "../../apiserver/users";
import type { Submission, User } from "../context";

export interface ObjectForm {
  readonly stages: readonly Stage[];
  /** Whether the Pod template is replaced by the Pod that it creates. Only findings that are new are then reported. */
  readonly isOfPod?: boolean;
  documentOf(submission: Submission): JsonObject | undefined;
}

export interface PolicyInput {
  readonly form: ObjectForm;
  readonly document: JsonObject;
  /** The length of the path from the root of `document` to the manifest. */
  readonly depth: number;
}

const written = ({ manifest }: Submission): JsonObject => manifest.document;

const LATER_STAGES: readonly Stage[] = ["pod-security", "policy"];

const ONLY_WRITTEN: readonly ObjectForm[] = [{ stages: ["validation", ...LATER_STAGES], documentOf: written }];

/**
 * Policies of the validation stage see the object as written, so that they quote what the user wrote. Later stages see
 * it with its defaults. A workload's Pods get more defaults than its template does, so they are a form of their own.
 */
const DEFAULTED: readonly ObjectForm[] = [
  { stages: ["validation"], documentOf: written },
  { stages: LATER_STAGES, documentOf: ({ stored }) => stored },
];

// Pod Security treats a Pod like its template, unless the user who submits the template is exempt.
const WITH_PODS: readonly ObjectForm[] = [
  ...DEFAULTED,
  { stages: ["policy"], isOfPod: true, documentOf: withCreatedPod },
];
const WITH_USERS_PODS: readonly ObjectForm[] = [
  ...DEFAULTED,
  { stages: LATER_STAGES, isOfPod: true, documentOf: withCreatedPod },
];

export function formsOf(submission: Submission, user: User | undefined, useDefaults: boolean): readonly ObjectForm[] {
  if (!useDefaults || submission.review.subjectPath.length > 0) return ONLY_WRITTEN;
  if (!isWorkload(submission)) return DEFAULTED;
  return user ? WITH_USERS_PODS : WITH_PODS;
}

/** Wraps the object in an AdmissionReview from `user`, unless it already is one or a controller would submit it. */
export function policyInputOf(
  submission: Submission,
  form: ObjectForm,
  user: User | undefined,
): PolicyInput | undefined {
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
