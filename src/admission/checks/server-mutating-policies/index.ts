// Applies the cluster's MutatingAdmissionPolicies, and hands the changed objects to the later phases.
import { podPathOf } from "../../../kubernetes/pods";
import type { JsonObject } from "../../../support/json";
import type { AdmissionContext, ChangedContext, CheckFinding, Submission } from "../../context";
import { withSubmissions } from "../../context/submissions";
import { Mutator } from "./mutator";

export function mutatingPolicies(given: AdmissionContext): ChangedContext {
  const mutator = Mutator.of(given);
  if (!mutator) return { findings: [], context: given };
  const findings: CheckFinding[][] = [];
  let context = given;
  for (const round of ROUNDS) {
    const current = context;
    const submissions = current.submissions.map((submission) => {
      if (roundOf(submission) !== round) return submission;
      const outcome = mutator.mutated(submission, current);
      findings.push(outcome.findings);
      return outcome.submission;
    });
    context = withSubmissions(current, submissions);
  }
  const earlier = { ...given, after: given.before, submissions: [] };
  const earlierMutator = Mutator.of(earlier);
  const mutatedPodOf = (workload: JsonObject): JsonObject | undefined => earlierMutator?.podOf(workload, earlier);
  return { findings: findings.flat(), context: { ...context, mutatedPodOf } };
}

/** A Namespace's labels decide which policies apply, and a Pod gets defaults from other objects. */
const ROUNDS = ["namespaces", "others", "pods"] as const;

function roundOf({ review: { kind } }: Submission): (typeof ROUNDS)[number] {
  return kind === "Namespace" ? "namespaces" : podPathOf(kind) ? "pods" : "others";
}
