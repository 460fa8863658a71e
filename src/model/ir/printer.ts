// Prints the IR for people and for tests. The text depends only on the graph's structure, and is linear in its size.
import { memoized } from "../../support/memo";
import { type Clause, type Expr, operand, stringLiteralOf, type Variable } from "./expr";
import type { Effect, Program } from "./program";
import { boundBy, childrenOf, exprsOf, nodeLabel } from "./traverse";

/** A repeated expression is written out each time if it is no longer than this, and is defined once otherwise. */
const MAX_REPEATED_LENGTH = 40;

const IDENTIFIER = /^[A-Za-z_]\w*$/;

/** The definitions that the effects use, and then each effect below its path. Types and spans are left out. */
export function printProgram(program: Program): string {
  const printer = new Printer(exprsOf(program));
  return printer.withDefinitions(program.effects.map((effect) => printer.effect(effect)));
}

/** The definitions that the expression uses, and then the expression. */
export function printExpr(expr: Expr): string {
  const printer = new Printer([expr]);
  return printer.withDefinitions([printer.expr(expr)]);
}

class Printer {
  private readonly definitions: string[] = [];
  private readonly nameCounts = new Map<string, number>();
  private readonly uses = new Map<Expr, number>();
  private readonly usedVariables = new Set<Variable>();
  private readonly byStructure = new Map<string, Expr>();
  private readonly functions = new Map<string, string>();
  private readonly texts = new Map<Expr, string>();
  private readonly numbers = new Map<Expr | Variable, number>();

  constructor(roots: readonly Expr[]) {
    for (const root of roots) this.count(root);
  }

  withDefinitions(lines: readonly string[]): string {
    return [...this.definitions, ...lines].join("\n");
  }

  effect(effect: Effect): string {
    const path = effect.path.map((clause) => `${this.clause(clause)}:`);
    const action =
      effect.kind === "fail" && effect.value.kind === "literal" ? "fail" : `${effect.kind} ${this.expr(effect.value)}`;
    return [...path, action].join("\n  ");
  }

  expr(given: Expr): string {
    const expr = this.canonical(given);
    const text = this.texts.get(expr) ?? this.defineIfNeeded(expr, this.node(expr));
    this.texts.set(expr, text);
    return text;
  }

  /** The first node that prints the same. Narrowing a type copies a node, so identity alone would miss repeats. */
  private readonly canonical: (expr: Expr) => Expr = memoized((expr) => {
    const variables = expr.kind === "variable" ? [expr.variable] : boundBy(expr);
    const parts = [...variables, ...childrenOf(expr).map(this.canonical)].map((part) => this.numberOf(part));
    const structure = JSON.stringify([nodeLabel(expr), "name" in expr && expr.name, parts]);
    if (!this.byStructure.has(structure)) this.byStructure.set(structure, expr);
    return this.byStructure.get(structure) ?? expr;
  });

  private numberOf(part: Expr | Variable): number {
    const number = this.numbers.get(part) ?? this.numbers.size;
    this.numbers.set(part, number);
    return number;
  }

  /** A function's body counts once, however many calls it has. */
  private count(given: Expr): void {
    const expr = this.canonical(given);
    const earlier = this.uses.get(expr) ?? 0;
    this.uses.set(expr, earlier + 1);
    if (earlier > 0) return;
    if (expr.kind === "variable") this.usedVariables.add(expr.variable);
    const isKnownFunction = expr.kind === "apply" && this.uses.has(this.canonical(expr.body));
    for (const child of isKnownFunction ? expr.args : childrenOf(expr)) this.count(child);
  }

  private defineIfNeeded(expr: Expr, text: string): string {
    const isLongRepeat = (this.uses.get(expr) ?? 0) > 1 && text.length > MAX_REPEATED_LENGTH;
    if (expr.kind !== "named" && !isLongRepeat) return text;
    const name = this.unique(expr.kind === "named" ? expr.name : "");
    this.definitions.push(`let ${name} = ${text}`);
    return name;
  }

  private unique(name: string): string {
    const count = (this.nameCounts.get(name) ?? 0) + 1;
    this.nameCounts.set(name, count);
    return count === 1 && name !== "" ? name : `${name}#${count}`;
  }

