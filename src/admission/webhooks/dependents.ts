// What controllers create for a workload besides its Pods: a Deployment's ReplicaSet, a CronJob's Job, and claims.
import { JOB_LABELS } from "../../apiserver/defaults/assigned-fields";
import { podOf, podPathOf, replicasOf } from "../../kubernetes/pods";
import { metadataName, objectAt } from "../../kubernetes/review";
import { type JsonObject, type JsonPath, stringAt, valueAt } from "../../support/json";
import type { AdmissionContext } from "../context";
import { openChangesOf, unchanged } from "../context/mutation";
import { creationOf } from "../context/submissions";
import { countAt } from "../quota/amounts";
import { ephemeralClaims, statefulSetClaims } from "../quota/replicas";
import { type Dependent, type HookRequest, inDependent, requestsOf } from "./requests";

interface Planned extends Omit<Dependent, "owner"> {
  readonly object: JsonObject;
}

/** Stands for the part of a name that a controller chooses. */
const SUFFIX = "xxxxx";

const TEMPLATE_LABELS = ["spec", "template", "metadata", "labels"];
const REVISION_ANNOTATIONS = ["revision", "desired-replicas", "max-replicas"];

/** The requests that create the dependents of the object of `owner`. */
export function dependentRequestsOf(owner: HookRequest, context: AdmissionContext): HookRequest[] {
  const { submission, aboutPods, operation, subresource } = owner;
  if (aboutPods || operation === "DELETE" || subresource !== "") return [];
  const { kind } = submission.review;
  return [
    ...(kind === "apps/Deployment" ? [replicaSetOf(owner)] : []),
    ...(kind === "batch/CronJob" ? [jobOf(owner)] : []),
    ...newClaimsOf(owner, context),
    ...ephemeralClaimsOf(owner),
  ].flatMap((planned) => requestFor(planned, owner, context) ?? []);
}

/** All the requests that a submission causes: its own, its Pods', and those of its other dependents. */
export function allRequestsOf(submission: HookRequest["submission"], context: AdmissionContext): HookRequest[] {
  const requests = requestsOf(submission, context.after);
  return [...requests, ...dependentRequestsOf(requests[0], context)];
}

function requestFor(
  { object, ...rest }: Planned,
  owner: HookRequest,
  context: AdmissionContext,
): HookRequest | undefined {
  const dependent = { ...rest, owner };
  const metadata = { ...objectAt(object, "metadata"), namespace: owner.namespace ?? null };
  const created = creationOf({ ...object, metadata }, context);
  if (!created) return undefined;
  const open = openChangesOf(owner.submission, false).flatMap(({ title, path }) =>
    inDependent(path, dependent).map((one) => ({ title, path: one })),
  );
  const submission = open.length === 0 ? created : created.with({ ofObject: { ...unchanged(created.stored), open } });
  const [request] = requestsOf(submission, context.after);
  const [labels] = request.labels;
  const added = dependent.setByController.flatMap(([part, field, key]) =>
    part === "metadata" && field === "labels" ? String(key) : [],
  );
  return {
    ...request,
    dependent,
    name: request.name.includes(`-${SUFFIX}`) ? "" : request.name,
    labels: [{ ...labels, isUnknown: (key) => added.includes(key) || labels.isUnknown(key), addedLater: added }],
  };
}

function replicaSetOf(owner: HookRequest): Planned {
  const { stored } = owner.submission;
  const fields = ["replicas", "minReadySeconds", "selector", "template"];
  const metadata = {
    ...ownedBy(owner),
    labels: objectAt(stored, ...TEMPLATE_LABELS) ?? {},
    annotations: objectAt(stored, "metadata", "annotations") ?? {},
  };
  const spec = Object.fromEntries(fields.map((key) => [key, valueAt(stored, "spec", key) ?? null]));
  const hashed = [["metadata", "labels"], ["spec", "selector", "matchLabels"], TEMPLATE_LABELS];
  return {
    object: { apiVersion: "apps/v1", kind: "ReplicaSet", metadata, spec },
    createsPods: true,
    sources: [
      { path: ["metadata", "labels"], from: TEMPLATE_LABELS },
      ...[["metadata", "annotations"], ["spec"]].map((path) => ({ path, from: path })),
    ],
    setByController: [
      OWNER_UID,
      ...hashed.map((path) => [...path, "pod-template-hash"]),
      ...REVISION_ANNOTATIONS.map((key) => ["metadata", "annotations", `deployment.kubernetes.io/${key}`]),
      // In a rollout, the new ReplicaSet starts with as many replicas as the strategy allows.
      ...(owner.operation === "UPDATE" ? [["spec", "replicas"]] : []),
    ],
  };
}

