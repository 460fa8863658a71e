// CEL's comprehension macros, and local bindings built from them. Each body is a function of the macro's variables.
import { derived, INDEX, ITEM, ITEMS, KEY, type Name, namingFor } from "./names";
import {
  as,
  at,
  binary,
  dyn,
  elementOf,
  equals,
  isList,
  isMap,
  list,
  listOf,
  map,
  method,
  NULL,
  number,
  rebuilt,
  resolved,
  size,
  string,
  ternary,
  tryAt,
  unified,
} from "./syntax";
import {
  type CelType,
  freeLocals,
  isConstant,
  isReference,
  isRepeated,
  isSimple,
  type Local,
  loopDepthOf,
  partsOf,
  sizeOf,
  type Term,
  type TermOf,
} from "./terms";

/** One name binds a list's items or a map's keys. Two bind index and item, or key and value. */
export type Names = Name | readonly [Name, Name];

/** One iteration of a loop: an optional filter, and the value that it produces. */
export interface Iteration {
  readonly test?: Term;
  readonly value: Term;
}

type Body<Result> = (item: Term, key: Term) => Result;

/** How many nodes repeating a value may add, where that saves a binding. A reference may add more. */
const [MAX_REPEATED, MAX_REPEATED_REFERENCE] = [8, 40];

function localFor(name: Name, source: Term, type: CelType): TermOf<"local"> {
  return { kind: "local", local: namingFor(name, source), type };
}

/** Whether each use of a local is inside a loop. */
function usesOf(local: Local, term: Term, isInLoop = false): boolean[] {
  if (term.kind === "local") return term.local === local ? [isInLoop] : [];
  if (!freeLocals(term).includes(local)) return [];
  return partsOf(term).flatMap((part, index) => usesOf(local, part, isInLoop || isRepeated(term, index)));
}

export function substituted(term: Term, local: Local, value: Term): Term {
  if (!freeLocals(term).includes(local)) return term;
  return term.kind === "local" ? value : rebuilt(term, (part) => substituted(part, local, value));
}

function isWorthBinding(value: Term, uses: readonly boolean[]): boolean {
  const added = (uses.length - 1) * sizeOf(value);
  if (isReference(value)) return added > MAX_REPEATED_REFERENCE;
  return uses.includes(true) || added > (loopDepthOf(value) > 0 ? 0 : MAX_REPEATED);
}

/**
 * Gives `body` a value that it may use many times. The API server has no `cel.bind`, so a value that is not better
 * written in place becomes the only item of a list, and the body a macro over that list.
 */
export function bindAs(name: Name, given: Term, body: (value: Term) => Term): Term {
  if (isSimple(given)) return body(given);
  const [value = given] = unified([given]);
  const variable = localFor(name, value, value.type);
  const result = body(variable);
  if (!isWorthBinding(value, usesOf(variable.local, result))) return substituted(result, variable.local, value);
  const binding = { kind: "macro", locals: [variable.local] } as const;
  if (result.type === "bool") return { ...binding, name: "exists", parts: [list([value]), result], type: "bool" };
  const [item = result] = unified([result]);
  return at({ ...binding, name: "map", parts: [list([value]), item], type: listOf(item.type) }, number(0));
}

/** Like `bindAs`, for a value that has no name of its own. It is named after its subject, or else by its role. */
export const bind = (role: string, value: Term, body: (value: Term) => Term): Term =>
  bindAs(derived(role), value, body);

/** A macro's range and variables, and the result of its body. */
interface Opened<Result> {
  readonly range: Term;
  readonly variables: readonly TermOf<"local">[];
  readonly result: Result;
}

/** A macro with one variable can range over a map itself, in place of a list of its keys. */
function withoutCopy(source: Term): Term {
  if (source.kind !== "macro" || source.name !== "map") return source;
  const [range, body, filtered] = source.parts;
  return !filtered && body?.kind === "local" && body.local === source.locals[0] ? range : source;
}

function opened<Result>(source: Term, names: Names, body: Body<Result>): Opened<Result> {
  const iterated = typeof names === "object" ? source : withoutCopy(source);
  const range = isMap(iterated.type) ? iterated : as("list", iterated);
  const [keyType, itemType]: CelType[] = [isList(range.type) ? "int" : "string", elementOf(range.type)];
  const types = range.type === "dyn" ? [] : [keyType, itemType];
  const variables =
    typeof names === "object"
      ? names.map((name, index) => localFor(name, range, types[index] ?? "dyn"))
      : [localFor(names, range, types[isMap(range.type) ? 0 : 1] ?? "dyn")];
  return { range, variables, result: body(variables.at(-1) ?? NULL, variables[0] ?? NULL) };
}

