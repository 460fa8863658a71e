import { isJsonArray, isJsonObject, type Json } from "../../support/json";

/** The subset of Rego that the compiler emits. */
export type Term =
  | { readonly kind: "scalar"; readonly value: string | number | boolean | null }
  /** A raw string in backquotes, which is used for regular expressions. */
  | { readonly kind: "raw"; readonly text: string }
  /** JSON in backquotes, over as many lines as it needs. */
  | { readonly kind: "json"; readonly value: Json }
  /** A variable or a rule. One from another module is written with its package: "review.pod". */
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "index"; readonly base: Term; readonly key: Term }
  | { readonly kind: "call"; readonly name: string; readonly args: readonly Term[] }
  | { readonly kind: "infix"; readonly operator: string; readonly left: Term; readonly right: Term }
  | { readonly kind: "array" | "set"; readonly items: readonly Term[] }
  | { readonly kind: "object"; readonly entries: readonly (readonly [Term, Term])[] }
  | {
      readonly kind: "comprehension";
      readonly isSet?: boolean;
      readonly item: Term;
      readonly body: readonly Statement[];
    };

export type Statement =
  | { readonly kind: "test"; readonly term: Term; readonly isNegated: boolean }
  | { readonly kind: "assign"; readonly name: string; readonly term: Term; readonly withInput?: Term }
  | { readonly kind: "iterate"; readonly key?: string; readonly item: string; readonly term: Term }
  /** A loop over a list of tuples: `some [a, b] in term`. */
  | { readonly kind: "unpack"; readonly names: readonly string[]; readonly term: Term }
  | {
      readonly kind: "every";
      readonly key?: string;
      readonly item: string;
      readonly term: Term;
      readonly body: readonly Statement[];
    };

export interface Branch {
  readonly value?: Term;
  readonly body: readonly Statement[];
}

/**
 * The branches of a `value` rule are an else chain, and those of the others are separate definitions. A `set` holds
 * findings, and `members` is a helper that is written as a set.
 */
type RuleForm = "value" | "predicate" | "set" | "members";

/** A rule with parameters is a function. */
export interface RegoRule {
  readonly form: RuleForm;
  readonly name: string;
  readonly params: readonly string[];
  readonly branches: readonly Branch[];
  readonly comment?: string;
}

export const scalar = (value: string | number | boolean | null): Term => ({ kind: "scalar", value });
export const NULL: Term = scalar(null);
export const name = (text: string): Term => ({ kind: "name", name: text });
export const index = (base: Term, key: Term): Term => ({ kind: "index", base, key });
export const call = (callee: string, ...args: readonly Term[]): Term => ({ kind: "call", name: callee, args });
export const infix = (left: Term, operator: string, right: Term): Term => ({ kind: "infix", operator, left, right });
export const array = (items: readonly Term[]): Term => ({ kind: "array", items });
export const set = (items: readonly Term[]): Term => ({ kind: "set", items });
export const object = (entries: readonly (readonly [Term, Term])[]): Term => ({ kind: "object", entries });
export const test = (term: Term, isNegated = false): Statement => ({ kind: "test", term, isNegated });
export const iterate = (item: string, term: Term, key?: string): Statement => ({ kind: "iterate", key, item, term });

export function isOneOf(term: Term, strings: readonly string[]): Statement {
  const [only, other] = strings.map(scalar);
  return test(only && !other ? infix(term, "==", only) : infix(term, "in", set(strings.map(scalar))));
}

export function rule(form: RuleForm, ruleName: string, branches: readonly Branch[], comment?: string): RegoRule {
  return { form, name: ruleName, params: [], branches, comment };
}

/** Compiling a literal to Wasm takes memory that grows with the square of its size, so a long one is parsed instead. */
const MAX_LITERAL_PARTS = 500;

export function jsonIn(term: Term): Json | undefined {
  if (term.kind === "scalar") return term.value;
  const parts =
    term.kind === "array"
      ? term.items.map(jsonIn)
      : term.kind === "object"
        ? term.entries.map(([, value]) => jsonIn(value))
        : [undefined];
  if (!parts.every((part) => part !== undefined)) return undefined;
  return term.kind === "object"
    ? Object.fromEntries(
        term.entries.map(([key], at) => [key.kind === "scalar" ? String(key.value) : "", parts[at] ?? null]),
      )
    : parts;
}

