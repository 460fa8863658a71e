import { type JsonObject, stringAt } from "../../support/json";
import { podPathOf } from "../../kubernetes/pods";
import type { ServerProfile } from "../../kubernetes/profiles";
import { metadataName, type Review, nonEmptyStringAt } from "../../kubernetes/review";
import { isRunning, type Manifest } from "../../manifests/manifest";
import type { Cluster } from "../../kubernetes/cluster";
import { createdPod, withDefaults } from "../../apiserver/defaults";
import { withKeptLabels } from "../../apiserver/apply";

/** One object that is submitted to the cluster. Defaulting is slower than most checks, so it is done on demand. */
export class Submission {
  /** The target namespace: `default` if the object names none, and undefined for a cluster-scoped kind. */
  readonly namespace: string | undefined;
  #stored?: JsonObject;
  #pod?: JsonObject;

  constructor(
    readonly manifest: Manifest,
    /** Its `subject` is the object as written. A plain manifest is a CREATE, even where `existing` is set. */
    readonly review: Review,
    private readonly before: Cluster,
    private readonly after: Cluster,
    readonly profile: ServerProfile,
  ) {
    const written = nonEmptyStringAt(review.subject, "metadata", "namespace") ?? "default";
    this.namespace = after.resourceOf(review.kind).namespaced ? written : undefined;
  }

  /** The object in an AdmissionReview may omit its apiVersion, and the request then supplies it. */
  get apiVersion(): string | undefined {
    const [group, version] = ["group", "version"].map((key) => nonEmptyStringAt(this.review.request, "kind", key));
    const requested = group === undefined || version === undefined ? version : `${group}/${version}`;
    return stringAt(this.review.subject, "apiVersion") ?? requested;
  }

  /** The object with the server's defaults. */
  get stored(): JsonObject {
    if (this.isRequest) return this.review.subject;
    return (this.#stored ??= withKeptLabels(
      withDefaults(this.review, this.namespace, this.after, this.profile),
      this.before,
    ));
  }

  /** For a Pod, `stored`. For a workload, the Pod that it would create, with everything that the server adds. */
  get pod(): JsonObject | undefined {
    if (!podPathOf(this.review.kind)) return undefined;
    return (this.#pod ??= createdPod(this.review.kind, this.stored, this.namespace, this.after, this.profile));
  }

  /** The object that this one replaces, if the cluster is known to have it. What is running is checked as if new. */
  get existing(): JsonObject | undefined {
    if (this.isRequest) return this.review.oldSubject;
    if (isRunning(this.manifest)) return undefined;
    return this.before.get(this.review.kind, metadataName(this.review.subject), this.namespace);
  }

  private get isRequest(): boolean {
    return this.review.subjectPath.length > 0;
  }
}
