// The syntax tree of the CEL that the compiler emits, and read-only analyses of it. syntax.ts builds the nodes.
import { memoized } from "../../support/memo";

/**
 * The type that the API server's checker infers. A "map" has dynamic values. A bare "optional" is one whose value's type
 * the checker has left open, so that `orValue` takes the type of its argument.
 */
export type CelType =
  | ("bool" | "int" | "double" | "string" | "null" | "dyn" | "map" | "optional")
  | `${"list" | "map" | "optional"}<${string}>`;

export type Operator = "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "+" | "-" | "*" | "/" | "%";

/** A macro's variable. It is identified by reference, and gets the first of its names that is free when printed. */
export interface Local {
  readonly names: readonly string[];
  /** The names of what it stands for, after which the values that are computed from it are named. */
  readonly subjects: readonly string[];
}

/** One of a policy's `variables`. */
export interface Variable extends Local {
  readonly value: Term;
}

export type Term = Node & { readonly type: CelType };

export type TermOf<Kind extends Term["kind"]> = Extract<Term, { readonly kind: Kind }>;

type Node =
  /** The term's type tells an int from a double. */
  | { readonly kind: "literal"; readonly value: null | boolean | number | string }
  /** A name that the server declares, such as `object` or `request.operation`. */
  | { readonly kind: "global"; readonly name: string }
  | { readonly kind: "local"; readonly local: Local }
  | { readonly kind: "variable"; readonly variable: Variable }
  | { readonly kind: "list"; readonly parts: readonly Term[] }
  /** Keys and values alternate. */
  | { readonly kind: "map"; readonly parts: readonly Term[] }
  /** The parts are the holder and the key. */
  | { readonly kind: "select"; readonly isOptional: boolean; readonly parts: readonly [Term, Term] }
  | { readonly kind: "call"; readonly name: string; readonly parts: readonly Term[] }
  /** The first part is the receiver. */
  | { readonly kind: "method"; readonly name: string; readonly parts: readonly [Term, ...Term[]] }
  /** The first part is the range, and the locals are in scope in the others. */
  | {
      readonly kind: "macro";
      readonly name: string;
      readonly locals: readonly Local[];
      /**
       * What a macro with two variables is for, which a rewrite to one variable must know: to list a map's entries, or to
       * make a map by position that sorts its range or flattens it.
       */
      readonly purpose?: "entries" | "sort" | "flatten";
      readonly parts: readonly [Term, ...Term[]];
    }
  | { readonly kind: "not"; readonly parts: readonly [Term] }
  | { readonly kind: "logical"; readonly operator: "&&" | "||"; readonly parts: readonly Term[] }
  | { readonly kind: "binary"; readonly operator: Operator; readonly parts: readonly [Term, Term] }
  | { readonly kind: "conditional"; readonly parts: readonly [Term, Term, Term] };

export const partsOf = (term: Term): readonly Term[] => ("parts" in term ? term.parts : []);

/** The same node, with each part transformed. */
export function withParts(term: Term, transform: (part: Term) => Term): Term {
  if (!("parts" in term)) return term;
  const parts = term.parts.map((part) => transform(part));
  return parts.every((part, index) => part === term.parts[index]) ? term : ({ ...term, parts } as Term);
}

/** Caches an analysis for each node that has parts. */
export function analysis<Result>(compute: (term: Term) => Result): (term: Term) => Result {
  const remembered = memoized(compute, new WeakMap<Term, Result>());
  return (term) => ("parts" in term ? remembered(term) : compute(term));
}

/** The number of nodes, with a variable counted as one. */
export const sizeOf: (term: Term) => number = analysis((term) =>
  partsOf(term).reduce((sum, part) => sum + sizeOf(part), 1),
);

/** A macro over a one-item list only binds a value, so it is not a loop. */
function isLoop(term: Term): boolean {
  return term.kind === "macro" && !(term.parts[0].kind === "list" && term.parts[0].parts.length === 1);
}

/** Whether one evaluation of a term may evaluate its part at this index many times. */
export const isRepeated = (term: Term, index: number): boolean => index > 0 && isLoop(term);

