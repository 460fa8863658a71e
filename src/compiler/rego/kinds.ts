// Combines the rules of a policy that matches several kinds, each of which was compiled separately.
import { groupedBy } from "../../support/grouping";
import { groupAndKind } from "../../kubernetes/kinds";
import { operand } from "../../model/ir/expr";
import type { Program } from "../../model/ir/program";
import type { Host } from "./host";
import type { Module } from "./module";
import { printRule } from "./printer";
import { isOneOf, name, type RegoRule, rule, set } from "./syntax";

export interface KindRules {
  readonly program: Program;
  readonly rules: readonly RegoRule[];
}

/** Rules that hold for requests of these kinds. */
export interface RulesOfKinds {
  readonly kinds: readonly string[];
  readonly rules: readonly RegoRule[];
}

/** Kinds that compile to identical rules. */
type Group = readonly [KindRules, ...KindRules[]];

function groupsOf(written: readonly KindRules[]): Group[] {
  return groupedBy(written, ({ rules }) => rules.map(printRule).join("\n"));
}

/** Merges the rules of all kinds. Unless they are identical, each rule starts with a test for its own kind. */
export function mergedRules(written: readonly KindRules[], host: Host): readonly RegoRule[] {
  const [first, second] = groupsOf(written);
  if (!second) return first?.[0].rules ?? [];
  return written.flatMap(({ program, rules }) =>
    rules.map((part) => ({
      ...part,
      branches: part.branches.map((branch) => ({ ...branch, body: [...host.selects(program), ...branch.body] })),
    })),
  );
}

/** The rules for each group of kinds, unless a request can be for two of the programs or all have the same rules. */
export function rulesOfKinds(written: readonly KindRules[]): RulesOfKinds[] | undefined {
  const mayOverlap = written.some(({ program }) => program.kind === "Pod" || program.kind === "*");
  const groups = mayOverlap ? [] : groupsOf(written);
  if (groups.length < 2) return undefined;
  return groups.map((group) => ({ kinds: group.map(({ program }) => program.kind), rules: group[0].rules }));
}

/** If the kinds cannot overlap, each gets its own set of denials, so that a request runs no other kind's rules. */
export function denialsByKind(
  setName: string,
  written: readonly KindRules[],
  module: Module,
  host: Host,
): readonly RegoRule[] {
  const groups = rulesOfKinds(written);
  if (!groups) return mergedRules(written, host);

  const sets = groups
    .filter(({ rules }) => rules.length > 0)
    .map((group) => ({ ...group, name: module.ruleName(`${groupAndKind(operand(group.kinds, 0)).kind}Denials`) }));
  const choices = sets.map((one) => ({ value: name(one.name), body: [isOneOf(host.kind, one.kinds)] }));
  return [
    rule("value", setName, [...choices, { value: set([]), body: [] }]),
    ...sets.flatMap((one) => one.rules.map((part) => ({ ...part, name: one.name }))),
  ];
}