function jobOf(owner: HookRequest): Planned {
  const path = ["spec", "jobTemplate"];
  const template = objectAt(owner.submission.stored, ...path) ?? {};
  const labels = [TEMPLATE_LABELS, ...(objectAt(template, "metadata", "labels") ? [] : [["metadata", "labels"]])];
  return {
    ...fromTemplate({ apiVersion: "batch/v1", kind: "Job" }, template, path, ownedBy(owner)),
    createsPods: true,
    setByController: [
      OWNER_UID,
      ["metadata", "annotations", "batch.kubernetes.io/cronjob-scheduled-timestamp"],
      ...labels.flatMap((one) => JOB_LABELS.map((key) => [...one, key])),
    ],
  };
}

const CLAIM = { apiVersion: "v1", kind: "PersistentVolumeClaim" };

/** Claims outlive their Pods, so an update creates them only for the replicas that it adds. */
function newClaimsOf({ submission, namespace }: HookRequest, { before }: AdmissionContext): Planned[] {
  const { stored, existing, review } = submission;
  const templates = statefulSetClaims(review.kind, stored);
  if (templates.length === 0) return [];
  const [had, wanted] = [existing ? replicasOf(existing, review.kind) : 0, replicasOf(stored, review.kind)];
  if (existing && wanted <= had) return [];
  const last = (countAt(stored, "spec", "ordinals", "start") ?? 0) + Math.max(wanted - 1, 0);
  return templates.flatMap(({ claim, path }) => {
    const name = `${metadataName(claim)}-${metadataName(stored)}-${last}`;
    if (before.get(CLAIM.kind, name, namespace)) return [];
    const labels = { ...objectAt(claim, "metadata", "labels"), ...objectAt(stored, "spec", "selector", "matchLabels") };
    return { ...fromTemplate(CLAIM, claim, path, { name, labels }), createsPods: false, setByController: [] };
  });
}

function ephemeralClaimsOf({ submission: { review, stored }, operation, name }: HookRequest): Planned[] {
  const podPath = podPathOf(review.kind);
  const isPod = review.kind === "Pod";
  if (!podPath || (isPod && operation !== "CREATE")) return [];
  const pod = podOf(stored, podPath);
  const podName = isPod && name !== "" ? name : generatedName(stored);
  return ephemeralClaims(pod).map(({ claim, path }) => ({
    ...fromTemplate(CLAIM, claim, [...podPath, ...path], {
      name: `${podName}-${stringAt(pod, ...path.slice(0, -2), "name") ?? ""}`,
    }),
    createsPods: false,
    setByController: [["metadata", "ownerReferences"]],
  }));
}

function fromTemplate(
  type: JsonObject,
  template: JsonObject,
  path: JsonPath,
  metadata: JsonObject,
): Pick<Planned, "object" | "sources"> {
  const { labels = null, annotations = null } = objectAt(template, "metadata") ?? {};
  return {
    object: { ...type, metadata: { labels, annotations, ...metadata }, spec: template.spec ?? {} },
    sources: [{ path: [], from: path }],
  };
}

const OWNER_UID = ["metadata", "ownerReferences", 0, "uid"];

function ownedBy({ submission: { stored, apiVersion = "" }, kindName, name }: HookRequest): JsonObject {
  const reference = { apiVersion, kind: kindName, name, controller: true, blockOwnerDeletion: true };
  return { name: generatedName(stored), ownerReferences: [reference] };
}

function generatedName(owner: JsonObject): string {
  return `${metadataName(owner)}-${SUFFIX}`;
}
