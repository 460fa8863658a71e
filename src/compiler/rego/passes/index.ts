// Rewrites finished Rego so that OPA compiles it sooner. docs/internals/rego-passes.md describes each pass.
import { groupBy } from "../../../support/grouping";
import type { RegoRule } from "../syntax";
import { renamed } from "../variables";
import { withNullResultsDropped } from "./drop-null-results";
import { withPrefixesFactored } from "./factor-prefixes";
import { withReadsFused } from "./fuse-reads";
import { withRulesInlined } from "./inline-rules";
import { withMessagesInParts } from "./message-parts";
import { packagePrefixOf } from "./new-rules";
import { withLoopsRerolled } from "./reroll";
import { withRepeatsStored } from "./store-repeats";
import { withTableAsText } from "./tables-as-text";
import { withCallsWrapped } from "./wrap-calls";

export interface Packages {
  /** The rules of each policy. */
  readonly own: readonly (readonly RegoRule[])[];
  /** The rules of the package that they all import. */
  readonly shared: readonly RegoRule[];
}

/** The passes see one list of rules, in which every name starts with a prefix for its package. */
export function compacted({ own, shared }: Packages, sharedName: string): Packages {
  const sharedPrefix = `${sharedName}.`;
  const ownPrefix = (at: number): string => `policy${at}.`;
  const whole = [...own.flatMap((rules, at) => withPrefix(rules, ownPrefix(at))), ...withPrefix(shared, sharedPrefix)];
  const merged = withLoopsRerolled(withRulesInlined(withNullResultsDropped(whole)));
  const rules = withCallsWrapped(merged).map(withMessagesInParts).map(withReadsFused);
  const packages = groupBy(withPrefixesFactored(rules, sharedPrefix), ({ name }) => packagePrefixOf(name));
  const rulesOf = (prefix: string): RegoRule[] =>
    withoutPrefix(packages.get(prefix) ?? [], prefix)
      .map(withRepeatsStored)
      .map(withTableAsText);
  return { own: own.map((_, at) => rulesOf(ownPrefix(at))), shared: rulesOf(sharedPrefix) };
}

function withPrefix(rules: readonly RegoRule[], prefix: string): RegoRule[] {
  const defined = new Set(rules.map(({ name }) => name));
  return rules.map((rule) => renamed(rule, (name) => (defined.has(name) ? prefix + name : name)));
}

function withoutPrefix(rules: readonly RegoRule[], prefix: string): RegoRule[] {
  return rules.map((rule) => renamed(rule, (name) => (name.startsWith(prefix) ? name.slice(prefix.length) : name)));
}
