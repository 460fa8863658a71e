// Derives a program's precondition from the paths of its effects. Whatever is not understood is taken to pass, which
// can only let more requests through. Only tests that most objects fail are kept, since another would just add work.
import {
  argumentsOf,
  type Clause,
  type Expr,
  type ExprOf,
  type ForClause,
  itemsOf,
  operand,
  unnamed,
} from "../../model/ir/expr";
import type { Program } from "../../model/ir/program";
import {
  allOf,
  ALWAYS,
  anyOf,
  type Field,
  NEVER,
  type Precondition,
  type Search,
  searchFor,
} from "../../model/precondition";
import { groupedBy } from "../../support/grouping";
import { memoized } from "../../support/memo";
import { type Bindings, fieldOperand, type FieldOperand, type Operand, operandOf } from "./operands";

/** A shared expression is visited once for each use, so without a limit the time could be exponential. */
const MAX_VISITS = 2000;

const IS_NO_CREATE: Precondition = { kind: "operation", value: "CREATE", isNegated: true };

/**
 * What holds of every request for which the program denies or fails. It says nothing about malformed objects, so a
 * target may use it only where it needs no type guard.
 */
export const preconditionOf: (program: Program) => Precondition = memoized((program: Program) => {
  const derivation = new Derivation(program);
  const paths = program.effects.flatMap(({ kind, path }) => (kind === "inspect" ? [] : [path]));
  return anyOf(paths.map((path) => derivation.ofClauses(path, { bindings: new Map(), depth: 0 })));
}, new WeakMap());

interface Place {
  readonly bindings: Bindings;
  /** How many searches are around it. */
  readonly depth: number;
}

class Derivation {
  private visits = 0;

  constructor(private readonly program: Program) {}

  /** What follows if some iteration passes all the clauses. */
  ofClauses([clause, ...rest]: readonly Clause[], place: Place): Precondition {
    if (clause === undefined || ++this.visits > MAX_VISITS) return ALWAYS;
    if (clause.kind === "for") return this.ofLoop(clause, rest, place);
    return allOf([this.ofTest(clause.test, true, place), this.ofClauses(rest, place)]);
  }

  private ofLoop({ item, index, source }: ForClause, rest: readonly Clause[], place: Place): Precondition {
    const { depth } = place;
    const withItem = (value: Operand | undefined): Precondition =>
      this.ofClauses(rest, {
        bindings: new Map(place.bindings).set(item, value).set(index, undefined),
        depth: depth + 1,
      });
    const items = itemsOf(source);
    if (items) return anyOf(items.map((one) => withItem(this.operand(one, place))));

    const searches = (argumentsOf(source, "concat") ?? [source]).map((part): Search | undefined => {
      const [map] = argumentsOf(part, "mapKeys") ?? [];
      const holder = this.operand(map ?? part, place);
      const field = isOfType(holder, map ? "object" : "array") ? fieldOf(holder) : undefined;
      if (!field || holder?.kind !== "field") return undefined;
      const each: Operand | undefined = map
        ? { kind: "field", root: depth, keys: [], type: "string" }
        : fieldOperand(depth, [], holder.reads?.element);
      return { kind: map ? "someKey" : "someItem", sources: [field], name: item.name, depth, body: withItem(each) };
    });
    if (!searches.every((search) => search !== undefined)) return withItem(undefined);
    const alike = groupedBy(searches, ({ kind, body }) => JSON.stringify([kind, body]));
    return anyOf(alike.map((all) => searchFor({ ...all[0], sources: all.flatMap(({ sources }) => sources) })));
  }

