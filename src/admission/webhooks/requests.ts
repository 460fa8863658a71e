// The admission requests that a submission causes, with the attributes that webhook matching reads.
import { type JsonObject, type JsonPath, stringAt } from "../../support/json";
import type { GroupVersion, RuleAttributes } from "../../apiserver/admission-policy/rules";
import { JOB_LABELS } from "../../apiserver/defaults/assigned-fields";
import { builtInKind, groupAndKind } from "../../kubernetes/kinds";
import { startsWithPath } from "../../kubernetes/paths";
import { podPathOf } from "../../kubernetes/pods";
import { arrayAt, objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import type { Cluster } from "../../kubernetes/cluster";
import type { CheckFinding, Submission } from "../context";
import { isPlain, mergeTargetOf } from "../context/applying";
import { openChangesOf } from "../context/mutation";

export interface Labels {
  readonly known: JsonObject;
  /** Whether only the cluster knows if this label is present, or what its value is. */
  isUnknown(key: string): boolean;
  /** The labels that a controller adds to the Pods that it creates. */
  readonly addedLater: readonly string[];
}

export interface HookRequest extends RuleAttributes {
  readonly submission: Submission;
  /** Whether this is the request for a Pod that the submitted workload would create. */
  readonly aboutPods: boolean;
  readonly kindName: string;
  /** The object's labels, followed in an update by its old labels. */
  readonly labels: readonly [Labels, ...Labels[]];
  readonly labelsPath: JsonPath;
  /** Undefined where no namespaceSelector applies. */
  readonly namespaceLabels: Labels | undefined;
  /** Set if a controller makes this request for a workload, and it is not for a Pod. `submission` is then in no manifest. */
  readonly dependent?: Dependent;
}

export interface Dependent {
  readonly owner: HookRequest;
  /** Whether it stands between the workload and its Pods, and so has the same template. */
  readonly createsPods: boolean;
  /** The parts that are copied from the owner. */
  readonly sources: readonly { readonly path: JsonPath; readonly from: JsonPath }[];
  readonly setByController: readonly JsonPath[];
}

export const NAME_LABEL = "kubernetes.io/metadata.name";

const CONTROLLERS_LABELS: Readonly<Record<string, readonly string[]>> = {
  "apps/Deployment": ["pod-template-hash"],
  "apps/DaemonSet": ["controller-revision-hash", "pod-template-generation"],
  "apps/StatefulSet": [
    "controller-revision-hash",
    "statefulset.kubernetes.io/pod-name",
    "apps.kubernetes.io/pod-index",
  ],
  "batch/Job": [...JOB_LABELS, "batch.kubernetes.io/job-completion-index"],
  "batch/CronJob": [...JOB_LABELS, "batch.kubernetes.io/job-completion-index"],
};

const EVENT_VERSIONS = ["", "events.k8s.io"].map((group) => ({ group, version: "v1" }));
/** The built-in kinds that a default server serves in more than one group or version. */
const BUILT_IN_EQUIVALENTS: Readonly<Record<string, readonly GroupVersion[]>> = {
  Event: EVENT_VERSIONS,
  "events.k8s.io/Event": EVENT_VERSIONS,
  "autoscaling/HorizontalPodAutoscaler": ["v1", "v2"].map((version) => ({ group: "autoscaling", version })),
};

export function requestsOf(submission: Submission, cluster: Cluster): [HookRequest, ...HookRequest[]] {
  const own = ownRequest(submission, cluster);
  const { review, pod } = submission;
  const template = podPathOf(review.kind) ?? [];
  if (!pod || template.length === 0 || own.operation === "DELETE" || own.subresource !== "") return [own];
  const added = CONTROLLERS_LABELS[review.kind] ?? [];
  const mayChange = openLabelTest(submission, true);
  const podRequest: HookRequest = {
    ...own,
    aboutPods: true,
    kindName: "Pod",
    operation: "CREATE",
    group: "",
    version: "v1",
    resource: "pods",
    equivalents: [],
    name: review.kind === "apps/StatefulSet" ? `${own.name}-0` : "",
    labels: [{ ...labelsOf(pod), isUnknown: (key) => added.includes(key) || mayChange(key), addedLater: added }],
    labelsPath: [...template, "metadata", "labels"],
  };
  return [own, podRequest];
}

export function subjectText({ aboutPods, kindName, dependent }: HookRequest): string {
  if (dependent) return `the ${kindName} of this ${dependent.owner.kindName}`;
  return aboutPods ? "the Pods" : `this ${kindName}`;
}

/** Where a finding about a field of the request's object belongs. */
export function placeOfField(
  { submission, aboutPods, labelsPath, dependent }: HookRequest,
  field: JsonPath,
): Pick<CheckFinding, "submission" | "aboutPods" | "path"> {
  if (!dependent) return { submission, aboutPods, path: [...labelsPath.slice(0, -2), ...field] };
  const { owner, sources } = dependent;
  const source = sources.find(({ path }) => startsWithPath(field, path));
  const path = source ? [...source.from, ...field.slice(source.path.length)] : [];
  return { submission: owner.submission, aboutPods: owner.submission.review.kind !== "Pod", path };
}

/** The fields of a dependent that come from this field of its owner. */
export function inDependent(field: JsonPath, { sources }: Dependent): JsonPath[] {
  return sources.flatMap(({ path, from }) => {
    if (startsWithPath(from, field)) return path.length === 0 ? [["metadata"], ["spec"]] : [path];
    return startsWithPath(field, from) ? [[...path, ...field.slice(from.length)]] : [];
  });
}

function ownRequest(submission: Submission, cluster: Cluster): HookRequest {
  const { review, stored, namespace } = submission;
  const existing = isPlain(submission) ? mergeTargetOf(submission) : submission.existing;
  const { group, plural } = cluster.resourceOf(review.kind);
  const isNamespace = review.kind === "Namespace";
  const name = stringAt(stored, "metadata", "name") ?? "";
  const read = (object: JsonObject): Labels => (isNamespace ? namespaceLabels(name, object) : labelsOf(object));
  // An AdmissionReview names the requested resource, which may differ from the kind it carries, such as a Scale.
  const requested = objectAt(review.request, "resource");
  const version = (stringAt(stored, "apiVersion") ?? stringAt(review.request, "kind", "version"))?.split("/").at(-1);
  const labels = { ...read(stored), isUnknown: openLabelTest(submission, false) };
  const parentLabels =
    namespace === undefined ? undefined : namespaceLabels(namespace, cluster.get("Namespace", namespace));
  return {
    submission,
    aboutPods: false,
    kindName: review.kindName,
    operation: existing && isPlain(submission) ? "UPDATE" : review.operation,
    group: requested ? (stringAt(requested, "group") ?? "") : group,
    version: nonEmptyStringAt(requested, "version") ?? version ?? "",
    resource: nonEmptyStringAt(requested, "resource") ?? plural,
    subresource: stringAt(review.request, "subResource") ?? "",
    equivalents: equivalentsOf(review.kind, cluster),
    name,
    namespace,
    labels: existing ? [labels, read(existing)] : [labels],
    labelsPath: ["metadata", "labels"],
    namespaceLabels: isNamespace ? read(stored) : parentLabels,
  };
}

/** Tells whether a mutation that could not be evaluated may change a label. */
function openLabelTest(submission: Submission, aboutPods: boolean): Labels["isUnknown"] {
  const open = openChangesOf(submission, aboutPods);
  return (key) => open.some(({ path }) => startsWithPath(["metadata", "labels", key], path));
}

export function unknownLabelText(key: string, { labels }: HookRequest): string {
  return `the label ${key}, which ${labels[0].addedLater.includes(key) ? "the controller sets" : "a mutation may change"}`;
}

function labelsOf(object: JsonObject): Labels {
  return { known: objectAt(object, "metadata", "labels") ?? {}, isUnknown: () => false, addedLater: [] };
}

function namespaceLabels(name: string, namespace: JsonObject | undefined): Labels {
  return {
    known: { ...objectAt(namespace, "metadata", "labels"), [NAME_LABEL]: name },
    isUnknown: (key) => !namespace && key !== NAME_LABEL,
    addedLater: [],
  };
}

function equivalentsOf(kind: string, cluster: Cluster): readonly GroupVersion[] | undefined {
  if (builtInKind(kind)) return BUILT_IN_EQUIVALENTS[kind] ?? [];
  const definition = cluster.definitionOf(kind);
  const { group } = groupAndKind(kind);
  return (
    definition &&
    arrayAt(definition, "spec", "versions").map((one) => ({ group, version: stringAt(one, "name") ?? "" }))
  );
}
