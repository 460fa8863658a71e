import type { Expr } from "../../model/ir/expr";
import { regoName, unique } from "./names";
import { printRule } from "./printer";
import { type Branch, namesInBranch, type RegoRule } from "./syntax";

/** Accumulates the rules of one Rego package. */
export class Module {
  /** The name of the Rego function that was generated for each function body. */
  readonly functions = { value: new WeakMap<Expr, string>(), predicate: new WeakMap<Expr, string>() };
  private readonly helpers: RegoRule[] = [];
  private readonly byDefinition = new Map<string, string>();
  private readonly ruleNames = new Set<string>();
  private readonly localNames = new Set<string>();

  /** `prefix` is how other modules refer to this one. */
  constructor(readonly prefix = "") {}

  /** Adds a rule unless an identical one exists, and returns its name. */
  define(wanted: string, rule: Omit<RegoRule, "name">): string {
    const definition = printRule({ ...rule, name: "_", comment: undefined });
    const known = this.byDefinition.get(definition);
    if (known !== undefined) return known;
    const name = this.ruleName(wanted);
    this.byDefinition.set(definition, name);
    this.helpers.push({ ...rule, name });
    return name;
  }

  /** A name for a rule that no other rule and no variable has. */
  ruleName(wanted: string): string {
    const name = unique(
      regoName(wanted),
      (candidate) => this.ruleNames.has(candidate) || this.localNames.has(candidate),
    );
    this.ruleNames.add(name);
    return name;
  }

  /** A variable name that shadows no rule, including rules that are added later. */
  localName(wanted: string, isVisible: (name: string) => boolean): string {
    const name = unique(regoName(wanted), (candidate) => this.ruleNames.has(candidate) || isVisible(candidate));
    this.localNames.add(name);
    return name;
  }

  /** The rules that are reachable from these names, each listed after the first rule that uses it. */
  rulesFor(names: readonly string[]): RegoRule[] {
    const found = new Set<RegoRule>();
    const visit = (name: string): void => {
      const rule = this.helpers.find((helper) => helper.name === name);
      if (!rule || found.has(rule)) return;
      found.add(rule);
      namesInRules([rule]).forEach(visit);
    };
    names.forEach(visit);
    return [...found];
  }
}

export function namesInRules(rules: readonly RegoRule[]): string[] {
  return rules.flatMap(({ branches, params }) =>
    branches.flatMap((branch: Branch) => namesInBranch(branch)).filter((name) => !params.includes(name)),
  );
}