  /** What follows if the test has this outcome. */
  private ofTest(written: Expr, outcome: boolean, place: Place): Precondition {
    if (++this.visits > MAX_VISITS) return ALWAYS;
    const test = unnamed(written);
    const of = (part: Expr, wanted = outcome): Precondition => this.ofTest(part, wanted, place);
    switch (test.kind) {
      case "not":
        return of(test.operand, !outcome);
      case "and":
      case "or":
        return ((test.kind === "and") === outcome ? allOf : anyOf)(test.operands.map((part) => of(part)));
      case "conditional":
        return anyOf([
          allOf([of(test.test, true), of(test.whenTrue)]),
          allOf([of(test.test, false), of(test.whenFalse)]),
        ]);
      case "apply": {
        const args = test.params.map((param, at) => [param, this.operand(operand(test.args, at), place)] as const);
        return this.ofTest(test.body, outcome, { ...place, bindings: new Map([...place.bindings, ...args]) });
      }
      case "some":
        return outcome ? this.ofClauses(test.clauses, place) : ALWAYS;
      case "is":
        return test.tags.includes("undefined") === outcome ? ALWAYS : this.ofPresence(test.operand, place);
      case "equals":
        return comparison(this.operand(test.left, place), this.operand(test.right, place), outcome);
      case "call":
        return this.ofCall(test, outcome, place);
      default:
        return comparison(this.operand(test, place), { kind: "constant", value: true }, outcome);
    }
  }

  private ofPresence(value: Expr, place: Place): Precondition {
    const [list] = argumentsOf(value, "item") ?? [];
    const found = list && unnamed(list);
    if (found?.kind === "collect") return this.ofClauses(found.clauses, place);
    const field = this.operand(value, place);
    return field?.kind === "field" && !field.isFilled ? presence(field) : ALWAYS;
  }

  private ofCall({ primitive, args }: ExprOf<"call">, outcome: boolean, place: Place): Precondition {
    const [first, second] = args.map((arg) => this.operand(arg, place));
    const options = primitive === "includes" && args.length === 2 ? itemsOf(operand(args, 0)) : undefined;
    if (options)
      return (outcome ? anyOf : allOf)(options.map((one) => comparison(second, this.operand(one, place), outcome)));
    const isStringTest = primitive === "startsWith" || primitive === "endsWith" || primitive === "contains";
    const value = second?.kind === "constant" ? second.value : undefined;
    if (!outcome || !isStringTest || !isOfType(first, "string") || typeof value !== "string" || value === "")
      return ALWAYS;
    return testOf(first, (field) => ({ kind: primitive, field, value }));
  }

  private operand(expr: Expr, { bindings }: Place): Operand | undefined {
    return operandOf(expr, bindings, this.program);
  }
}

/** What follows if two operands are equal, or if they are not. */
function comparison(left: Operand | undefined, right: Operand | undefined, isEqual: boolean): Precondition {
  if (right?.kind !== "constant") return left?.kind === "constant" && right ? comparison(right, left, isEqual) : ALWAYS;
  const { value } = right;
  if (typeof value !== "string" && typeof value !== "boolean") return ALWAYS;
  if (left?.kind === "constant") return (left.value === value) === isEqual ? ALWAYS : NEVER;
  if (left?.kind === "fact")
    return typeof value === "string" ? { kind: left.name, value, isNegated: !isEqual } : ALWAYS;
  // Nearly every request is for the current version.
  if (!isOfType(left, typeof value) || left.keys.join() === "apiVersion") return ALWAYS;
  if (!isEqual) return left.isFilled && value === "" ? presence(left) : ALWAYS;
  return value === false || value === "" ? ALWAYS : testOf(left, (field) => ({ kind: "equals", field, value }));
}

/** Most objects have the fields that a policy asks for, but few have a particular label, annotation or resource. */
function presence(value: FieldOperand): Precondition {
  return testOf(value, (field) => (value.isMapEntry ? { kind: "present", field } : ALWAYS));
}

/** All that is kept of a test of the old object is that there is one. */
function testOf(value: FieldOperand, test: (field: Field) => Precondition): Precondition {
  const field = fieldOf(value);
  return field ? test(field) : IS_NO_CREATE;
}

function fieldOf({ root, keys }: FieldOperand): Field | undefined {
  return root === "oldObject" ? undefined : { root, keys };
}

function isOfType(value: Operand | undefined, type: string): value is FieldOperand {
  return value?.kind === "field" && value.type === type;
}
