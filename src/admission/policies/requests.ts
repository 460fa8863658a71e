// The forms that an object takes during admission (as written, as stored, as its Pod), and the stages that see each.
import { withSameChanges } from "../../kubernetes/differences";
import { podPathOf } from "../../kubernetes/pods";
import { objectAt } from "../../kubernetes/review";
import type { Stage } from "../../model/finding";
import type { JsonObject, JsonPath } from "../../support/json";
import { effectiveGroups } from "../../apiserver/users";
import type { Submission, User } from "../context";

export interface ObjectForm {
  readonly stages: readonly Stage[];
  /**
   * Whether it is the Pod that a workload creates, in the place of the template or alone. Only findings that are new are
   * then reported.
   */
  readonly pod?: "in template" | "alone";
  /** Findings that are left out: "all" are also hidden in the later forms, and Pod Security's denials are left to them. */
  readonly omits?: "all" | "pod-security denials";
  /** Whether it is the manifest alone, even if that updates an object. */
  readonly isOfManifest?: boolean;
  documentOf(submission: Submission): JsonObject | undefined;
}

export interface PolicyInput {
  readonly form: ObjectForm;
  readonly document: JsonObject;
  /** The length of the path from the root of `document` to the manifest. */
  readonly depth: number;
  /** The path from the root of the manifest to `document`. */
  readonly prefix: JsonPath;
}

const LATER_STAGES: readonly Stage[] = ["pod-security", "policy"];

const ONLY_WRITTEN: readonly ObjectForm[] = [
  { stages: ["validation", ...LATER_STAGES], isOfManifest: true, documentOf: ({ manifest }) => manifest.document },
];

/** A mutated Pod may refer to what a built-in plugin has added, such as the volume of its token. */
const WRITTEN: ObjectForm = {
  stages: ["validation"],
  documentOf: ({ review, mutations }) =>
    (review.kind === "Pod" ? mutations?.ofObject?.object : undefined) ?? review.subject,
};
const STORED: ObjectForm = { stages: LATER_STAGES, documentOf: ({ stored }) => stored };
const CREATED_POD: ObjectForm = { stages: LATER_STAGES, pod: "in template", documentOf: withCreatedPod };

/**
 * Policies of the validation stage see the object as written, so that they quote what the user wrote. Later stages see
 * it with its defaults. A workload's Pods get more defaults than its template does, so they are a form of their own.
 */
const DEFAULTED: readonly ObjectForm[] = [WRITTEN, STORED];

// Pod Security treats a Pod like its template, unless its user is exempt, or an update leaves the template as it is.
const WITH_PODS: readonly ObjectForm[] = [...DEFAULTED, { ...CREATED_POD, stages: ["policy"] }];
const WITH_ALL_PODS: readonly ObjectForm[] = [...DEFAULTED, CREATED_POD];

/** A mutation may make a Pod invalid, or repair what Pod Security would refuse, without any change to the template. */
const WITH_MUTATED_PODS: readonly ObjectForm[] = [
  WRITTEN,
  { ...STORED, omits: "pod-security denials" },
  { stages: ["validation"], pod: "alone", omits: "all", documentOf: ({ mutations }) => mutations?.ofPod?.original },
  { stages: ["validation"], pod: "alone", documentOf: ({ pod }) => pod },
  CREATED_POD,
];

export function formsOf(submission: Submission, user: User | undefined, useDefaults: boolean): readonly ObjectForm[] {
  if (!useDefaults || submission.review.subjectPath.length > 0) return ONLY_WRITTEN;
  if (!isWorkload(submission)) return DEFAULTED;
  if (submission.mutations?.ofPod?.changes.length) return WITH_MUTATED_PODS;
  return (user ?? submission.request.merged) ? WITH_ALL_PODS : WITH_PODS;
}

/** Wraps an update, or a request of `user`, in an AdmissionReview. A controller's Pod is always new, and is not the user's. */
export function policyInputOf(
  submission: Submission,
  form: ObjectForm,
  user: User | undefined,
): PolicyInput | undefined {
  const object = form.documentOf(submission);
  if (!object) return undefined;
  const { kind, subjectPath } = submission.review;
  const prefix = form.pod === "alone" ? (podPathOf(kind) ?? []) : [];
  const oldObject = form.isOfManifest ? undefined : submission.request.merged?.old;
  if (!(user ?? oldObject) || form.pod || subjectPath.length > 0) return { form, document: object, depth: 0, prefix };
  const request = {
    ...(oldObject ? { operation: "UPDATE", oldObject } : { operation: "CREATE" }),
    ...(user && { userInfo: { username: user.name, groups: effectiveGroups(user.name, user.groups) } }),
    object,
  };
  return { form, document: { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request }, depth: 2, prefix };
}

export function isWorkload({ review }: Submission): boolean {
  return (podPathOf(review.kind)?.length ?? 0) > 0;
}

/** The template keeps its own metadata, apart from what a mutation has changed in the Pod's. */
function withCreatedPod({ review, stored, pod, mutations }: Submission): JsonObject | undefined {
  if (!pod) return undefined;
  const path = podPathOf(review.kind) ?? [];
  const [template, original] = [objectAt(stored, ...path), mutations?.ofPod?.original];
  const mutated = original ? withSameChanges(template, original, pod) : template;
  return withTemplate(stored, path, { ...mutated, spec: pod.spec ?? null });
}

function withTemplate(object: JsonObject, [key, ...rest]: readonly string[], template: JsonObject): JsonObject {
  if (key === undefined) return template;
  const part = objectAt(object, key);
  return part ? { ...object, [key]: withTemplate(part, rest, template) } : object;
}
