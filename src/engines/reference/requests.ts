// Decides which requests a policy evaluates, and which parts of them.
import type { ProgramOutline } from "../../model/ir/program";
import type { PolicyOutline } from "../../model/policy";
import { isHarmlessWorkloadUpdate } from "../../model/workload-update";
import type { ClusterIndex } from "../../kubernetes/inventory";
import { podPathOf } from "../../kubernetes/pods";
import { ephemeralVariants, onlyRemovesFinalizers, type Review } from "../../kubernetes/review";
import { isInScope, withoutExempt } from "./scope";
import { type Messages, NO_MESSAGES, runPolicy, type Runner } from "./run";
import { RequestView } from "./view";

export function programsFor({ programs }: PolicyOutline, requested: string): ProgramOutline[] {
  return programs.filter(({ kind }) =>
    kind === "Pod" ? podPathOf(requested) !== undefined : kind === "*" || kind === requested,
  );
}

export function scopedMessages(whole: Runner, view: RequestView, cluster: ClusterIndex): Messages {
  const { review } = view;
  const runner = withoutSkippedPrograms(whole, review);
  const { terms } = runner;
  if (!terms) return messagesOf(runner, view, cluster);
  const reduced = isInScope(terms, review, cluster) ? withoutExempt(terms.exemptions ?? [], review) : undefined;
  if (!reduced) return NO_MESSAGES;
  if (reduced.review === review) return messagesOf(runner, view, cluster);
  const messages = [...messagesOf(runner, new RequestView(reduced.review, view.decoder), cluster)];
  return new Map(messages.map(([message, path]) => [message, reduced.restore(path)]));
}

function withoutSkippedPrograms(runner: Runner, review: Review): Runner {
  if (review.operation !== "UPDATE") return runner;
  return { ...runner, programs: runner.programs.filter(({ program }) => !isHarmlessWorkloadUpdate(review, program)) };
}

function messagesOf(runner: Runner, view: RequestView, cluster: ClusterIndex): Messages {
  const { policy } = runner.instance;
  const { review } = view;
  const operations: readonly string[] = policy.operations;
  if (!operations.includes(review.operation)) return NO_MESSAGES;
  if (onlyRemovesFinalizers(review) && !operations.includes("DELETE")) return NO_MESSAGES;
  if (!policy.immutable || review.operation !== "UPDATE" || review.kind !== "Pod")
    return runPolicy(runner, view, cluster);

  // An immutable policy reports an update of a Pod only for the findings that new ephemeral containers cause.
  const messagesFor = (variant: Review): Messages => runPolicy(runner, new RequestView(variant, view.decoder), cluster);
  const [before, alone, bare] = ephemeralVariants(review)?.map(messagesFor) ?? [];
  if (!before || !alone || !bare) return NO_MESSAGES;
  const isPreexisting = (message: string): boolean =>
    before.has(message) &&
    (!alone.has(message) || bare.has(message)) &&
    !/^(malformed: |policy failed at )/.test(message);
  return new Map([...runPolicy(runner, view, cluster)].filter(([message]) => !isPreexisting(message)));
}
