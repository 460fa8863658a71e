// Traversals that the passes over finished Rego have in common.
import { unique } from "../names";
import { type Branch, mapSubterms, type Statement, subtermsOf, type Term } from "../syntax";
import { type Definition, withVariablesNamed } from "../variables";

type Transform = (term: Term) => Term;

/** Equal for equal syntax. */
export const keyOf = (part: unknown): string => JSON.stringify(part);

export const allEqual = (parts: readonly unknown[]): boolean => new Set(parts.map(keyOf)).size === 1;

export const isConstant = (term: Term): boolean =>
  term.kind === "scalar" ||
  term.kind === "raw" ||
  (("items" in term || "entries" in term) && subtermsOf(term).every(isConstant));

/** A variable or a rule, or a path from one whose keys need no call. */
export const isPath = (term: Term): boolean =>
  term.kind === "name" || (term.kind === "index" && isPath(term.base) && (isPath(term.key) || isConstant(term.key)));

export const isLoop = ({ kind }: Statement): boolean => kind === "iterate" || kind === "unpack";

/** Whether the term has a part that passes the test and is evaluated whenever the term is. */
export const alwaysEvaluates = (term: Term, isWanted: (part: Term) => boolean): boolean =>
  isWanted(term) || subtermsOf(term).some((part) => alwaysEvaluates(part, isWanted));

/** Transforms the outermost terms of a branch. */
export function mapTerms({ value, body }: Branch, transform: Transform): Branch {
  const statements = body.map((statement): Statement => {
    const term = transform(statement.term);
    if (statement.kind !== "every") return { ...statement, term };
    return { ...statement, term, body: mapTerms({ body: statement.body }, transform).body };
  });
  return { value: value && transform(value), body: statements };
}

/** Like `mapSubterms`, but it also enters a comprehension. */
export function mapParts(term: Term, transform: Transform): Term {
  if (term.kind !== "comprehension") return mapSubterms(term, transform);
  const { value: item = term.item, body } = mapTerms({ value: term.item, body: term.body }, transform);
  return { ...term, item, body };
}

/** Replaces names with terms. No variable of the branch may have one of those names, or one that a term mentions. */
export function substituted(branch: Branch, terms: ReadonlyMap<string, Term>): Branch {
  function transform(term: Term): Term {
    const given = term.kind === "name" || term.kind === "call" ? terms.get(term.name) : undefined;
    if (given && term.kind === "name") return given;
    return mapParts(given?.kind === "name" && term.kind === "call" ? { ...term, name: given.name } : term, transform);
  }
  return mapTerms(branch, transform);
}

/** A definition whose variables are numbered in order, so that it can be compared with others, and their own names. */
export interface Numbered extends Definition {
  readonly names: ReadonlyMap<string, string>;
}

export const isNumbered = (name: string): boolean => name.startsWith("#");

export function numbered(definition: Definition): Numbered {
  const names = new Map<string, string>();
  const renamed = withVariablesNamed(definition, (own) => {
    const number = `#${names.size}`;
    names.set(number, own);
    return number;
  });
  return { ...renamed, names };
}

export function withOwnNames({ names, ...definition }: Numbered): Definition {
  return withVariablesNamed(definition, (current, isTaken) => unique(names.get(current) ?? current, isTaken));
}

/** The words in a term from which a name for it can be made, the most telling first. */
export function wordsIn(term: Term, variables: Numbered["names"] = new Map()): string[] {
  const lastWord = (text: string): string[] => text.match(/[a-z]\w*$/i)?.slice(0, 1) ?? [];
  const inParts = (parts: readonly Term[]): string[] => parts.flatMap((part) => wordsIn(part, variables));
  switch (term.kind) {
    case "scalar":
      return typeof term.value === "string" ? lastWord(term.value) : [];
    case "name":
      return lastWord(variables.get(term.name) ?? term.name);
    case "call":
      if (/^(?:js|object)\./.test(term.name)) return inParts(term.args.slice(0, 2).toReversed());
      return [...inParts(term.args), ...lastWord(term.name)];
    case "index":
      return term.key.kind === "name" ? ["value", ...inParts([term.key, term.base])] : inParts([term.key, term.base]);
    case "infix":
      return inParts([term.left, term.right]);
    default:
      return inParts(subtermsOf(term).toReversed());
  }
}
