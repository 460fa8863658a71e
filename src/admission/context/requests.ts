// The request that a tool makes for each manifest: a create, or an update of the object that exists.
import { isDeepStrictEqual } from "node:util";
import { isLive, lastApplied } from "../../apiserver/apply";
import { type Applier, type Merge, merge } from "../../apiserver/apply/merge";
import { objectTypeOf } from "../../apiserver/apply/object-type";
import { presumedManifest } from "../../apiserver/apply/presumed-manifest";
import { withDefaults } from "../../apiserver/defaults";
import type { Cluster } from "../../kubernetes/cluster";
import type { ServerProfile } from "../../kubernetes/profiles";
import { metadataName, nonEmptyStringAt, type Review, reviewOf } from "../../kubernetes/review";
import { isRunning, type Manifest, originOf } from "../../manifests/manifest";
import type { ApplySettings } from "../../model/apply-settings";
import { type JsonObject, stringAt } from "../../support/json";
import { applierOf, type AssumedMode } from "./appliers";
import { isUpdatedInPlace } from "./recreation";

export interface Request {
  readonly manifest: Manifest;
  /** Its `subject` is the object as written. */
  readonly written: Review;
  /** The target namespace: `default` if the object names none, and undefined for a cluster-scoped kind. */
  readonly namespace: string | undefined;
  /** Undefined for an AdmissionReview, and for what is running. */
  readonly applier?: Applier;
  /** The object in the cluster's state that has the same name. */
  readonly existing?: JsonObject;
  /** The object that the request updates. A copy earlier in the same file comes before the cluster's. */
  readonly target?: JsonObject;
  readonly earlierCopy?: Manifest;
  /** Undefined if the target is in another version, or is not from a cluster and only repeats the manifest. */
  readonly merged?: Merge & { readonly old: JsonObject };
}

export interface Circumstances {
  readonly before: Cluster;
  /** The cluster with the manifests as written, which has their CRDs. */
  readonly after: Cluster;
  readonly profile: ServerProfile;
  readonly settings: ApplySettings;
  readonly assumed: AssumedMode;
}

export function requestsFor(
  sent: readonly Pick<Request, "manifest" | "written">[],
  circumstances: Circumstances,
): Request[] {
  const latest = new Map<string, Request>();
  return sent.map(({ manifest, written }) => {
    const { kind, subject, subjectPath, oldSubject } = written;
    const namespace = namespaceFor(written, circumstances.after);
    if (subjectPath.length > 0 || isRunning(manifest)) return { manifest, written, namespace, existing: oldSubject };
    const key = `${originOf(manifest)}\n${kind}\n${namespace ?? ""}\n${metadataName(subject)}`;
    const request = applied({ manifest, written, namespace }, latest.get(key), circumstances);
    latest.set(key, request);
    return request;
  });
}

export function namespaceFor({ kind, subject }: Review, cluster: Cluster): string | undefined {
  const written = nonEmptyStringAt(subject, "metadata", "namespace") ?? "default";
  return cluster.resourceOf(kind).namespaced ? written : undefined;
}

function applied(given: Request, earlier: Request | undefined, circumstances: Circumstances): Request {
  const { manifest, written, namespace } = given;
  const { before, after, profile, settings, assumed } = circumstances;
  const { subject, kind } = written;
  const existing = before.get(kind, metadataName(subject), namespace);
  const applier = applierOf(manifest, existing, settings, assumed);
  const found = earlier ? (earlier.merged?.object ?? earlier.written.subject) : existing;
  if (!found || !isUpdatedInPlace(manifest, found, applier)) return { manifest, written, namespace, applier, existing };

  const request = { ...given, applier, existing, target: found, earlierCopy: earlier?.manifest };
  const isRepeat = !isLive(found) && isDeepStrictEqual(found, subject);
  const type = objectTypeOf(subject, after, profile);
  const isConverted =
    type.schema !== "custom" || stringAt(after.definitionOf(kind), "spec", "conversion", "strategy") === "Webhook";
  if (applier.mode === "create" || isRepeat || (isConverted && found.apiVersion !== subject.apiVersion)) return request;

  const creation = isLive(found) && !earlier ? undefined : reviewOf(found);
  const stored = creation ? withDefaults(creation, namespace, after, profile) : found;
  const old = { ...stored, apiVersion: subject.apiVersion ?? null };
  // An object that is not from a cluster is taken to be the manifest that was applied before.
  const previous =
    earlier?.written.subject ??
    manifest.previous ??
    (isLive(found) || lastApplied(found) ? undefined : presumedManifest(found, subject, type));
  return { ...request, merged: { ...merge(applier, { manifest: subject, old, previous, type }), old } };
}
