// CEL's comprehension macros, and local bindings built from them. Each body is a function of the macro's variables.
import {
  unified,
  as,
  at,
  atom,
  binary,
  type CelType,
  dyn,
  elementOf,
  isList,
  isSimple,
  list,
  listOf,
  map,
  method,
  NULL,
  number,
  size,
  type Term,
  ternary,
  equals,
  tryAt,
  string,
} from "./syntax";

/** Keywords, the API server's variables, and the names of types and of libraries. */
const RESERVED: ReadonlySet<string> = new Set(
  (
    "as break const continue else false for function if import in let loop namespace null package return true var void while " +
    "authorizer namespaceObject object oldObject params request variables " +
    "bool bytes double dyn int list map null_type string type uint cel cidr format ip lists math net optional sets strings"
  ).split(" "),
);

/** The variables of the enclosing macros, while their bodies are being generated. */
const inScope: string[] = [];

export function celName(wanted: string, isTaken: (name: string) => boolean): string {
  const word = wanted.replace(/\W/g, "").replace(/^[\d_]+/, "") || "value";
  const stem = RESERVED.has(word) ? `the${word.charAt(0).toUpperCase()}${word.slice(1)}` : word;
  let name = stem;
  for (let suffix = 2; isTaken(name); suffix++) name = `${stem}${suffix}`;
  return name;
}

function withVariable<Result>(wanted: string, type: CelType, use: (variable: Term) => Result): Result {
  inScope.push(celName(wanted, (name) => inScope.includes(name)));
  try {
    return use(atom(inScope.at(-1) ?? "", type));
  } finally {
    inScope.pop();
  }
}

/** Evaluates `value` once, before `body`. The API server has no `cel.bind`, so this maps over a one-item list. */
export function bind(wanted: string, value: Term, body: (variable: Term) => Term): Term {
  if (isSimple(value)) return body(value);
  return at(mapped(list([value]), wanted, body), number(0));
}

/** One iteration of a loop: an optional filter, and the value that it produces. */
export interface Iteration {
  readonly test?: Term;
  readonly value: Term;
}

type Body<Result> = (item: Term, key: Term) => Result;

/** A macro over a list's items or a map's keys. With two names, it binds index and item, or key and value. */
function macro(
  source: Term,
  names: string | readonly [string, string],
  write: (range: Term, variables: Term[]) => Term,
): Term {
  const range = source.type === "map" ? source : as("list", source);
  const [item, key]: [CelType, CelType] = isList(range.type)
    ? [elementOf(range.type), "int"]
    : ["dyn", range.type === "map" ? "string" : "dyn"];
  if (typeof names === "string")
    return withVariable(names, range.type === "map" ? key : item, (one) => write(range, [one]));
  return withVariable(names[0], key, (first) =>
    withVariable(names[1], item, (second) => write(range, [first, second])),
  );
}

const iterationOf = (result: Iteration | Term): Iteration => ("code" in result ? { value: result } : result);
const applied = <Result>(body: Body<Result>, variables: readonly Term[]): Result =>
  body(variables.at(-1) ?? NULL, variables[0] ?? NULL);

export function mapped(source: Term, names: string | readonly [string, string], body: Body<Iteration | Term>): Term {
  return macro(source, names, (range, variables) => {
    const { test, value } = iterationOf(applied(body, variables));
    const [item = value] = unified([value]);
    const type = listOf(item.type);
    if (variables.length === 1 && test && item === variables[0]) return method(range, "filter", type, item, test);
    return method(
      range,
      variables.length === 1 ? "map" : "transformList",
      type,
      ...variables,
      ...(test ? [test] : []),
      item,
    );
  });
}

export function exists(source: Term, names: string | readonly [string, string], body: Body<Term>): Term {
  return macro(source, names, (range, variables) =>
    method(range, "exists", "bool", ...variables, applied(body, variables)),
  );
}

export function all(source: Term, names: string | readonly [string, string], body: Body<Term>): Term {
  return macro(source, names, (range, variables) =>
    method(range, "all", "bool", ...variables, applied(body, variables)),
  );
}

/** The union of the maps that the iterations produce. Their keys must be distinct. */
export function mapUnion(source: Term, names: readonly [string, string], body: Body<Iteration | Term>): Term {
  return macro(source, names, (range, variables) => {
    const { test, value } = iterationOf(applied(body, variables));
    return dyn(method(range, "transformMapEntry", "map", ...variables, ...(test ? [test] : []), value));
  });
}

/** Transforms or filters the values of a map. */
export function remapped(source: Term, body: Body<Iteration | Term>): Term {
  return macro(dyn(source), ["key", "value"], (range, variables) => {
    const { test, value } = iterationOf(applied(body, variables));
    return dyn(method(range, "transformMap", "map", ...variables, ...(test ? [test] : []), value));
  });
}

export function counted(source: Term, names: string | readonly [string, string], test: Body<Term>): Term {
  return size(mapped(source, names, (item, key) => ({ test: test(item, key), value: item })));
}

/** Lists the values of a map whose keys are 0, 1, 2 and so on. A map's own iteration order is random. */
export function inOrder(byPosition: Term): Term {
  return bind("placed", byPosition, (placed) =>
    mapped(
      mapped(placed, "key", () => number(0)),
      ["position", "unused"],
      (_, position) => at(placed, position),
    ),
  );
}

/** Flattens a list of lists. The API server has no `flatten`. */
export function flattened(lists: Term): Term {
  return bind("parts", lists, (parts) => {
    const start = (part: Term): Term =>
      method(
        mapped(parts, ["earlier", "items"], (items, earlier) =>
          ternary(binary(earlier, "<", part), size(items), number(0)),
        ),
        "sum",
        "int",
      );
    return inOrder(
      mapUnion(parts, ["part", "items"], (items, part) =>
        bind("start", start(part), (offset) =>
          mapUnion(items, ["index", "item"], (item, index) => map([[binary(offset, "+", index, "int"), item]])),
        ),
      ),
    );
  });
}

/** `value ?? fallback`. An optional's `orValue` cannot be used, because it keeps a null. */
export function orElse(value: Term, fallback: Term): Term {
  if (value.type !== "dyn" && value.type !== "null") return value;
  return bind("given", value, (given) => ternary(equals(given, NULL, "!="), given, fallback));
}

/** The field at a path of a simple term, or `fallback` if it is absent or null. */
export function fieldOr(holder: Term, path: readonly (Term | string)[], fallback: Term): Term {
  const keys = path.map((key) => (typeof key === "string" ? string(key) : key));
  return ternary(equals(tryAt(holder, ...keys), NULL, "!="), at(holder, ...keys), fallback);
}
