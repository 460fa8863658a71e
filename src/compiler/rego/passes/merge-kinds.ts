// A policy is compiled once for each kind. This merges the copies of a rule, even if they read different paths, as for a
// Job and a CronJob's template. Whatever differs becomes a rule that chooses by the request's kind.
import { operand } from "../../../model/ir/expr";
import { memoizedByKey } from "../../../support/memo";
import type { RulesOfKinds } from "../kinds";
import { qualified } from "../names";
import { isOneOf, name, namesIn, type RegoRule, rule, type Term } from "../syntax";
import { generalized, type Hole } from "./generalize";
import { NewRules, withoutUnusedHelpers } from "./new-rules";
import { allEqual, isConstant, isNumbered, isPath, keyOf, numbered, substituted, withOwnNames, wordsIn } from "./tree";

interface Copy {
  readonly kinds: readonly string[];
  readonly rule: RegoRule;
}

/**
 * No two groups may share a kind. A merged rule tests the request's `kind`, unless it is for every group. `others` are
 * the package's other sets and all its helpers. The result is the whole package.
 */
export function withKindsMerged(groups: readonly RulesOfKinds[], others: readonly RegoRule[], kind: Term): RegoRule[] {
  const merger = new Merger(others, kind);
  const merged: { copies: readonly Copy[]; rule: RegoRule }[] = [];
  for (const { kinds, rules } of groups) {
    const earlier = new Set(merged);
    for (const own of rules) {
      const copy = { kinds, rule: own };
      const partner = [...earlier].find(
        ({ copies, rule: { comment } }) => comment === own.comment && merger.merged([...copies, copy]),
      );
      const copies = [...(partner?.copies ?? []), copy];
      const entry = { copies, rule: merger.merged(copies) ?? own };
      if (partner && earlier.delete(partner)) Object.assign(partner, entry);
      else merged.push(entry);
    }
  }
  const roots = merged.map(({ copies, rule: one }) => {
    const kinds = copies.flatMap((copy) => copy.kinds);
    const tests = copies.length < groups.length ? [isOneOf(kind, kinds)] : [];
    return { ...one, branches: one.branches.map((branch) => ({ ...branch, body: [...tests, ...branch.body] })) };
  });
  return merger.names.named(withoutUnusedHelpers([...roots, ...others, ...merger.added]));
}

class Merger {
  readonly names = new NewRules();
  readonly added: RegoRule[] = [];
  private readonly helpers: ReadonlyMap<string, RegoRule>;

  constructor(
    helpers: readonly RegoRule[],
    private readonly kind: Term,
  ) {
    this.helpers = new Map(helpers.map((helper) => [helper.name, helper]));
  }

  /** One rule that does for each kind what its copy does, if the copies are alike enough. */
  merged(copies: readonly Copy[]): RegoRule | undefined {
    const first = operand(copies, 0).rule;
    const definitions = copies.map((copy) => numbered(copy.rule));
    const template = copies.every((copy) => copy.rule.form === first.form) ? generalized(definitions) : undefined;
    if (!template) return undefined;
    const fillings = new Map<string, Term>();
    for (const [key, hole] of template.holes) {
      const filling = this.filling(hole, copies);
      if (!filling) return undefined;
      fillings.set(key, filling);
    }
    const branches = template.branches.map((branch) => substituted(branch, fillings));
    return { ...first, ...withOwnNames({ ...operand(definitions, 0), branches }) };
  }

  private filling({ variants, roles }: Hole, copies: readonly Copy[]): Term | undefined {
    const choices = variants.map((term, at) => ({ term, kinds: operand(copies, at).kinds }));
    const helper = this.mergedHelper(choices);
    // Rules about different fields are not copies of each other.
    if (helper || roles.has("callee") || roles.has("key")) return helper;
    const isChoice = variants.every(isConstant) || (variants.every(isPath) && allEqual(variants.map(lastNameOf)));
    const isClosed = (term: Term): boolean => !namesIn(term).some(isNumbered);
    return isChoice && variants.every(isClosed) ? this.selector(choices) : undefined;
  }

  private readonly mergedHelper = memoizedByKey((choices: readonly Choice[]): Term | undefined => {
    const copies = choices.flatMap(({ term, kinds }) => {
      const helper = term.kind === "name" ? this.helpers.get(term.name) : undefined;
      return helper ? [{ kinds, rule: helper }] : [];
    });
    const merged = copies.length === choices.length ? this.merged(copies) : undefined;
    return merged && this.add(merged, [...copies.map((copy) => copy.rule.name), ...qualified(merged.name, ["kind"])]);
  }, keyOf);

  private readonly selector = memoizedByKey((choices: readonly Choice[]): Term => {
    const branches = choices.map(({ term, kinds }) => ({ value: term, body: [isOneOf(this.kind, kinds)] }));
    const terms = choices.map(({ term }) => term);
    const [subject = "kind", ...others] = terms.flatMap((term) => wordsIn(term));
    const [first] = terms;
    const role = first?.kind === "array" ? "keys" : first?.kind === "scalar" ? "text" : undefined;
    const wanted = role ? `${subject} ${role}` : subject;
    return this.add(rule("value", "", branches), [wanted, ...qualified(wanted, [...others, "kind"])]);
  }, keyOf);

  private add(helper: RegoRule, wanted: readonly string[]): Term {
    const placeholder = this.names.placeholder(wanted);
    this.added.push({ ...helper, name: placeholder });
    return name(placeholder);
  }
}

const lastNameOf = (path: Term): string | undefined => wordsIn(path)[0];

/** The term that stands in a hole for some kinds. */
interface Choice {
  readonly kinds: readonly string[];
  readonly term: Term;
}
