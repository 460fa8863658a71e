// Which requests, and which parts of them, a policy judges.
import type { JsonObject } from "../../json";
import { podPathOf } from "../../kubernetes/pods";
import { ephemeralVariants, onlyRemovesFinalizers, type Review } from "../../kubernetes/review";
import { isInScope, withoutExempt } from "../../scope/apply";
import { type Messages, outcomeOf, type Runner } from "./run";

export function scopedMessages(runner: Runner, review: Review, inventory: JsonObject): Messages {
  const { terms } = runner;
  if (!terms) return messagesOf(runner, review, inventory);
  const remainder = isInScope(terms, review, inventory) ? withoutExempt(terms.exemptions ?? [], review) : undefined;
  if (!remainder) return new Map();
  const messages = [...messagesOf(runner, remainder.review, inventory)];
  return new Map(messages.map(([message, path]) => [message, remainder.restore(path)]));
}

function messagesOf(runner: Runner, review: Review, inventory: JsonObject): Messages {
  const { policy } = runner.instance;
  const programs = policy.programs.filter(({ kind }) =>
    kind === "Pod" ? podPathOf(review.kind) !== undefined : kind === "*" || kind === review.kind,
  );
  if (programs.length === 0 || !policy.operations.some((operation) => operation === review.operation)) return new Map();
  if (!policy.operations.includes("DELETE") && onlyRemovesFinalizers(review)) return new Map();
  if (!policy.immutable || review.operation !== "UPDATE" || review.kind !== "Pod")
    return outcomeOf(runner, programs, review, inventory);

  // Of a running Pod, only what its new ephemeral containers add is reported.
  const [before, alone, bare] =
    ephemeralVariants(review)?.map((variant) => outcomeOf(runner, programs, variant, inventory)) ?? [];
  if (!before || !alone || !bare) return new Map();
  const isExcused = (message: string): boolean =>
    before.has(message) &&
    (!alone.has(message) || bare.has(message)) &&
    !/^(malformed: |policy failed at )/.test(message);
  return new Map([...outcomeOf(runner, programs, review, inventory)].filter(([message]) => !isExcused(message)));
}
