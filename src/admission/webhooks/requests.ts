// The admission requests that a submission leads to, as far as matching looks at them.
import { type JsonObject, type JsonPath, stringAt } from "../../support/json";
import { builtInKind, groupAndKind } from "../../kubernetes/kinds";
import { podPathOf } from "../../kubernetes/pods";
import { arrayAt, objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import type { Cluster } from "../../kubernetes/cluster";
import type { Submission } from "../context";

export interface GroupVersion {
  readonly group: string;
  readonly version: string;
}

export interface Labels {
  readonly known: JsonObject;
  /** Whether only the cluster can tell if this label is there, or what it holds. */
  isUnknown(key: string): boolean;
}

export interface Request extends GroupVersion {
  readonly submission: Submission;
  /** It is that of a Pod which the submitted workload would create. */
  readonly aboutPods: boolean;
  readonly kindName: string;
  readonly operation: string;
  readonly resource: string;
  readonly subresource: string;
  /** Where else the same resource is served, if that is known. */
  readonly equivalents: readonly GroupVersion[] | undefined;
  /** Empty if the server is to make one up. */
  readonly name: string;
  readonly namespace: string | undefined;
  /** Those of the object and, in an update, those that it had. */
  readonly labels: readonly [Labels, ...Labels[]];
  readonly labelsPath: JsonPath;
  /** Undefined where no namespaceSelector applies. */
  readonly namespaceLabels: Labels | undefined;
}

export const NAME_LABEL = "kubernetes.io/metadata.name";

const JOB_LABELS = ["controller-uid", "job-name"].flatMap((key) => [key, `batch.kubernetes.io/${key}`]);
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
/** The built-in kinds that a stock server serves in more than one way. */
const BUILT_IN_EQUIVALENTS: Readonly<Record<string, readonly GroupVersion[]>> = {
  Event: EVENT_VERSIONS,
  "events.k8s.io/Event": EVENT_VERSIONS,
  "autoscaling/HorizontalPodAutoscaler": ["v1", "v2"].map((version) => ({ group: "autoscaling", version })),
};

export function requestsOf(submission: Submission, cluster: Cluster): Request[] {
  const own = ownRequest(submission, cluster);
  const { review, pod } = submission;
  const template = podPathOf(review.kind) ?? [];
  if (!pod || template.length === 0 || own.operation === "DELETE" || own.subresource !== "") return [own];
  const added = CONTROLLERS_LABELS[review.kind] ?? [];
  const podRequest: Request = {
    ...own,
    aboutPods: true,
    kindName: "Pod",
    operation: "CREATE",
    group: "",
    version: "v1",
    resource: "pods",
    equivalents: [],
    name: review.kind === "apps/StatefulSet" ? `${own.name}-0` : "",
    labels: [{ ...labelsOf(pod), isUnknown: (key) => added.includes(key) }],
    labelsPath: [...template, "metadata", "labels"],
  };
  return [own, podRequest];
}

function ownRequest(submission: Submission, cluster: Cluster): Request {
  const { review, stored, existing, namespace } = submission;
  const { group, plural } = cluster.resourceOf(review.kind);
  const isNamespace = review.kind === "Namespace";
  const name = stringAt(stored, "metadata", "name") ?? "";
  const read = (object: JsonObject): Labels => (isNamespace ? namespaceLabels(name, object) : labelsOf(object));
  // An AdmissionReview says what is asked for, which need not be the kind that it carries: a Scale, say.
  const asked = objectAt(review.request, "resource");
  const isReview = review.subjectPath.length > 0;
  const version = (stringAt(stored, "apiVersion") ?? stringAt(review.request, "kind", "version"))?.split("/").at(-1);
  const home = namespace === undefined ? undefined : namespaceLabels(namespace, cluster.get("Namespace", namespace));
  return {
    submission,
    aboutPods: false,
    kindName: review.kindName,
    operation: existing && !isReview ? "UPDATE" : review.operation,
    group: asked ? (stringAt(asked, "group") ?? "") : group,
    version: nonEmptyStringAt(asked, "version") ?? version ?? "",
    resource: nonEmptyStringAt(asked, "resource") ?? plural,
    subresource: stringAt(review.request, "subResource") ?? "",
    equivalents: equivalentsOf(review.kind, cluster),
    name,
    namespace,
    labels: existing ? [read(stored), read(existing)] : [read(stored)],
    labelsPath: ["metadata", "labels"],
    namespaceLabels: isNamespace ? read(stored) : home,
  };
}

function labelsOf(object: JsonObject): Labels {
  return { known: objectAt(object, "metadata", "labels") ?? {}, isUnknown: () => false };
}

function namespaceLabels(name: string, namespace: JsonObject | undefined): Labels {
  return {
    known: { ...objectAt(namespace, "metadata", "labels"), [NAME_LABEL]: name },
    isUnknown: (key) => !namespace && key !== NAME_LABEL,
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
