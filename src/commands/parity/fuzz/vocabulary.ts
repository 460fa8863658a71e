// Collects a policy's constants, and the fields that it compares each of them with.
import { type Clause, type Expr, stringLiteralOf, unnamed, type Variable } from "../../../model/ir/expr";
import { childrenOf, clauseExpr } from "../../../model/ir/traverse";
import type { PolicyInstance } from "../../../model/policy";
import { isInSdk } from "../../../model/span";
import { isJsonObject, type Json, valueAt } from "../../../support/json";
import type { Sample } from "./sample";
import { fieldNameOf, partsOf } from "./trees";

export interface Constants {
  readonly strings: string[];
  readonly numbers: number[];
  /** In RE2's syntax. */
  readonly patterns: string[];
}

export class Vocabulary {
  readonly all: Constants = { strings: [], numbers: [], patterns: [] };
  private readonly byField = new Map<string, Constants>();

  /** For an array or a map, this covers its items, keys and values. */
  of(field: string): Constants {
    const constants = this.byField.get(field) ?? { strings: [], numbers: [], patterns: [] };
    this.byField.set(field, constants);
    return constants;
  }

  add(fields: Iterable<string>, value: Json, list: "strings" | "patterns" = "strings"): void {
    for (const constants of [this.all, ...[...fields].map((field) => this.of(field))]) {
      if (typeof value === "string" && !constants[list].includes(value)) constants[list].push(value);
      if (typeof value === "number" && Number.isFinite(value) && !constants.numbers.includes(value))
        constants.numbers.push(value);
    }
  }
}

/** The input's fields, by name, and the constants that a value is made from. */
interface Origins {
  readonly fields: ReadonlySet<string>;
  readonly constants: ReadonlySet<Json>;
}

const NO_ORIGINS: Origins = { fields: new Set(), constants: new Set() };

export function vocabularyOf({ policy, params }: PolicyInstance): Vocabulary {
  const effects = policy.programs.flatMap((program) => program.effects);
  // Only the conditions in a message are searched, as its wording would crowd out the constants that decide something.
  const conditions = effects.flatMap(({ path }) => path.map(clauseExpr));
  const messages = reachableFrom(effects.flatMap((effect) => (effect.kind === "deny" ? [effect.value] : [])));
  const exprs = reachableFrom([...conditions, ...messages.flatMap((expr) => ("test" in expr ? [expr.test] : []))]);
  const settings = { ...policy.defaults, ...params };
  const originsOf = originFinder(
    bindingsIn(
      effects.flatMap(({ path }) => path),
      exprs,
    ),
    settings,
  );

  const vocabulary = new Vocabulary();
  for (const constant of constantsIn(settings)) vocabulary.add([], constant);
  for (const expr of exprs) {
    if (expr.kind !== "equals" && expr.kind !== "call" && expr.kind !== "field") continue;
    if (expr.kind === "field" && stringLiteralOf(expr.key) !== undefined) continue;
    const operands = childrenOf(expr).map(originsOf);
    const { fields } = unionOfOrigins(operands);
    const takesPattern = expr.kind === "call" && (expr.primitive === "matches" || expr.primitive === "submatches");
    operands.forEach(({ constants }, position) => {
      if (takesPattern && position > 0) return;
      for (const constant of constants) vocabulary.add(fields, constant, takesPattern ? "patterns" : "strings");
    });
  }
  return vocabulary;
}

/** The values that real manifests have under each field. */
export function examplesIn(seeds: readonly Sample[]): Vocabulary {
  const examples = new Vocabulary();
  for (const { path, value } of seeds.flatMap((seed) => partsOf(seed))) examples.add([fieldNameOf(path)], value);
  return examples;
}

/** The bodies of SDK helpers are skipped, since their tables hold powers of ten far beyond 2^53. */
function childrenOutsideSdk(expr: Expr): readonly Expr[] {
  return expr.kind === "apply" && isInSdk(expr.span) ? expr.args : childrenOf(expr);
}

function reachableFrom(roots: readonly Expr[]): Expr[] {
  const reached = new Set(roots);
  for (const expr of reached) for (const part of childrenOutsideSdk(expr)) reached.add(part);
  return [...reached];
}

function bindingsIn(clauses: readonly Clause[], exprs: readonly Expr[]): Map<Variable, Expr[]> {
  const bindings = new Map<Variable, Expr[]>();
  const bind = (variable: Variable, values: readonly Expr[]): unknown =>
    bindings.set(variable, [...new Set([...(bindings.get(variable) ?? []), ...values])]);
  for (const clause of [...clauses, ...exprs.flatMap((expr) => ("clauses" in expr ? expr.clauses : []))]) {
    if (clause.kind === "for") bind(clause.item, [clause.source]);
  }
  for (const expr of exprs) {
    if (expr.kind === "apply") expr.params.forEach((param, at) => bind(param, expr.args.slice(at, at + 1)));
  }
  return bindings;
}

function originFinder(bindings: ReadonlyMap<Variable, readonly Expr[]>, settings: Json): (expr: Expr) => Origins {
  const known = new Map<Expr, Origins>();

  function originsOf(expr: Expr): Origins {
    // With f(f(x)), a parameter leads back to itself.
    if (!known.has(expr)) known.set(expr, NO_ORIGINS).set(expr, find(expr));
    return known.get(expr) ?? NO_ORIGINS;
  }

  function find(expr: Expr): Origins {
    const ofAll = (parts: readonly Expr[]): Origins => unionOfOrigins(parts.map(originsOf));
    const key = expr.kind === "field" ? stringLiteralOf(expr.key) : undefined;
    if (expr.kind === "field" && key !== undefined) {
      const holder = unnamed(expr.object);
      if (holder.kind === "input" && holder.name === "params") return ofConstants(valueAt(settings, key));
      // A record that the policy builds only passes on what was put into it.
      const isOwn = holder.type.some((variant) => variant.tag === "object" && !variant.input);
      const { fields, constants } = originsOf(holder);
      return {
        fields: new Set([key, ...(isOwn ? fields : [])]),
        constants: isOwn || fields.size === 0 ? constants : new Set(),
      };
    }
    if (expr.kind === "literal") return ofConstants(expr.value);
    if (expr.kind === "input")
      return expr.name === "params" ? ofConstants(settings) : { ...NO_ORIGINS, fields: new Set([expr.name]) };
    if (expr.kind === "variable") return ofAll(bindings.get(expr.variable) ?? []);
    if (expr.kind === "conditional") return ofAll([expr.whenTrue, expr.whenFalse]);
    if (expr.kind === "collect") return originsOf(expr.item);
    return unionOfOrigins([
      ofAll(childrenOutsideSdk(expr)),
      ofConstants(expr.kind === "record" ? expr.keys : undefined),
    ]);
  }
  return originsOf;
}

function constantsIn(root: Json | undefined): Json[] {
  return partsOf(root ?? null).flatMap(({ value }): Json[] =>
    isJsonObject(value) ? Object.keys(value) : typeof value === "object" ? [] : [value],
  );
}

function ofConstants(value: Json | undefined): Origins {
  return { ...NO_ORIGINS, constants: new Set(constantsIn(value)) };
}

function unionOfOrigins(all: readonly Origins[]): Origins {
  return {
    fields: new Set(all.flatMap(({ fields }) => [...fields])),
    constants: new Set(all.flatMap(({ constants }) => [...constants])),
  };
}
