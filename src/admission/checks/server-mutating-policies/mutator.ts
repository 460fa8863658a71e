// Mutates a submission: first the object itself, and then the Pod that the changed object would create.
import { undecided } from "../../../apiserver/admission-policy/invocation";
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
import { dependentRequestsOf } from "../../webhooks/dependents";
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
    // What a policy does to a dependent is not modelled, but a change to a ReplicaSet or a Job may reach the Pods.
    const unapplied = dependentRequestsOf(own, context).flatMap((one) => {
      const reachesPods = one.dependent?.createsPods === true;
      const applied = reachesPods ? this.hooksFor(own) : [];
      return this.hooksFor(one).flatMap((hook) => (applied.includes(hook) ? [] : { hook, request: one, reachesPods }));
    });
    const verdicts = [undecided("mutations are applied only to the object itself and to its Pods")];
    const findings = findingsOf(
      unapplied.map((one) => ({ request: one.request, enforcer: enforcerOf(one.hook), verdicts })),
    );
    if (!request) return { submission, findings };
    const start = unapplied
      .filter(({ reachesPods }) => reachesPods)
      .reduce(
        (progress, { hook }) =>
          progress.opening(
            hook,
            fieldsPatchedBy(hook).flatMap((path) => inTemplate(path, ["spec", "template"])),
          ),
        Progress.of(request, context),
      );
    const outcome = this.outcomeOf(start);
    return { ...outcome, findings: [...findings, ...outcome.findings] };
  }

  private hooksFor(request: HookRequest): BoundHook[] {
    return this.matchesOf(request).map(({ hook }) => hook);
  }

  private outcomeOf(start: Progress): Outcome {
    const { request, reports } = dispatched(start, this.matchesOf).state;
    const findings = findingsOf(
      reports.map(({ hook, verdict }) => ({ request: start.request, enforcer: enforcerOf(hook), verdicts: [verdict] })),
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
