import { type JsonObject, stringAt } from "../../support/json";
import { withSameChanges } from "../../kubernetes/differences";
import { podPathOf } from "../../kubernetes/pods";
import type { ServerProfile } from "../../kubernetes/profiles";
import { type Review, nonEmptyStringAt } from "../../kubernetes/review";
import type { Manifest } from "../../manifests/manifest";
import type { Cluster } from "../../kubernetes/cluster";
import { createdPod, withDefaults, withUpdateDefaults } from "../../apiserver/defaults";
import type { Request } from "./requests";
import type { Mutation } from "./mutation";

export interface Mutations {
  /** The submission before any mutation. */
  readonly sent: Submission;
  readonly ofObject?: Mutation;
  /** Of the Pod that a workload creates. */
  readonly ofPod?: Mutation;
  /** The object that this one replaces, if that was mutated when it was installed. */
  readonly existing?: JsonObject;
}

/** One object that is submitted to the cluster. Defaulting is slower than most checks, so it is done on demand. */
export class Submission {
  readonly manifest: Manifest;
  readonly namespace: Request["namespace"];
  /**
   * Its `subject` is the manifest, merged into the object that it updates, with any mutations. For a plain manifest, the
   * operation here is always CREATE, and `request` tells whether it is an update.
   */
  readonly review: Review;
  #stored?: JsonObject;
  #pod?: JsonObject;

  constructor(
    readonly request: Request,
    private readonly after: Cluster,
    readonly profile: ServerProfile,
    readonly mutations?: Mutations,
    review?: Review,
  ) {
    const { manifest, namespace, written, merged } = request;
    this.manifest = manifest;
    this.namespace = namespace;
    this.review = review ?? (merged ? { ...written, subject: merged.object } : written);
  }

  get sent(): Submission {
    return this.mutations?.sent ?? this;
  }

  /** This submission, before any merge or mutation. */
  get asWritten(): Submission {
    if (!this.request.merged) return this.sent;
    return new Submission({ ...this.request, merged: undefined }, this.after, this.profile);
  }

  /** This submission, once mutating admission has got this far. */
  with(changes: Omit<Mutations, "sent">): Submission {
    const [{ sent }, { ofObject }] = [this, changes];
    const subject = ofObject && withSameChanges(sent.review.subject, ofObject.original, ofObject.object);
    const review = subject ? { ...this.review, subject } : this.review;
    return new Submission(this.request, this.after, this.profile, { ...this.mutations, ...changes, sent }, review);
  }

  /** This submission, among other objects that have been merged or mutated. */
  within(after: Cluster): Submission {
    return new Submission(this.request, after, this.profile, this.mutations, this.review);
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
    if (this.mutations?.ofObject) return this.mutations.ofObject.object;
    const { review, namespace, after, profile, request } = this;
    return (this.#stored ??= request.merged
      ? withUpdateDefaults(review.subject, request.merged.old, after, profile)
      : withDefaults(review, namespace, after, profile));
  }

  /** For a Pod, `stored`. For a workload, the Pod that it would create, with everything that the server adds. */
  get pod(): JsonObject | undefined {
    if (!podPathOf(this.review.kind)) return undefined;
    if (this.mutations?.ofPod) return this.mutations.ofPod.object;
    return (this.#pod ??= createdPod(this.review.kind, this.stored, this.namespace, this.after, this.profile));
  }

  /** The object that this one replaces, if the cluster is known to have it. What is running is checked as if new. */
  get existing(): JsonObject | undefined {
    return this.mutations?.existing ?? this.request.existing;
  }

  private get isRequest(): boolean {
    return this.review.subjectPath.length > 0;
  }
}
