// The values that an admission policy's expressions can read, and the parts of them that only the cluster knows.
import { type Inputs, NULL } from "../../apiserver/admission-policy/invocation";
import type { Gap, PartlyKnown } from "../../apiserver/cel";
import { withDefaults } from "../../apiserver/defaults";
import { assignedPathsOf } from "../../apiserver/defaults/assigned-fields";
import { at, filling, inTurn } from "../../apiserver/defaults/edits";
import { effectiveGroups } from "../../apiserver/users";
import type { Cluster } from "../../kubernetes/cluster";
import { pathText, startsWithPath } from "../../kubernetes/paths";
import type { ServerProfile } from "../../kubernetes/profiles";
import { nonEmptyStringAt, objectAt, type Review, reviewOf } from "../../kubernetes/review";
import { withheldPathsOf } from "../../kubernetes/withheld";
import { type JsonObject, type JsonPath, valueAt } from "../../support/json";
import type { AdmissionContext, Submission } from "../context";
import { openChangesOf } from "../context/mutation";
import { type HookRequest, inDependent, NAME_LABEL } from "../webhooks/requests";

const inMetadata = (...keys: string[]): JsonPath[] => keys.map((key) => ["metadata", key]);

const SET_BY_SERVER = [
  ...inMetadata("uid", "resourceVersion", "generation", "creationTimestamp", "managedFields"),
  ["status"],
];
const SET_BY_CONTROLLER = inMetadata("name", "generateName", "ownerReferences", "finalizers");

/** The server's Go types print these optional lists even when they are not set, as null. */
const NULL_IF_ABSENT: ReadonlyMap<string, readonly (readonly string[])[]> = new Map(
  Object.entries({
    "rbac.authorization.k8s.io/Role": [["rules"]],
    "rbac.authorization.k8s.io/ClusterRole": [["rules"]],
    "discovery.k8s.io/EndpointSlice": [["endpoints"], ["ports"]],
    "storage.k8s.io/CSINode": [["spec", "drivers"]],
    LimitRange: [["spec", "limits"]],
  }),
);

function withNulls(stored: JsonObject, { kind, subject }: Review): JsonObject {
  const edits = (NULL_IF_ABSENT.get(kind) ?? []).map((path) => {
    const [parent, key = ""] = [path.slice(0, -1), path.at(-1)];
    const edit = filling({ [key]: valueAt(subject, ...path) ?? null });
    return parent.length === 0 ? edit : at(parent.join("."), edit);
  });
  return inTurn(...edits)(stored);
}

function gapsAt(paths: readonly JsonPath[], why: string): Gap[] {
  return paths.map((path) => ({ path, reason: `it reads ${pathText(path)}, ${why}` }));
}

function mutationGaps(submission: Submission, aboutPods: boolean): Gap[] {
  return openChangesOf(submission, aboutPods).flatMap(({ title, path }) => gapsAt([path], `which ${title} may change`));
}

const known = new WeakMap<HookRequest, Inputs>();

/** Many policies may match one request, and they share its converted values. */
export function inputsOf(request: HookRequest, context: AdmissionContext): Inputs {
  const inputs = known.get(request) ?? newInputs(request, context);
  known.set(request, inputs);
  return inputs;
}

function newInputs(request: HookRequest, context: AdmissionContext): Inputs {
  const { submission, aboutPods, operation } = request;
  const { review, existing } = submission;
  const namespaceObject = namespaceOf(request, context.after);
  if (review.subjectPath.length > 0 && !aboutPods) {
    const { object = null, oldObject = null, ...rest } = review.request;
    return { object: { value: object }, oldObject: { value: oldObject }, request: { value: rest }, namespaceObject };
  }
  const oldObject = existing && operation === "UPDATE" ? oldObjectOf(existing, request, context.before) : NULL;
  const object = aboutPods ? podOf(request) : objectOf(request, context.after);
  return { object, oldObject, request: requestOf(request, context), namespaceObject };
}

/** An object of the cluster's state. One that was written by hand lacks the defaults and the server's own fields. */
export function asStored(object: JsonObject, cluster: Cluster, profile: ServerProfile): PartlyKnown {
  const review = reviewOf(object);
  if (!review || nonEmptyStringAt(object, "metadata", "uid") !== undefined)
    return { value: object, gaps: gapsAt(withheldPathsOf(object), "which the snapshot withholds") };
  const written = nonEmptyStringAt(object, "metadata", "namespace") ?? "default";
  const value = withDefaults(
    review,
    cluster.resourceOf(review.kind).namespaced ? written : undefined,
    cluster,
    profile,
  );
  const unwritten = SET_BY_SERVER.filter((path) => valueAt(object, ...path) === undefined);
  const gaps = gapsAt([...unwritten, ...assignedPathsOf(value)], "which the server sets");
  return { value: withNulls(value, review), gaps };
}

/** The server converts the stored object to the version of the request. */
function oldObjectOf(existing: JsonObject, { submission }: HookRequest, cluster: Cluster): PartlyKnown {
  const old = asStored(existing, cluster, submission.profile);
  if (existing.apiVersion === submission.apiVersion) return old;
  const converted = Object.keys(existing).filter((key) => key !== "kind" && key !== "metadata");
  const gaps = gapsAt(
    converted.map((key) => [key]),
    "which the cluster's state has in another version",
  );
  return { ...old, gaps: [...(old.gaps ?? []), ...gaps] };
}