/** How deeply loops are nested in a term. */
export const loopDepthOf: (term: Term) => number = analysis((term) =>
  partsOf(term).reduce((most, part, index) => Math.max(most, loopDepthOf(part) + Number(isRepeated(term, index))), 0),
);

export const freeLocals: (term: Term) => readonly Local[] = analysis((term) => {
  if (term.kind === "local") return [term.local];
  const inside = [...new Set(partsOf(term).flatMap(freeLocals))];
  return term.kind === "macro" ? inside.filter((local) => !term.locals.includes(local)) : inside;
});

/** The variables that a term refers to directly. */
export const variablesIn: (term: Term) => readonly Variable[] = analysis((term) =>
  term.kind === "variable" ? [term.variable] : [...new Set(partsOf(term).flatMap(variablesIn))],
);

/** Builds a predicate that is true if a term, a part of it, or a variable that it needs passes `test`. */
export function anyTerm(test: (term: Term) => boolean): (term: Term) => boolean {
  const search: (term: Term) => boolean = analysis(
    (term) => test(term) || (term.kind === "variable" ? search(term.variable.value) : partsOf(term).some(search)),
  );
  return search;
}

/** What distinguishes a node from others of its kind that have the same parts. */
function labelOf(term: Term): unknown {
  if (term.kind === "literal") return term.value;
  if (term.kind === "variable") return term.variable;
  if (term.kind === "select") return term.isOptional;
  return "name" in term ? term.name : "operator" in term ? term.operator : undefined;
}

const mixed = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193) ^ (hash >>> 15);

/** A number that is equal for terms that `sameTerm` finds equal. */
export const hashOf: (term: Term) => number = analysis((term) => {
  if (term.kind === "variable") return mixed(1, hashOf(term.variable.value));
  const label = Array.from(term.kind + String(labelOf(term)), (character) => character.charCodeAt(0));
  return [...label, ...partsOf(term).map(hashOf)].reduce(mixed, 0);
});

/** Structural equality, up to the names of macro variables. */
export function sameTerm(a: Term, b: Term): boolean {
  const renaming = new Map<Local, Local | undefined>();
  function compare(left: Term, right: Term | undefined): boolean {
    if (left.kind !== right?.kind || left.type !== right.type || labelOf(left) !== labelOf(right)) return false;
    if (left.kind === "local" && right.kind === "local")
      return (renaming.get(left.local) ?? left.local) === right.local;
    if (left.kind === "macro" && right.kind === "macro") {
      if (left.locals.length !== right.locals.length) return false;
      left.locals.forEach((local, index) => renaming.set(local, right.locals[index]));
    }
    const [lefts, rights] = [partsOf(left), partsOf(right)];
    return lefts.length === rights.length && lefts.every((part, index) => compare(part, rights[index]));
  }
  return a === b || compare(a, b);
}

export const isOptionalValue = ({ type }: Term): boolean => type.startsWith("optional");

export function isConstant(term: Term, value: TermOf<"literal">["value"]): boolean {
  return term.kind === "literal" && term.value === value;
}

export function stringIn(term: Term): string | undefined {
  return term.kind === "literal" && typeof term.value === "string" ? term.value : undefined;
}

export function intIn(term: Term): number | undefined {
  return term.kind === "literal" && term.type === "int" ? Number(term.value) : undefined;
}

const MAX_SIMPLE_LENGTH = 20;

/** A simple term is a name or a short literal, which is never worth a binding. */
export function isSimple(term: Term): boolean {
  if (term.kind === "literal") return (stringIn(term)?.length ?? 0) <= MAX_SIMPLE_LENGTH;
  if (term.kind === "call") return term.name === "dyn" && term.parts.every(isSimple);
  return term.kind === "list" || term.kind === "map" ? term.parts.length === 0 : !("parts" in term);
}

/** A reference only selects from a name, perhaps with a fallback. Repeating it costs less than binding it. */
export const isReference: (term: Term) => boolean = analysis((term) => {
  const isAccess =
    term.kind === "select" ||
    (term.kind === "method" && ["orValue", "hasValue", "size"].includes(term.name)) ||
    (term.kind === "call" && ["dyn", "has", "int", "double"].includes(term.name));
  return isAccess ? partsOf(term).every(isReference) : term.kind === "literal" || isSimple(term);
});
