// Moves the helper rules that several policies have in common to one package, where OPA compiles and evaluates them once.
import { firstFree, qualified } from "../../compiler/rego/names";
import type { RegoRule } from "../../compiler/rego/syntax";
import { definitionKey, renamed, withMentionsRenamed } from "../../compiler/rego/variables";
import { groupBy } from "../../support/grouping";
import { memoized } from "../../support/memo";

export const SHARED = "shared";

/** The rules of one policy's package. */
export interface PolicyModule {
  readonly packageName: string;
  readonly rules: readonly RegoRule[];
}

/** A helper in one module. Helpers have the same `identity` if they and all that they call are equal but for names. */
interface Helper {
  readonly rule: RegoRule;
  readonly module: PolicyModule;
  readonly identity: number;
}

/** Returns the rules that stay in each module, and those of the shared package. */
export function withSharedRules(modules: readonly PolicyModule[]): { own: RegoRule[][]; shared: RegoRule[] } {
  const identities = new Map<string, number>();
  const helpers = modules.flatMap((module) => helpersOf(module, identities));
  const common = [...groupBy(helpers, ({ identity }) => identity).values()].filter((copies) => copies.length > 1);

  const taken = new Set<string>();
  const moved = new Map(modules.map((module) => [module, new Map<string, string>()]));
  for (const copies of common) {
    const name = firstFree(namesFor(copies), (one) => taken.has(one));
    taken.add(name);
    for (const copy of copies) moved.get(copy.module)?.set(copy.rule.name, name);
  }

  const ownRules = (module: PolicyModule): RegoRule[] => {
    const names = moved.get(module) ?? new Map<string, string>();
    return module.rules
      .filter(({ name }) => !names.has(name))
      .map((rule) => renamed(rule, (name) => (names.has(name) ? `${SHARED}.${names.get(name) ?? ""}` : name)));
  };
  return {
    own: modules.map(ownRules),
    shared: common.map(([{ rule, module }]) => renamed(rule, (name) => moved.get(module)?.get(name) ?? name)),
  };
}

/** The helper's name, and then that name after each word that the packages which use it have in common. */
function namesFor(copies: readonly [Helper, ...Helper[]]): string[] {
  const wordsOf = ({ module }: Helper): string[] => module.packageName.split("_");
  const [first] = copies;
  const words = wordsOf(first).filter((word) => copies.every((copy) => wordsOf(copy).includes(word)));
  const name = first.rule.name.replace(/_\d+$/, "");
  return [name, ...qualified(name, words.toReversed())];
}

function helpersOf(module: PolicyModule, identities: Map<string, number>): Helper[] {
  const helpers = module.rules.filter(({ form }) => form !== "set");
  const byName = new Map(helpers.map((rule) => [rule.name, rule]));
  const identityOf = memoized((rule: RegoRule): number => {
    const anonymous = withMentionsRenamed(rule, (name) => {
      const callee = byName.get(name);
      return callee ? `#${identityOf(callee)}` : name;
    });
    const definition = rule.form + definitionKey(anonymous);
    if (!identities.has(definition)) identities.set(definition, identities.size);
    return identities.get(definition) ?? 0;
  });
  return helpers.map((rule) => ({ rule, module, identity: identityOf(rule) }));
}
