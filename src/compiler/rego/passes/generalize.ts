// Anti-unification: finds what several definitions have in common, and leaves a hole wherever they differ.
import { operand } from "../../../model/ir/expr";
import { memoized } from "../../../support/memo";
import {
  array,
  type Branch,
  call,
  index,
  mapSubterms,
  name,
  scalar,
  type Statement,
  subtermsOf,
  type Term,
} from "../syntax";
import { textsIn } from "../peephole";
import type { Definition } from "../variables";
import { allEqual, isConstant, keyOf } from "./tree";

export interface Hole {
  /** What stands in the hole, in each definition. */
  readonly variants: readonly Term[];
  readonly roles: Set<Role>;
}

/** A hole can be the key of a reference, the name of a function or an operand of an operator. */
type Role = "key" | "callee" | "operand";

export interface Template extends Definition {
  /** The holes by the names that stand for them. */
  readonly holes: ReadonlyMap<string, Hole>;
}

/** The definitions' variables must be numbered. Returns undefined if they differ in more than their terms. */
export function generalized(definitions: readonly Definition[]): Template | undefined {
  const outlines = definitions.map(({ params, branches }) => [params, branches.map(outlineOf)]);
  if (!allEqual(outlines)) return undefined;
  const generalizer = new Generalizer();
  const branches = columnsOf(definitions.map((one) => one.branches)).map((alike) => generalizer.branch(alike));
  return { params: operand(definitions, 0).params, branches, holes: generalizer.holes };
}

/** A branch without its terms. */
function outlineOf({ value, body }: Branch): unknown {
  const outline = (statement: Statement): unknown =>
    Object.entries({ ...statement, term: undefined, body: statement.kind === "every" && outlineOf(statement) })
      .filter(([, field]) => field !== undefined)
      .sort();
  return [value !== undefined, body.map(outline)];
}

/** A term without its subterms. */
function shapeOf(term: Term): unknown {
  if (term.kind === "comprehension") return [term.isSet, outlineOf({ body: term.body })];
  if (term.kind === "object") return term.entries.map(([key]) => key);
  if (term.kind === "index") return depthOf(term);
  return mapSubterms(term, () => scalar(null));
}

const depthOf = (term: Term): number => (term.kind === "index" ? 1 + depthOf(term.base) : 0);

function columnsOf<Cell>(rows: readonly (readonly Cell[])[]): Cell[][] {
  return operand(rows, 0).map((_, at) => rows.map((row) => operand(row, at)));
}

class Generalizer {
  readonly holes = new Map<string, Hole>();
  private readonly nameOfHole = memoized<string, string>(() => `?${this.holes.size}`);

  branch(branches: readonly Branch[]): Branch {
    const values = branches.flatMap(({ value }) => value ?? []);
    const body = columnsOf(branches.map((one) => one.body)).map((alike) => this.statement(alike));
    return { value: values.length > 0 ? this.term(values) : undefined, body };
  }

  private statement(statements: readonly Statement[]): Statement {
    const first = operand(statements, 0);
    const term = this.term(statements.map((one) => one.term));
    if (first.kind !== "every") return { ...first, term };
    return { ...first, term, body: this.branch(statements.filter((one) => one.kind === "every")).body };
  }

  private term(terms: readonly Term[], role?: Role): Term {
    const first = operand(terms, 0);
    if (allEqual(terms)) return first;
    const texts = terms.map(textsIn).filter((parts) => parts !== undefined);
    if (texts.length === terms.length && allEqual(texts.map(({ length }) => length)))
      return concatenated(columnsOf(texts).flatMap((alike) => this.text(alike)));
    if (terms.every(isSentence)) return concatenated(this.text(terms));
    if (!allEqual(terms.map(shapeOf)) || first.kind === "set") return this.unlike(terms) ?? this.hole(terms, role);

    if (first.kind === "comprehension") {
      const alike = terms.filter((one) => one.kind === "comprehension");
      const { value: item = first.item, body } = this.branch(alike.map((one) => ({ value: one.item, body: one.body })));
      return { ...first, item, body };
    }
    const parts = columnsOf(terms.map(subtermsOf)).map((alike, at) => {
      // OPA's rule index misreads `x in [y, "a"]`, so a list that is searched is never taken apart.
      const isSearched = first.kind === "infix" && first.operator === "in" && at === 1;
      if (isSearched && !allEqual(alike) && alike.every(isConstant)) return this.hole(alike);
      return this.term(
        alike,
        first.kind === "infix" ? "operand" : first.kind === "index" && at === 1 ? "key" : undefined,
      );
    });
    let next = 0;
    return mapSubterms(first, () => operand(parts, next++));
  }

  /** Generalizes calls of different functions, and paths of different lengths that end alike. */
  private unlike(terms: readonly Term[]): Term | undefined {
    if (terms.every((one) => one.kind === "call") && allEqual(terms.map(({ args }) => args.length))) {
      const callees = terms.map((one) => name(one.name));
      const args = columnsOf(terms.map((one) => one.args)).map((alike) => this.term(alike));
      return call(this.holeName(callees, "callee"), ...args);
    }
    if (terms.every((one) => one.kind === "index") && allEqual(terms.map(({ key }) => key))) {
      const bases = terms.map(({ base }) => base);
      return bases.every(({ kind }) => kind === "index") ? index(this.term(bases), operand(terms, 0).key) : undefined;
    }
    const lists = terms.flatMap((one) => (one.kind === "array" ? [one.items] : []));
    const end = lists.length === terms.length ? commonEnd(lists) : [];
    if (end.length === 0) return undefined;
    return call("array.concat", this.hole(lists.map((items) => array(items.slice(0, -end.length)))), array(end));
  }

  /** The parts of a concatenation for one part of each. Of strings, only the words that differ become a hole. */
  private text(terms: readonly Term[]): Term[] {
    const strings = terms.flatMap((one) => (one.kind === "scalar" && typeof one.value === "string" ? one.value : []));
    if (strings.length < terms.length || allEqual(terms)) return [this.term(terms)];
    const words = strings.map((text) => text.match(/\w+|\W+/g) ?? []);
    const end = commonEnd(words);
    const reversed = words.map((all) => all.slice(0, all.length - end.length).toReversed());
    const start = commonEnd(reversed).toReversed();
    const middles = words.map((all) => scalar(all.slice(start.length, all.length - end.length).join("")));
    const joined = (part: readonly string[]): Term[] => (part.length > 0 ? [scalar(part.join(""))] : []);
    return [...joined(start), this.hole(middles), ...joined(end)];
  }

  private hole(variants: readonly Term[], role?: Role): Term {
    return name(this.holeName(variants, role));
  }

  private holeName(variants: readonly Term[], role?: Role): string {
    const key = this.nameOfHole(keyOf(variants));
    const hole = this.holes.get(key) ?? { variants, roles: new Set() };
    this.holes.set(key, hole);
    if (role) hole.roles.add(role);
    return key;
  }
}

const isSentence = (term: Term): boolean => term.kind === "scalar" && String(term.value).includes(" ");

const concatenated = (parts: readonly Term[]): Term =>
  parts.length === 1 ? operand(parts, 0) : call("concat", scalar(""), array(parts));

/** The longest end that the lists share and that leaves an item of each. */
function commonEnd<Item>(lists: readonly (readonly Item[])[]): Item[] {
  let length = 0;
  while (lists.every((list) => list.length > length + 1) && allEqual(lists.map((list) => list.at(-length - 1))))
    length++;
  return length === 0 ? [] : operand(lists, 0).slice(-length);
}
