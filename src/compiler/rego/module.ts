import type { Expr } from "../../model/ir/expr";
import { firstFree, qualified, type Wanted } from "./names";
import { type Branch, namesInBranch, type RegoRule, subtermsOf, type Term } from "./syntax";
import { type Definition, definitionKey, withVariablesNamed } from "./variables";

/** Accumulates the rules of one Rego package. Policies that are lowered into one module share their equal rules. */
export class Module {
  /** The name of the Rego function that was generated for each function body. */
  readonly functions = { value: new WeakMap<Expr, string>(), predicate: new WeakMap<Expr, string>() };
  private readonly helpers = new Map<string, RegoRule>();
  private readonly byDefinition = new Map<string, string>();
  /** The names from `ruleName` and `localName`, which may be added to any rule, so nothing else may have them. */
  private readonly ruleNames = new Set<string>();
  private readonly localNames = new Set<string>();
  private readonly placeholders = new Map<string, Wanted>();
  private readonly variableNames = new Set<string>();

  /** `prefix` is how other modules refer to this one. */
  constructor(readonly prefix = "") {}

  /** Adds a rule unless an equal one exists, and returns its name. */
  define(wanted: Wanted, rule: Omit<RegoRule, "name">): string {
    const key = rule.form + definitionKey(rule);
    const known = this.byDefinition.get(key);
    if (known !== undefined) return known;
    const named = this.withNames(rule);
    const name = firstFree(wanted, (candidate) => this.isTaken(candidate) || named.params.includes(candidate));
    this.byDefinition.set(key, name);
    this.helpers.set(name, { ...rule, ...named, name });
    return name;
  }

  private isTaken(name: string): boolean {
    return this.helpers.has(name) || this.ruleNames.has(name) || this.localNames.has(name);
  }

  /** A name for a rule that no other rule and no variable has. */
  ruleName(wanted: Wanted): string {
    const name = firstFree(wanted, (candidate) => this.isTaken(candidate) || this.variableNames.has(candidate));
    this.ruleNames.add(name);
    return name;
  }

  /** A variable name that shadows no rule, including rules that are added later. */
  localName(wanted: Wanted, isVisible: (name: string) => boolean): string {
    const name = firstFree(wanted, (one) => this.helpers.has(one) || this.ruleNames.has(one) || isVisible(one));
    this.localNames.add(name);
    return name;
  }

  /** Stands for a variable until `withNames` or `define` names it. */
  placeholder(wanted: Wanted): string {
    const placeholder = `%${this.placeholders.size}`;
    this.placeholders.set(placeholder, wanted);
    return placeholder;
  }

  /** The name that a placeholder would like best. */
  bestNameOf(placeholder: string): string {
    return [this.placeholders.get(placeholder) ?? placeholder].flat()[0] ?? "";
  }

  /** The names for a variable that holds a term, from the fields and variables that it reads. */
  namesOf(term: Term, owner: string): Wanted {
    const subjectsIn = (part: Term): string[] => {
      if (part.kind === "name") return [this.bestNameOf(part.name).split(".").at(-1) ?? ""];
      const path = part.kind === "index" ? part.key : part.kind === "call" && part.name.includes(".") && part.args[1];
      const keys = path ? (path.kind === "array" ? path.items : [path]).toReversed() : [];
      const fields = keys.flatMap((key) => (key.kind === "scalar" && typeof key.value === "string" ? key.value : []));
      return [...fields, ...subtermsOf(part).flatMap(subjectsIn)];
    };
    const [name = owner, ...others] = subjectsIn(term);
    return [name, ...qualified(name, [...others, owner])];
  }

  /** Gives each placeholder the best of its names that is free. */
  withNames(definition: Definition): Definition {
    const fixed = new Set<string>();
    withVariablesNamed(definition, (current) => (fixed.add(current), current));
    return withVariablesNamed(definition, (current, isTaken) => {
      const wanted = this.placeholders.get(current);
      if (wanted === undefined) return current;
      const name = firstFree(wanted, (one) => isTaken(one) || fixed.has(one) || this.ruleNames.has(one));
      this.variableNames.add(name);
      return name;
    });
  }

  /** The rules that are reachable from these names, each listed after the first rule that uses it. */
  rulesFor(names: readonly string[]): RegoRule[] {
    return reachableFrom(names, this.helpers);
  }
}

export function reachableFrom(names: readonly string[], helpers: ReadonlyMap<string, RegoRule>): RegoRule[] {
  const found = new Set<RegoRule>();
  const visit = (name: string): void => {
    const rule = helpers.get(name);
    if (!rule || found.has(rule)) return;
    found.add(rule);
    namesInRules([rule]).forEach(visit);
  };
  names.forEach(visit);
  return [...found];
}

export function namesInRules(rules: readonly RegoRule[]): string[] {
  return rules.flatMap(({ branches, params }) =>
    branches.flatMap((branch: Branch) => namesInBranch(branch)).filter((name) => !params.includes(name)),
  );
}
