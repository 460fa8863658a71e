import type { PolicyOutline } from "../../model/policy";
import { isJsonObject, type JsonObject } from "../../support/json";
import { kindOf } from "../../kubernetes/inventory";
import { DEFAULT_PROFILE, type ServerProfile } from "../../kubernetes/profiles";
import { reviewOf } from "../../kubernetes/review";
import { isRunning, type Manifest, manifestWithoutText } from "../../manifests/manifest";
import { Cluster } from "../../kubernetes/cluster";
import { without } from "../../apiserver/defaults/edits";
import type { AdmissionContext, User } from ".";
import type { ApplySettings } from "../../model/apply-settings";
import type { AssumedMode } from "./appliers";
import { namespaceFor, requestsFor } from "./requests";
import { Submission } from "./submission";

/** Sets the namespace as `kubectl apply --namespace` does. A custom kind without a CRD is assumed to be namespaced. */
export function inNamespace(manifests: readonly Manifest[], namespace: string, state: readonly Manifest[]): Manifest[] {
  const cluster = Cluster.of([...state, ...manifests]);
  return manifests.map((manifest) => {
    const { document } = manifest;
    const review = reviewOf(document);
    const metadata = document.metadata ?? {};
    if (!review || review.subjectPath.length > 0 || !cluster.resourceOf(review.kind).namespaced) return manifest;
    if (!isJsonObject(metadata) || (metadata.namespace ?? "") !== "") return manifest;
    return withMetadata(manifest, { ...metadata, namespace });
  });
}

/** The server clears a cluster-scoped object's namespace. Without a CRD, only a policy's types give a kind's scope. */
export function withoutStrayNamespaces(
  manifests: readonly Manifest[],
  policies: readonly PolicyOutline[],
): readonly Manifest[] {
  const declared = policies.flatMap(({ customKinds = [] }) => [...customKinds]);
  const clusterScoped = new Set(declared.flatMap(([kind, { namespaced }]) => (namespaced ? [] : kind)));
  if (clusterScoped.size === 0) return manifests;
  return manifests.map((manifest) => {
    const { metadata } = manifest.document;
    const isStray =
      clusterScoped.has(kindOf(manifest.document)) && isJsonObject(metadata) && typeof metadata.namespace === "string";
    return isStray ? withMetadata(manifest, without(metadata, "namespace")) : manifest;
  });
}

function withMetadata(manifest: Manifest, metadata: JsonObject): Manifest {
  return Object.assign(Object.create(manifest) as Manifest, { document: { ...manifest.document, metadata } });
}

/** Builds the context in which `user` applies `manifests` to a cluster that holds `state`. */
export function admissionContextOf(
  manifests: readonly Manifest[],
  state: readonly Manifest[],
  user: User | undefined,
  listed: ReadonlySet<string> = new Set(),
  profile: ServerProfile = DEFAULT_PROFILE,
  settings: ApplySettings = {},
  assumed: AssumedMode = "client-side",
): AdmissionContext {
  const before = Cluster.of(state);
  const sent = manifests.flatMap((manifest) => {
    const written = reviewOf(manifest.document);
    return written ? { manifest, written, review: written } : [];
  });
  const after = clusterAfter(sent, before);
  const requests = requestsFor(sent, { before, after, profile, settings, assumed });
  const submissions = requests.map((request) => new Submission(request, after, profile));
  const context = { profile, submissions, before, after, listed, user, apply: settings };
  return requests.some(({ merged }) => merged) ? withObjectsOf(submissions, context) : context;
}

/** The context in which each submission is replaced by the one at the same index. */
export function withSubmissions(context: AdmissionContext, changed: readonly Submission[]): AdmissionContext {
  if (changed.every(({ review }, index) => review === context.submissions[index]?.review))
    return { ...context, submissions: changed };
  return withObjectsOf(changed, context);
}

function withObjectsOf(changed: readonly Submission[], context: AdmissionContext): AdmissionContext {
  const after = clusterAfter(changed, context.before);
  return { ...context, after, submissions: changed.map((submission) => submission.within(after)) };
}

function clusterAfter(requests: readonly Pick<Submission, "manifest" | "review">[], before: Cluster): Cluster {
  // What is running is in the cluster already, with its status.
  const applied = requests.filter(({ manifest, review }) => review.operation !== "DELETE" && !isRunning(manifest));
  return new Cluster([...before.objects, ...applied.map(({ review }) => review.subject)]);
}

/** The request that creates an object which is in no manifest, such as a workload's Pod. */
export function creationOf(object: JsonObject, { after, profile }: AdmissionContext): Submission | undefined {
  const [manifest, written] = [manifestWithoutText({ name: "", text: "" }, object), reviewOf(object)];
  return written && new Submission({ manifest, written, namespace: namespaceFor(written, after) }, after, profile);
}