  private readonly variable: (variable: Variable) => string = memoized(({ name }) => this.unique(name));

  private list(exprs: readonly Expr[]): string {
    return exprs.map((expr) => this.expr(expr)).join(", ");
  }

  /** An expression, in parentheses if it is written with an operator. */
  private operand(expr: Expr): string {
    const text = this.expr(expr);
    const hasOperator = ["and", "or", "is", "equals", "conditional", "otherwise"].includes(expr.kind);
    return hasOperator && text.includes(" ") ? `(${text})` : text;
  }

  private clause(clause: Clause): string {
    if (clause.kind === "if") return `if ${this.expr(clause.test)}`;
    const source = this.expr(clause.source);
    const index = this.usedVariables.has(clause.index) ? `${this.variable(clause.index)}, ` : "";
    return `for ${index}${this.variable(clause.item)} in ${source}`;
  }

  private clauses(clauses: readonly Clause[]): string {
    return clauses.map((clause) => this.clause(clause)).join(" ");
  }

  private node(expr: Expr): string {
    switch (expr.kind) {
      case "literal":
        return typeof expr.value === "string" ? JSON.stringify(expr.value) : String(expr.value);
      case "variable":
        return this.variable(expr.variable);
      case "input":
        return expr.name;
      case "named":
        return this.expr(expr.value);
      case "apply": {
        const params = expr.params.map(this.variable).join(", ");
        const key = `${expr.name}(${params}) ${this.numberOf(this.canonical(expr.body))}`;
        let name = this.functions.get(key);
        if (name === undefined) {
          const body = this.expr(expr.body);
          this.functions.set(key, (name = this.unique(expr.name)));
          this.definitions.push(`function ${name}(${params}) = ${body}`);
        }
        return `${name}(${this.list(expr.args)})`;
      }
      case "list":
        return `[${this.list(expr.items)}]`;
      case "record": {
        const keys = expr.keys.map((key) => (IDENTIFIER.test(key) ? key : JSON.stringify(key)));
        return `{${keys.map((key, index) => `${key}: ${this.expr(operand(expr.values, index))}`).join(", ")}}`;
      }
      case "field": {
        const key = stringLiteralOf(expr.key) ?? "";
        return this.operand(expr.object) + (IDENTIFIER.test(key) ? `.${key}` : `[${this.expr(expr.key)}]`);
      }
      case "not":
        return `!${this.operand(expr.operand)}`;
      case "and":
      case "or":
        return expr.operands
          .map((part) => (part.kind === "equals" || part.kind === "is" ? this.expr(part) : this.operand(part)))
          .join(expr.kind === "and" ? " && " : " || ");
      case "is":
        return `${this.operand(expr.operand)} is ${expr.tags.join("|")}`;
      case "equals":
        return `${this.operand(expr.left)} == ${this.operand(expr.right)}`;
      case "conditional":
        return `${this.operand(expr.test)} ? ${this.operand(expr.whenTrue)} : ${this.operand(expr.whenFalse)}`;
      case "otherwise":
        return `${this.operand(expr.value)} ?? ${this.operand(expr.fallback)}`;
      case "call":
        return `${expr.primitive}(${this.list(expr.args)})`;
      case "collect": {
        const clauses = this.clauses(expr.clauses);
        return `[${this.expr(expr.item)} ${clauses}]`;
      }
      case "some":
        return `some(${this.clauses(expr.clauses)})`;
      case "let":
        return `let(${this.variable(expr.variable)} = ${this.expr(expr.value)}; ${this.expr(expr.body)})`;
      case "unfold": {
        const values = [expr.initial, ...expr.args];
        const starts = [expr.state, ...expr.params].map(
          (one, at) => `${this.variable(one)} = ${this.expr(operand(values, at))}`,
        );
        return `unfold(${starts.join(", ")}; ${this.expr(expr.next)})`;
      }
      case "fold": {
        const start = `${this.variable(expr.accumulator)} = ${this.expr(expr.initial)}`;
        return `fold(${start}; ${this.clauses(expr.clauses)}; ${this.expr(expr.step)})`;
      }
    }
  }
}
