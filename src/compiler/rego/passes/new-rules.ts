// Adding, naming and dropping the rules of a program.
import { namesInRules, reachableFrom } from "../module";
import { firstFree, type Wanted } from "../names";
import type { RegoRule } from "../syntax";
import { renamed } from "../variables";
import { numbered } from "./tree";

/** The rules that a pass adds. They are named last, when it is known which other rules remain. */
export class NewRules {
  private readonly wanted = new Map<string, Wanted>();

  /** Stands for the rule's name until `named` is called. `prefix` is that of its package. */
  placeholder(wanted: Wanted, prefix = ""): string {
    const placeholder = `${prefix}%${this.wanted.size}`;
    this.wanted.set(placeholder, wanted);
    return placeholder;
  }

  /** Gives each new rule a name that no rule of its package has, and no variable beside a mention of it. */
  named(rules: readonly RegoRule[]): RegoRule[] {
    const taken = new Set(rules.map(({ name }) => name));
    const mentions = rules.map((rule) => new Set([rule.name, ...namesInRules([rule])]));
    const names = new Map<string, string>();
    for (const { name: placeholder } of rules) {
      const wanted = this.wanted.get(placeholder);
      if (wanted === undefined || names.has(placeholder)) continue;
      const users = rules.filter((_, at) => mentions[at]?.has(placeholder));
      const variables = new Set(users.flatMap((rule) => [...numbered(rule).names.values()]));
      const prefix = packagePrefixOf(placeholder);
      const name = prefix + firstFree(wanted, (one) => taken.has(prefix + one) || variables.has(one));
      taken.add(name);
      names.set(placeholder, name);
    }
    const isAffected = (at: number): boolean => [...(mentions[at] ?? [])].some((name) => names.has(name));
    return rules.map((rule, at) => (isAffected(at) ? renamed(rule, (name) => names.get(name) ?? name) : rule));
  }
}

/** The start of a name such as `shared.nodes`, up to and including its dot. */
export const packagePrefixOf = (name: string): string => name.slice(0, name.indexOf(".") + 1);

/** The sets, and then the helpers that they need, each listed after the first rule that uses it. */
export function withoutUnusedHelpers(rules: readonly RegoRule[]): RegoRule[] {
  const sets = rules.filter(({ form }) => form === "set");
  const helpers = new Map(rules.filter(({ form }) => form !== "set").map((rule) => [rule.name, rule]));
  return [...sets, ...reachableFrom(namesInRules(sets), helpers)];
}
