// Mutates a submission: first the object itself, and then the Pod that the changed object would create.
import { objectTypeOf } from "../../../apiserver/apply/object-type";
import { merge } from "../../../apiserver/apply/merge";
import { isRunning } from "../../../manifests/manifest";
import type { JsonObject } from "../../../support/json";
import { listText } from "../../../support/wording";
import type { AdmissionContext, CheckFinding, Submission } from "../../context";
import { followsInstall, isPlain } from "../../context/applying";
import { inTemplate } from "../../context/mutation";
import { creationOf } from "../../context/submissions";
import { enforcerOf } from "../../existing-policies/bound-policies";
import { findingsOf } from "../../existing-policies/findings";
import { intermediateFindings, intermediateOf } from "../../existing-policies/intermediates";
import { type BoundHook, hooksInEffect, isMutatingPolicy } from "../../webhooks/hooks";
import { isSkipped, matcherFor } from "../../webhooks/matching";
import { type HookRequest, requestsOf } from "../../webhooks/requests";
import { dispatched, fieldsPatchedBy, type Matcher } from "./dispatch";
import { Progress } from "./progress";

interface Outcome {
  readonly submission: Submission;
  readonly findings: CheckFinding[];
}

export class Mutator {
  private constructor(private readonly matchesOf: Matcher) {}

  /** Undefined if the cluster has no policy that mutates. */
  static of(context: AdmissionContext): Mutator | undefined {
    const policies = hooksInEffect(context).filter(isMutatingPolicy);
    if (policies.length === 0) return undefined;
    const matcher = matcherFor(policies);
    return new Mutator((request) => matcher(request).filter((match) => !isSkipped(match)));
  }

  mutated(sent: Submission, context: AdmissionContext): Outcome {
    // An AdmissionReview's object, and one that is running, have been through their mutations.
    const isNew = isPlain(sent) && !isRunning(sent.manifest);
    const ofObject = isNew
      ? this.objectMutated(this.afterInstall(sent, context), context)
      : { submission: sent, findings: [] };
    const ofPod = this.podMutated(ofObject.submission, context);
    return { submission: ofPod.submission, findings: [...ofObject.findings, ...ofPod.findings] };
  }

  /** The Pod of a workload that the cluster has. */
  podOf(workload: JsonObject, context: AdmissionContext): JsonObject | undefined {
    const submission = creationOf(workload, context);
    return submission && this.podMutated(submission, context).submission.pod;
  }

  private objectMutated(submission: Submission, context: AdmissionContext): Outcome {
    const [request] = requestsOf(submission, context.after);
    return this.outcomeOf(Progress.of(request, context));
  }

  private podMutated(submission: Submission, context: AdmissionContext): Outcome {
    const [own, request] = requestsOf(submission, context.after);
    if (!request) return { submission, findings: [] };
    const hooksFor = (one: HookRequest | undefined): BoundHook[] =>
      one ? this.matchesOf(one).map(({ hook }) => hook) : [];
    // What a policy does to a Deployment's ReplicaSet or a CronJob's Job is not modelled, but it may reach the Pods.
    const ofIntermediate = hooksFor(intermediateOf(own)).filter((hook) => !hooksFor(own).includes(hook));
    const start = ofIntermediate.reduce(
      (progress, hook) =>
        progress.opening(
          hook,
          fieldsPatchedBy(hook).flatMap((path) => inTemplate(path, ["spec", "template"])),
        ),
      Progress.of(request, context),
    );
    const outcome = this.outcomeOf(start);
    return {
      ...outcome,
      findings: [...intermediateFindings(own, (one) => hooksFor(one).map(enforcerOf)), ...outcome.findings],
    };
  }

  private outcomeOf(start: Progress): Outcome {
    const { request, reports } = dispatched(start, this.matchesOf).state;
    const findings = reports.flatMap(({ hook, verdict }) =>
      findingsOf([verdict], enforcerOf(hook), start.request, undefined),
    );
    return { submission: request.submission, findings };
  }

  /** A chart's upgrade meets the object as its install was mutated, and keeps what its own manifest does not set. */
  private afterInstall(upgrade: Submission, context: AdmissionContext): Submission {
    const { existing, stored, request } = upgrade;
    const install = existing && followsInstall(upgrade) ? creationOf(existing, context) : undefined;
    const installed = install && this.objectMutated(install, context).submission;
    const mutation = installed?.mutations?.ofObject;
    if (!mutation || !request.applier) return upgrade;
    const type = objectTypeOf(stored, context.after, context.profile);
    const update = { manifest: request.written.subject, old: mutation.object, previous: existing, type };
    const object = type.withDefaults(merge(request.applier, update).object);
    const change = { title: listText(mutation.changes.map(({ title }) => title)), before: stored, after: object };
    const changes = mutation.changes.length > 0 ? [change] : [];
    return upgrade.with({
      existing: installed.review.subject,
      ofObject: { ...mutation, original: stored, object, changes },
    });
  }
}
