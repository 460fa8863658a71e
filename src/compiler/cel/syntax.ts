// The subset of CEL that the compiler emits. The API server type-checks it, so each term carries its static type.
import { isJsonArray, isJsonObject, type Json } from "../../support/json";

export type CelType = "bool" | "int" | "double" | "string" | "null" | "map" | "dyn" | `list<${string}>`;

export interface Term {
  readonly code: string;
  readonly type: CelType;
  /** The term's precedence, as an index into `LEVELS`. */
  readonly level: number;
}

const LEVELS: readonly (readonly string[])[] = [
  ["?"],
  ["||"],
  ["&&"],
  ["==", "!=", "<", "<=", ">", ">=", "in"],
  ["+", "-"],
  ["*", "/", "%"],
  ["!"],
];
const [UNARY, PRIMARY] = [LEVELS.length - 1, LEVELS.length];

export const atom = (code: string, type: CelType): Term => ({ code, type, level: PRIMARY });
const atLeast = (level: number, term: Term): string => (term.level >= level ? term.code : `(${term.code})`);
const commas = (terms: readonly Term[]): string => terms.map(({ code }) => code).join(", ");

export const NULL: Term = atom("null", "null");
/** Without `dyn`, the type checker would infer null for the whole expression. */
const OR_NULL = ".orValue(dyn(null))";
export const TRUE: Term = atom("true", "bool");
export const FALSE: Term = atom("false", "bool");