function objectOf(request: HookRequest, cluster: Cluster): PartlyKnown {
  const { submission, name, dependent } = request;
  const { stored, review } = submission;
  const { manifest } = dependent?.owner.submission ?? submission;
  const inObject = (paths: readonly JsonPath[] = []): readonly JsonPath[] =>
    dependent ? paths.flatMap((path) => inDependent(path, dependent)) : paths;
  const gaps = [
    ...gapsAt([...SET_BY_SERVER, ...assignedPathsOf(stored)], "which the server sets"),
    ...gapsAt(name === "" ? inMetadata("name") : [], `which the ${dependent ? "controller" : "server"} sets`),
    ...gapsAt(dependent?.setByController ?? [], "which the controller sets"),
    ...gapsAt(withheldPathsOf(stored), "which the snapshot withholds"),
    ...mutationGaps(submission, false),
    ...gapsAt(inObject(manifest.encrypted), "which SOPS has encrypted"),
    ...gapsAt(inObject(manifest.nondeterministic?.paths), "which the chart generates at random"),
  ];
  const whyDefaultsAreUnknown = cluster.resourceOf(review.kind).isKnown
    ? undefined
    : `it reads a field that the CRD of ${review.kind} may give a default (give that with --cluster)`;
  // Only the added keys are unknown, and not whether there are any.
  const maps = {
    labels: request.labels[0].addedLater.length > 0 ? {} : undefined,
    annotations: getsAnnotation(request) ? {} : undefined,
  };
  const value = (maps.labels ?? maps.annotations) ? at("metadata", filling(maps))(stored) : stored;
  return { value: withNulls(value, review), gaps, whyDefaultsAreUnknown };
}

/** kubectl, a controller or the server annotates such a new object, so that a policy can rely on it having the map. */
function getsAnnotation({ submission: { request, review }, operation, dependent }: HookRequest): boolean {
  const { tool, mode, isAssumed } = request.applier ?? {};
  const recordsManifest = mode === "client-side" && tool !== "Helm" && !isAssumed;
  return (
    operation === "CREATE" && (recordsManifest || dependent?.createsPods === true || review.kind === "apps/DaemonSet")
  );
}

function podOf({ submission, labels, labelsPath }: HookRequest): PartlyKnown {
  const { pod = {}, manifest } = submission;
  const template = labelsPath.slice(0, -2);
  const inPod = (paths: readonly JsonPath[] = []): JsonPath[] =>
    paths.filter((path) => startsWithPath(path, template)).map((path) => path.slice(template.length));
  const ofController = [...SET_BY_CONTROLLER, ...labels[0].addedLater.map((key) => ["metadata", "labels", key])];
  const gaps = [
    ...gapsAt(SET_BY_SERVER, "which the server sets"),
    ...gapsAt(ofController, "which the controller sets"),
    ...mutationGaps(submission, true),
    ...gapsAt(inPod(manifest.encrypted), "which SOPS has encrypted"),
    ...gapsAt(inPod(manifest.nondeterministic?.paths), "which the chart generates at random"),
  ];
  // Only the added labels are unknown, and not whether there are any.
  const metadata = { ...(labels[0].addedLater.length > 0 && { labels: {} }), ...objectAt(pod, "metadata") };
  return { value: { ...pod, metadata }, gaps };
}

function requestOf(request: HookRequest, { user }: AdmissionContext): PartlyKnown {
  const { group, version, kindName, operation, name, namespace, aboutPods } = request;
  const [kind, resource] = [
    { group, version, kind: kindName },
    { group, version, resource: request.resource },
  ];
  const isFromController = aboutPods || request.dependent !== undefined;
  const isUserKnown = user !== undefined && !isFromController;
  const value: JsonObject = {
    ...{ kind, resource, requestKind: kind, requestResource: resource, operation, dryRun: false },
    ...(name !== "" && { name }),
    ...(namespace !== undefined && { namespace }),
    userInfo: isUserKnown ? { username: user.name, groups: effectiveGroups(user.name, user.groups) } : {},
  };
  const unknown = [
    ...[["uid"], ["options"], ["userInfo", "uid"], ["userInfo", "extra"]],
    ...(aboutPods || name === "" ? [["name"]] : []),
    ...(kindName === "Namespace" ? [["namespace"]] : []),
  ];
  const whoAsks = isFromController ? "which is the controller's" : "which is not known without --as";
  const gaps = [
    ...gapsAt(isUserKnown ? [] : [["userInfo"]], whoAsks),
    ...gapsAt(unknown, "which only the real request has"),
  ];
  return { value, gaps };
}

/** The server gives a policy no more than these three fields of a Namespace. */
function namespaceOf({ namespace: name, submission }: HookRequest, cluster: Cluster): PartlyKnown {
  if (name === undefined) return NULL;
  const given = cluster.get("Namespace", name);
  if (!given) {
    const reason = `it reads the Namespace "${name}", which was not given (add it with --cluster)`;
    const paths = [...SET_BY_SERVER, ["spec"], ...inMetadata("labels", "annotations")];
    return { value: { metadata: { name } }, gaps: paths.map((path) => ({ path, reason })) };
  }
  const labels = { ...objectAt(given, "metadata", "labels"), [NAME_LABEL]: name };
  const value = {
    metadata: { ...objectAt(given, "metadata"), labels },
    spec: valueAt(given, "spec") ?? { finalizers: ["kubernetes"] },
    status: valueAt(given, "status") ?? {},
  };
  return { ...asStored(given, cluster, submission.profile), value };
}
