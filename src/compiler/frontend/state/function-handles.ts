// Functions and patterns that are stored in run-time data. The handle of a closure holds the variables that it
// captures from loops, and a call tests which closure it is. This is known as defunctionalization.
import ts from "typescript";
import { record } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { objectsOf, type Type } from "../../../model/ir/types";
import { ownField } from "../../ir/unfold";
import { refuseAt } from "../compile-error";
import { isDeclaredAround, refuseUnlessBoxed, variablesIn } from "../expressions/captures";
import { handle, handleKey, keyOfHandle, variantsIn } from "./handles";
import { stored } from "./heap";
import type { Machine } from "./symbolic-machine";
import { Cell, type Closure, type Code, Environment, isSameValue, type Native, type Value } from "./value";
import { takesThis, THIS } from "../classes/this";
import { isSameInEachIteration, packRegex, unpackRegex } from "../regex/handles";

/** What all the handles with one key have in common. */
interface Template {
  /** A closure's environment here is only the part that exists once in a run. */
  readonly target: Code;
  /** The captured variables whose values exist only at compile time. */
  readonly fixed: ReadonlyMap<ts.Symbol, Value | "itself">;
  /** The captured variables that the handle holds. */
  readonly held: readonly ts.Symbol[];
}

/** Whether a value is a unique builtin, or a closure that no code around its declaration can create twice. */
export function isSingleton(value: Value): value is Closure | Native {
  if (value.kind !== "closure") return value.kind === "native" && value.isUnique === true;
  const repeats = (node: ts.Node): boolean =>
    ts.isFunctionLike(node) || ts.isPropertyDeclaration(node) || ts.isIterationStatement(node, false);
  return !ts.findAncestor(value.declaration.parent, repeats);
}

export class FunctionHandles {
  private readonly templates = new Map<string, Template>();
  private readonly packing = new Set<Code>();

  constructor(private readonly m: Machine) {}

  readonly isHandle = (key: string): boolean => this.templates.has(key);

  isUnique(key: string): boolean {
    const target = this.templates.get(key)?.target;
    return target !== undefined && isSingleton(target);
  }

  canBeIn(type: Type): boolean {
    return type.some((variant) => this.isHandle(keyOfHandle(variant) ?? ""));
  }

  canBeGetter(type: Type): boolean {
    return type.some((variant) => {
      const target = this.templates.get(keyOfHandle(variant) ?? "")?.target;
      return target?.kind === "closure" && ts.isGetAccessor(target.declaration);
    });
  }

  canBePattern(type: Type): boolean {
    return type.some((variant) => this.templates.get(keyOfHandle(variant) ?? "")?.target.kind === "regex");
  }

  /** The closure of the handles with this key, if they hold any variable. */
  capturingClosure(key: string): Closure | undefined {
    const { target, held = [] } = this.templates.get(key) ?? {};
    return target?.kind === "closure" && held.length > 0 ? target : undefined;
  }

  /** The captured variables through which a closure of this type holds another. In boxes, they would nest no further. */
  nestingVariablesIn(type: Type): ts.Symbol[] {
    return objectsOf(type).flatMap((variant) => {
      const key = keyOfHandle(variant) ?? "";
      const captures = objectsOf(variant.fields.get(key) ?? []);
      const nests = ({ name }: ts.Symbol): boolean =>
        captures.some(({ fields }) => this.canBeIn([...variantsIn(fields.get(name) ?? [])]));
      return this.templates.get(key)?.held.filter(nests) ?? [];
    });
  }

  pack(value: Code): Expr {
    if (value.kind === "native") return handle(this.keyFor({ target: value, fixed: new Map(), held: [] }), record([]));
    if (value.kind === "regex") {
      const { target, payload } = packRegex(this.m, value);
      return handle(this.keyFor({ target, fixed: new Map(), held: [] }), payload);
    }
    if (this.packing.has(value)) refuseAt(value.declaration, "not-data", "these stored functions capture each other");
    this.packing.add(value);
    try {
      return this.packClosure(value);
    } finally {
      this.packing.delete(value);
    }
  }

  unpack(key: string, packed: Expr): Code {
    const { target, fixed, held } = this.templates.get(key) ?? {};
    if (!target || !fixed || !held) throw new Error("a handle has no template");
    if (target.kind === "regex") return unpackRegex(target, ownField(packed, key));
    if (target.kind === "native" || fixed.size + held.length === 0) return target;
    const closure = { ...target, env: new Environment(target.env) };
    const captures = ownField(packed, key);
    const values = [...fixed, ...held.map((symbol) => [symbol, ownField(captures, symbol.name)] as const)];
    for (const [symbol, value] of values) {
      const cell = new Cell(value === "itself" ? closure : value, symbol.name);
      cell.capturedAs = symbol;
      closure.env.declare(symbol, cell);
    }
    return closure;
  }

  private packClosure(closure: Closure): Expr {
    const { m } = this;
    const env = closure.env.createdBefore(m.firstRepeatedCell);
    const [fixed, held] = [new Map<ts.Symbol, Value | "itself">(), new Map<ts.Symbol, Expr>()];
    for (const symbol of variablesIn(m, closure.declaration)) {
      const cell = symbol === THIS && takesThis(closure.declaration) ? undefined : closure.env.find(symbol);
      if (!cell && env !== closure.env && isDeclaredAround(symbol, closure.declaration)) refuseUnlessBoxed(symbol);
      if (!cell || cell === env.find(symbol)) continue;
      cell.capturedAs = symbol;
      const value = m.read(cell) as Value;
      if (isSameValue(value, closure)) fixed.set(symbol, "itself");
      else if (this.existsOnce(value)) fixed.set(symbol, value);
      else held.set(symbol, value.kind === "closure" ? this.pack(value) : stored(m, value));
    }
    const key = this.keyFor({ target: { ...closure, env }, fixed, held: [...held.keys()] });
    return handle(key, record([...held].map(([{ name }, value]) => [name, value])));
  }

  private existsOnce(value: Value): boolean {
    const { firstRepeatedCell } = this.m;
    if (value.kind === "ref") return value.cell.serial < firstRepeatedCell;
    if (value.kind === "closure") return value.env.createdBefore(firstRepeatedCell) === value.env;
    return value.kind === "native" || (value.kind === "regex" && isSameInEachIteration(this.m, value));
  }

  /** A loop's body is compiled several times, and its types converge only if each time gives the same key. */
  private keyFor(template: Template): string {
    const isSame = (a: Value | "itself", b: Value | "itself" | undefined): boolean =>
      typeof a === "string" || typeof b !== "object" ? a === b : isSameValue(a, b);
    for (const [key, { target, fixed, held }] of this.templates) {
      const hasSameVariables = fixed.size === template.fixed.size && held.length === template.held.length;
      if (!hasSameVariables || !isSameValue(target, template.target)) continue;
      if ([...fixed].every(([symbol, value]) => isSame(value, template.fixed.get(symbol)))) return key;
    }
    const key = handleKey(`${this.labelOf(template.target)} #${this.templates.size}`);
    this.templates.set(key, template);
    return key;
  }

  private labelOf(target: Code): string {
    if (target.kind === "native") return target.name;
    const { line } = this.m.spanOf(target.kind === "regex" ? target.node : target.declaration);
    return `${target.kind} of line ${line}`;
  }
}