/** Replaces a large constant array or object with a call of `json.unmarshal`. */
export function compact(term: Term): Term {
  const size = term.kind === "array" ? term.items.length : term.kind === "object" ? term.entries.length : 0;
  const json = size > MAX_LITERAL_PARTS ? jsonIn(term) : undefined;
  return json === undefined ? term : call("json.unmarshal", scalar(JSON.stringify(json)));
}

export function fromJson(value: Json): Term {
  if (isJsonArray(value)) return compact(array(value.map(fromJson)));
  return isJsonObject(value)
    ? compact(object(Object.entries(value).map(([key, field]) => [scalar(key), fromJson(field)])))
    : scalar(value);
}

/** The terms that are evaluated whenever this one is, which excludes those in a comprehension. */
export function subtermsOf(term: Term): readonly Term[] {
  switch (term.kind) {
    case "scalar":
    case "raw":
    case "json":
    case "name":
    case "comprehension":
      return [];
    case "index":
      return [term.base, term.key];
    case "call":
      return term.args;
    case "infix":
      return [term.left, term.right];
    case "array":
    case "set":
      return term.items;
    case "object":
      return term.entries.flat();
  }
}

/** Rebuilds a term from its transformed `subtermsOf`. */
export function mapSubterms(term: Term, transform: (part: Term) => Term): Term {
  switch (term.kind) {
    case "scalar":
    case "raw":
    case "json":
    case "name":
    case "comprehension":
      return term;
    case "index":
      return index(transform(term.base), transform(term.key));
    case "call":
      return { ...term, args: term.args.map(transform) };
    case "infix":
      return infix(transform(term.left), term.operator, transform(term.right));
    case "array":
    case "set":
      return { ...term, items: term.items.map(transform) };
    case "object":
      return object(term.entries.map(([key, value]) => [transform(key), transform(value)]));
  }
}

/** The variables, rules and functions that a term mentions. */
export function namesIn(term: Term): string[] {
  if (term.kind === "name") return [term.name];
  if (term.kind === "comprehension") return namesInBranch({ value: term.item, body: term.body });
  const inside = subtermsOf(term).flatMap(namesIn);
  return term.kind === "call" ? [term.name, ...inside] : inside;
}

/** The variables that a statement declares. Those of an `every` are visible only in its own body. */
export function declaredBy(statement: Statement): string[] {
  if (statement.kind === "test") return [];
  if (statement.kind === "assign") return [statement.name];
  if (statement.kind === "unpack") return [...statement.names];
  return statement.key !== undefined ? [statement.item, statement.key] : [statement.item];
}

export function namesInStatement(statement: Statement): string[] {
  const own = namesIn(statement.term);
  if (statement.kind === "every")
    return [...own, ...namesInBranch({ body: statement.body }).filter((used) => !declaredBy(statement).includes(used))];
  return statement.kind === "assign" && statement.withInput ? [...own, ...namesIn(statement.withInput)] : own;
}

/** The names that a branch mentions and does not declare. */
export function namesInBranch({ value, body }: Branch): string[] {
  const declared = new Set<string>();
  const free = body.flatMap((statement) => {
    if (statement.kind !== "every") for (const variable of declaredBy(statement)) declared.add(variable);
    return namesInStatement(statement).filter((used) => !declared.has(used));
  });
  return value ? [...free, ...namesIn(value).filter((used) => !declared.has(used))] : free;
}

/** Drops unused variables, which `opa check --strict` rejects. */
export function withoutUnused({ value, body }: Branch): Branch {
  const used = new Set(value ? namesIn(value) : []);
  const kept: Statement[] = [];
  for (const statement of body.toReversed()) {
    if (statement.kind === "assign" && !used.has(statement.name)) continue;
    if (statement.kind === "unpack") {
      const names = statement.names.map((one) => (used.has(one) ? one : "_"));
      kept.push(names.every((one) => one === "_") ? iterate("_", statement.term) : { ...statement, names });
    } else if (statement.kind !== "iterate") kept.push(statement);
    else {
      const { item, term, key } = statement;
      kept.push(iterate(used.has(item) ? item : "_", term, key !== undefined && used.has(key) ? key : undefined));
    }
    for (const mentioned of namesInStatement(statement)) used.add(mentioned);
  }
  return { value, body: kept.reverse() };
}
