// Decides which requests a policy evaluates, and which parts of them.
import type { ProgramOutline } from "../../model/ir/program";
import type { PolicyOutline } from "../../model/policy";
import type { ClusterIndex } from "../../kubernetes/inventory";
import { podPathOf } from "../../kubernetes/pods";
import { ephemeralVariants, onlyRemovesFinalizers, type Review } from "../../kubernetes/review";
import { isInScope, withoutExempt } from "./scope";
import { type Messages, NO_MESSAGES, outcomeOf, type Runner } from "./run";
import { View } from "./view";

export function programsFor({ programs }: PolicyOutline, requested: string): ProgramOutline[] {
  return programs.filter(({ kind }) =>
    kind === "Pod" ? podPathOf(requested) !== undefined : kind === "*" || kind === requested,
  );
}

export function scopedMessages(runner: Runner, view: View, cluster: ClusterIndex): Messages {
  const { terms } = runner;
  if (!terms) return messagesOf(runner, view, cluster);
  const { review } = view;
  const remainder = isInScope(terms, review, cluster) ? withoutExempt(terms.exemptions ?? [], review) : undefined;
  if (!remainder) return NO_MESSAGES;
  if (remainder.review === review) return messagesOf(runner, view, cluster);
  const messages = [...messagesOf(runner, new View(remainder.review, view.decoder), cluster)];
  return new Map(messages.map(([message, path]) => [message, remainder.restore(path)]));
}

function messagesOf(runner: Runner, view: View, cluster: ClusterIndex): Messages {
  const { policy } = runner.instance;
  const { review } = view;
  const operations: readonly string[] = policy.operations;
  if (!operations.includes(review.operation)) return NO_MESSAGES;
  if (onlyRemovesFinalizers(review) && !operations.includes("DELETE")) return NO_MESSAGES;
  if (!policy.immutable || review.operation !== "UPDATE" || review.kind !== "Pod")
    return outcomeOf(runner, view, cluster);

  // An immutable policy reports an update of a Pod only for the findings that new ephemeral containers cause.
  const outcomeFor = (variant: Review): Messages => outcomeOf(runner, new View(variant, view.decoder), cluster);
  const [before, alone, bare] = ephemeralVariants(review)?.map(outcomeFor) ?? [];
  if (!before || !alone || !bare) return NO_MESSAGES;
  const isExcused = (message: string): boolean =>
    before.has(message) &&
    (!alone.has(message) || bare.has(message)) &&
    !/^(malformed: |policy failed at )/.test(message);
  return new Map([...outcomeOf(runner, view, cluster)].filter(([message]) => !isExcused(message)));
}