type Macro = TermOf<"macro">;

function macro(name: string, { range, variables }: Opened<unknown>, type: CelType, ...args: readonly Term[]): Macro {
  return { kind: "macro", name, locals: variables.map(({ local }) => local), parts: [range, ...args], type };
}

/** The filter, if there is one, and the value of an iteration. */
function argumentsFor(result: Iteration | Term): [Term[], Term] {
  if ("kind" in result) return [[], result];
  return [result.test && !isConstant(result.test, true) ? [result.test] : [], result.value];
}

export function mapped(source: Term, names: Names, body: Body<Iteration | Term>): Macro {
  const loop = opened(source, names, body);
  const [filter, value] = argumentsFor(loop.result);
  const [item = value] = unified([value]);
  const type = listOf(item.type);
  if (loop.variables.length > 1) return macro("transformList", loop, type, ...filter, item);
  const isFilter = filter.length > 0 && item === loop.variables[0];
  return isFilter ? macro("filter", loop, type, ...filter) : macro("map", loop, type, ...filter, item);
}

/** A list with an item for each entry of a map. */
export function mappedEntries(source: Term, body: Body<Iteration | Term>): Term {
  return { ...mapped(source, [KEY, ITEM], body), purpose: "entries" };
}

const quantifier =
  (name: string) =>
  (source: Term, names: Names, body: Body<Term>): Term => {
    const loop = opened(source, names, body);
    return macro(name, loop, "bool", loop.result);
  };

export const exists = quantifier("exists");
export const all = quantifier("all");

function toMap(name: string, loop: Opened<Iteration | Term>, purpose?: Macro["purpose"]): Term {
  const [filter, value] = argumentsFor(loop.result);
  return dyn({ ...macro(name, loop, "map", ...filter, value), purpose });
}

/** The union of the maps that the iterations produce. Their keys must be distinct. */
export function mapUnion(source: Term, names: readonly [Name, Name], body: Body<Iteration | Term>): Term {
  return toMap("transformMapEntry", opened(source, names, body));
}

/** Transforms or filters the values of a map. */
export function remapped(source: Term, body: Body<Iteration | Term>): Term {
  return toMap("transformMap", opened(dyn(source), [KEY, ITEM], body));
}

export function counted(source: Term, names: Names, test: Body<Term>): Term {
  return size(mapped(source, names, (item, key) => ({ test: test(item, key), value: item })));
}

/** The numbers from 0 up to the length of a list. */
export const indexesOf = (items: Term): Term => mapped(items, [INDEX, ITEM], (_, index) => index);

/** Each iteration gives a map of items by their positions in the list, which are 0, 1, 2 and so on over all of them. */
export function byPosition(source: Term, purpose: "sort" | "flatten", body: Body<Term>): Term {
  // A map's own iteration order is random.
  return bind("placed", toMap("transformMapEntry", opened(source, [INDEX, ITEM], body), purpose), (placed) =>
    mapped(
      mapped(placed, KEY, () => number(0)),
      [INDEX, ITEM],
      (_, position) => at(placed, position),
    ),
  );
}

/** Flattens a list of lists. The API server has no `flatten`. */
export function flattened(lists: Term): Term {
  return bindAs(ITEMS, lists, (parts) => {
    const start = (part: Term): Term =>
      method(
        mapped(parts, [INDEX, ITEM], (items, earlier) => ternary(binary(earlier, "<", part), size(items), number(0))),
        "sum",
        "int",
      );
    return byPosition(parts, "flatten", (items, part) =>
      bind("start", start(part), (offset) =>
        mapUnion(items, [INDEX, ITEM], (item, index) => map([[binary(offset, "+", index, "int"), item]])),
      ),
    );
  });
}

/** `value ?? fallback`. An optional's `orValue` cannot be used, because it keeps a null. */
export function orElse(value: Term, fallback: Term): Term {
  if (isConstant(value, null)) return fallback;
  if (value.type !== "dyn" && value.type !== "null") return value;
  return bind("given", value, (given) => ternary(equals(given, NULL, "!="), given, fallback));
}

/** The field at a path, or `fallback` if it is absent or null. */
export function fieldOr(holder: Term, path: readonly (Term | string)[], fallback: Term): Term {
  const [root, keys] = resolved(
    holder,
    path.map((key) => (typeof key === "string" ? string(key) : key)),
  );
  const value = tryAt(root, ...keys);
  if (keys.length === 0 || !isReference(value)) return orElse(value, fallback);
  return ternary(equals(value, NULL, "!="), at(root, ...keys), fallback);
}
