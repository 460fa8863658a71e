import { type JsonObject, stringAt } from "../../support/json";
import { withSameChanges } from "../../kubernetes/differences";
import { podPathOf } from "../../kubernetes/pods";
import type { ServerProfile } from "../../kubernetes/profiles";
import { metadataName, type Review, nonEmptyStringAt } from "../../kubernetes/review";
import { isRunning, type Manifest } from "../../manifests/manifest";
import type { Cluster } from "../../kubernetes/cluster";
import { createdPod, withDefaults } from "../../apiserver/defaults";
import { withKeptLabels } from "../../apiserver/apply";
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
  /** The target namespace: `default` if the object names none, and undefined for a cluster-scoped kind. */
  readonly namespace: string | undefined;
  #stored?: JsonObject;
  #pod?: JsonObject;

  constructor(
    readonly manifest: Manifest,
    /** Its `subject` is the object as written, with any mutations. A plain manifest is a CREATE, even where `existing` is set. */
    readonly review: Review,
    private readonly before: Cluster,
    private readonly after: Cluster,
    readonly profile: ServerProfile,
    readonly mutations?: Mutations,
  ) {
    const written = nonEmptyStringAt(review.subject, "metadata", "namespace") ?? "default";
    this.namespace = after.resourceOf(review.kind).namespaced ? written : undefined;
  }

  get sent(): Submission {
    return this.mutations?.sent ?? this;
  }

  /** This submission, once mutating admission has got this far. */
  with(changes: Omit<Mutations, "sent">): Submission {
    const [{ sent }, { ofObject }] = [this, changes];
    const subject = ofObject && withSameChanges(sent.review.subject, ofObject.original, ofObject.object);
    const review = subject ? { ...this.review, subject } : this.review;
    const mutations = { ...this.mutations, ...changes, sent };
    return new Submission(this.manifest, review, this.before, this.after, this.profile, mutations);
  }

  /** This submission, among other objects that have been mutated. */
  within(after: Cluster): Submission {
    return new Submission(this.manifest, this.review, this.before, after, this.profile, this.mutations);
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
    return (this.#stored ??= withKeptLabels(
      withDefaults(this.review, this.namespace, this.after, this.profile),
      this.before,
    ));
  }

  /** For a Pod, `stored`. For a workload, the Pod that it would create, with everything that the server adds. */
  get pod(): JsonObject | undefined {
    if (!podPathOf(this.review.kind)) return undefined;
    if (this.mutations?.ofPod) return this.mutations.ofPod.object;
    return (this.#pod ??= createdPod(this.review.kind, this.stored, this.namespace, this.after, this.profile));
  }

  /** The object that this one replaces, if the cluster is known to have it. What is running is checked as if new. */
  get existing(): JsonObject | undefined {
    if (this.mutations) return this.mutations.existing ?? this.mutations.sent.existing;
    if (this.isRequest) return this.review.oldSubject;
    if (isRunning(this.manifest)) return undefined;
    return this.before.get(this.review.kind, metadataName(this.review.subject), this.namespace);
  }

  private get isRequest(): boolean {
    return this.review.subjectPath.length > 0;
  }
}
