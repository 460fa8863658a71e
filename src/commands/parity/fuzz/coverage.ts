// Estimates whether an input reached new code in a policy, without instrumenting the policy.
import type { Reads } from "../../../model/ir/program";
import type { Span } from "../../../model/span";
import type { Access, Trace } from "../../../engines/reference/trace";
import type { Vocabulary } from "./vocabulary";

/**
 * A new branch shows as a field that is read for the first time, more often, or holding one of the policy's constants.
 */
export class Coverage {
  private readonly seen = new Map<Reads | Span, Set<string>>();

  constructor(private readonly vocabulary: Vocabulary) {}

  addsCoverage({ accesses, outcome }: Trace, fired: readonly Span[]): boolean {
    const counts = new Map<Reads | Span, Map<string, number>>();
    const record = (subject: Reads | Span, event: string): void => {
      const events = counts.get(subject) ?? new Map<string, number>();
      counts.set(subject, events.set(event, (events.get(event) ?? 0) + 1));
    };
    for (const site of fired) record(site, "");
    for (const access of accesses) record(access.holder, `${outcome} ${this.eventOf(access)}`);

    let isNovel = false;
    for (const [subject, events] of counts) {
      const seen = this.seen.get(subject) ?? new Set();
      const before = seen.size;
      for (const [event, times] of events) seen.add(`${Math.min(times, 3)} ${event}`);
      this.seen.set(subject, seen);
      isNovel ||= seen.size > before;
    }
    return isNovel;
  }

  private eventOf({ holder, key, value }: Access): string {
    const isNamed = holder.fields.has(key) || (holder.restKeys !== "all" && holder.restKeys.includes(key));
    if (!isNamed) return typeof value;
    const { strings, numbers } = this.vocabulary.of(key);
    if (typeof value === "number") return `${key} above ${numbers.filter((limit) => value > limit).length}`;
    const isKnownValue = typeof value === "boolean" || (typeof value === "string" && strings.includes(value));
    return `${key} ${isKnownValue ? `is ${String(value)}` : typeof value}`;
  }
}