export function string(value: string): Term {
  const whole = value.toWellFormed();
  if (whole.includes("\\") && /^[ -&(-~]*$/.test(whole)) return atom(`r'${whole}'`, "string");
  const escaped = whole.replace(/['\\]|[^ -~]/gu, (character) => {
    const point = character.codePointAt(0) ?? 0;
    if ("'\\\n".includes(character)) return character === "\n" ? "\\n" : `\\${character}`;
    return point > 0xffff ? `\\U${point.toString(16).padStart(8, "0")}` : `\\u${point.toString(16).padStart(4, "0")}`;
  });
  return atom(`'${escaped}'`, "string");
}

export function double(value: number): Term {
  if (!Number.isFinite(value)) return call("double", "double", string(String(value)));
  const code = /[.e]/.test(String(value)) ? String(value) : `${value}.0`;
  return { code, type: "double", level: value < 0 ? UNARY : PRIMARY };
}

export function number(value: number): Term {
  return Number.isSafeInteger(value)
    ? { code: String(value), type: "int", level: value < 0 ? UNARY : PRIMARY }
    : double(value);
}

export function call(name: string, type: CelType, ...args: readonly Term[]): Term {
  return atom(`${name}(${commas(args)})`, type);
}

export function method(receiver: Term, name: string, type: CelType, ...args: readonly Term[]): Term {
  return atom(`${atLeast(PRIMARY, receiver)}.${name}(${commas(args)})`, type);
}

export const dyn = (term: Term): Term => (term.type === "dyn" ? term : call("dyn", "dyn", term));

/** Wraps a term in `dyn` if the type checker needs that to accept it as this type. The value is not converted. */
export function as(type: CelType | "list", term: Term): Term {
  return term.type === type || (type === "list" && isList(term.type)) ? term : dyn(term);
}

export const isList = (type: CelType): boolean => type.startsWith("list<");
export const listOf = (element: CelType): CelType => `list<${element}>`;
export const elementOf = (type: CelType): CelType =>
  isList(type) ? (type.slice("list<".length, -1) as CelType) : "dyn";

/** Gives the terms a common static type, which the items of a list literal must have. */
export function unified(terms: readonly Term[]): Term[] {
  const isUniform = terms.every(({ type }) => type === terms[0]?.type && type !== "null");
  return isUniform ? [...terms] : terms.map(dyn);
}

export function list(items: readonly Term[]): Term {
  const uniform = unified(items);
  return atom(`[${commas(uniform)}]`, listOf(uniform[0]?.type ?? "dyn"));
}

export function map(entries: readonly (readonly [Term, Term])[]): Term {
  const written = entries.map(([key, value]) => `${atLeast(1, key)}: ${dyn(value).code}`);
  return atom(`{${written.join(", ")}}`, "map");
}

export function fromJson(value: Json): Term {
  if (isJsonArray(value)) return list(value.map(fromJson));
  if (isJsonObject(value)) return map(Object.entries(value).map(([key, field]) => [string(key), fromJson(field)]));
  if (typeof value === "string") return string(value);
  return typeof value === "number" ? number(value) : value === null ? NULL : value ? TRUE : FALSE;
}

export function binary(left: Term, operator: string, right: Term, type: CelType = "bool"): Term {
  const level = LEVELS.findIndex((operators) => operators.includes(operator));
  const isChain = operator === "&&" || operator === "||";
  const isRelation = LEVELS[level]?.includes("==") === true;
  return {
    code: `${atLeast(isRelation ? level + 1 : level, left)} ${operator} ${atLeast(isChain ? level : level + 1, right)}`,
    type,
    level,
  };
}

function chain(operator: string, neutral: Term, terms: readonly Term[]): Term {
  const [first = neutral, ...rest] = terms.filter(({ code }) => code !== neutral.code).map((term) => as("bool", term));
  return rest.reduce((left, right) => binary(left, operator, right), first);
}

export const and = (...terms: readonly Term[]): Term => chain("&&", TRUE, terms);
export const or = (...terms: readonly Term[]): Term => chain("||", FALSE, terms);

export function not(term: Term): Term {
  if (term.level === UNARY && term.code.startsWith("!")) return atom(term.code.slice(1), "bool");
  return { code: `!${atLeast(PRIMARY, as("bool", term))}`, type: "bool", level: UNARY };
}

export function equals(left: Term, right: Term, operator: "==" | "!=" = "=="): Term {
  if (right === NULL && left.level === PRIMARY && left.code.endsWith(OR_NULL))
    return binary(atom(`${left.code.slice(0, -OR_NULL.length)}.orValue(null)`, "null"), operator, NULL);
  const areComparable = left.type === right.type || left.type === "dyn" || right.type === "dyn";
  return binary(areComparable ? left : dyn(left), operator, right);
}

export function isIn(item: Term, collection: Term): Term {
  const fits = [item.type, "dyn"].includes(collection.type === "map" ? "string" : elementOf(collection.type));
  return binary(fits ? item : dyn(item), "in", collection.type === "map" ? collection : as("list", collection));
}

export function ternary(test: Term, whenTrue: Term, whenFalse: Term): Term {
  if (test.code === "true" || test.code === "false") return test.code === "true" ? whenTrue : whenFalse;
  // If either branch is dyn, the whole conditional is.
  const isSettled = whenTrue.type === whenFalse.type || whenTrue.type === "dyn" || whenFalse.type === "dyn";
  const first = isSettled ? whenTrue : dyn(whenTrue);
  const type = first.type === whenFalse.type ? first.type : "dyn";
  return { code: `${atLeast(1, as("bool", test))} ? ${atLeast(1, first)} : ${whenFalse.code}`, type, level: 0 };
}

/** One field selection or index. With "?", a missing key gives an empty optional. */
function step(key: Term, mark: "" | "?"): string {
  const word = /^'([A-Za-z_]\w*)'$/.exec(key.code)?.[1];
  return word !== undefined && !["true", "false", "null", "in"].includes(word)
    ? `.${mark}${word}`
    : `[${mark}${key.code}]`;
}

export function at(holder: Term, ...keys: readonly Term[]): Term {
  const isTyped = isList(holder.type) && keys.length === 1 && keys[0]?.type === "int";
  const root = isTyped || holder.type === "map" ? holder : dyn(holder);
  return atom(
    atLeast(PRIMARY, root) + keys.map((key) => step(key, "")).join(""),
    isTyped ? elementOf(holder.type) : "dyn",
  );
}

/** Like `at`, but gives null if any key is missing. */
export function tryAt(holder: Term, ...keys: readonly Term[]): Term {
  const root = holder.type === "map" ? holder : dyn(holder);
  return atom(`${atLeast(PRIMARY, root)}${keys.map((key) => step(key, "?")).join("")}${OR_NULL}`, "dyn");
}

export const size = (term: Term): Term => method(term.type === "null" ? dyn(term) : term, "size", "int");

/** A simple term is a name or a short literal, which is cheap enough to repeat without a binding. */
export function isSimple({ code }: Term): boolean {
  return /^(-?[\w.]+|'[^']{0,20}'|\[\])$/.test(code);
}
