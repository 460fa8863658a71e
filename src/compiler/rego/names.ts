// Chooses Rego names from the names in the author's source.
import { argumentsOf, type Expr, stringLiteralOf } from "../../model/ir/expr";
import { childrenOf, memoized } from "../../model/ir/traverse";

export const KEYWORDS: ReadonlySet<string> = new Set(
  "as contains default else every false if import in not null package some true with".split(" "),
);

const BUILTINS =
  "abs all and any array assign base64 base64url bits ceil concat count crypto div endswith eq equal floor " +
  "format_int glob graph graphql gt gte hex http indexof indexof_n internal intersection io is_array is_boolean " +
  "is_null is_number is_object is_set is_string json lower lt lte max min minus mul neq net numbers object opa or " +
  "plus print product providers rand re_match regex rego rem replace round semver set set_diff sort split sprintf " +
  "startswith strings substring sum time to_number trace trim trim_left trim_prefix trim_right trim_space " +
  "trim_suffix type_name union units upper uri urlquery uuid walk yaml";

/** The root documents, the runtime's packages, and the rules that every policy's module has. */
const OUR_OWN =
  "data input admission backtrack cluster guard js loop num numeral quantities regexp review scope sdk shared str strict_json vital " +
  "applies denials denials_or_stop findings is_well_typed malformed outcome params policies stops";

const RESERVED: ReadonlySet<string> = new Set([...KEYWORDS, ...`${BUILTINS} ${OUR_OWN}`.split(" ")]);

/** Names that have a special meaning to conftest, Gatekeeper or `opa test`. */
const SPECIAL = /^(deny|warn|violation|exception|test|todo)(_|$)|^cast_/;

const isReserved = (name: string): boolean => RESERVED.has(name) || SPECIAL.test(name) || /^\d/.test(name);

function snakeCase(written: string): string {
  const words = written.replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, "$1$3_$2$4").toLowerCase();
  return words.match(/[a-z\d]+/g)?.join("_") ?? "";
}

/** Converts a name from the source to snake_case, with a prefix if it is reserved. */
export function regoName(written: string): string {
  const name = snakeCase(written) || "value";
  return isReserved(name) ? `the_${name}` : name;
}

export function unique(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted}_${count}`;
  return name;
}

/** A name as the source spells it, or several to choose from, the best first. */
export type Wanted = string | readonly string[];

/** The first of the names that is free. Only if none is does a name get a prefix or a number. */
export function firstFree(wanted: Wanted, isTaken: (name: string) => boolean): string {
  const candidates = [wanted].flat();
  for (const candidate of candidates) {
    const name = snakeCase(candidate);
    if (name !== "" && !isReserved(name) && !isTaken(name)) return name;
  }
  return unique(regoName(candidates[0] ?? ""), isTaken);
}

const MAX_SUBJECTS = 6;
const MAX_NAME_LENGTH = 48;
const UNNAMED_INPUTS = ["object", "params"];

/** A name such as `i` says nothing when it is part of another. */
const isTelling = (name: string): boolean => name.length > 1;

/** The names in an expression that say most about its value, the best first. */
export const subjectsOf: (expr: Expr) => readonly string[] = memoized((expr) =>
  [...new Set(allSubjectsOf(expr))].filter((one) => one !== "" && one.length <= MAX_NAME_LENGTH).slice(0, MAX_SUBJECTS),
);

function allSubjectsOf(expr: Expr): readonly string[] {
  if (expr.kind === "variable") return [expr.variable.name].filter(isTelling);
  if (expr.kind === "input") return UNNAMED_INPUTS.includes(expr.name) ? [] : [expr.name];
  if (expr.kind === "named") return [expr.name, ...subjectsOf(expr.value)];
  if (expr.kind === "unfold") return [expr.name];
  if (expr.kind === "apply") return [expr.name, ...subjectsOfAll(expr.args)];
  const [holder, key] = expr.kind === "field" ? [expr.object, expr.key] : (argumentsOf(expr, "mapValue") ?? []);
  const property = key && stringLiteralOf(key)?.split("/").at(-1);
  return holder && property !== undefined ? [property, ...subjectsOf(holder)] : subjectsOfAll(childrenOf(expr));
}

/** The best subject of each expression, then the second best of each, and so on. */
export function subjectsOfAll(exprs: readonly Expr[]): string[] {
  const lists = exprs.map(subjectsOf);
  const ranked = Array.from({ length: MAX_SUBJECTS }, (_, rank) => lists.flatMap((list) => list[rank] ?? []));
  return [...new Set(ranked.flat())].slice(0, MAX_SUBJECTS);
}

/** `name` after each of the qualifiers that adds something to it, such as "header fault", and then after two. */
export function qualified(name: string, qualifiers: readonly string[]): string[] {
  const has = (whole: string, part: string): boolean => `_${snakeCase(whole)}_`.includes(`_${snakeCase(part)}_`);
  const before = (rest: string): string[] =>
    qualifiers.flatMap((one) => (one === "" || has(rest, one) || has(one, rest) ? [] : [`${one} ${rest}`]));
  const once = before(name).filter(({ length }) => length <= MAX_NAME_LENGTH);
  return [...once, ...once.slice(0, 2).flatMap(before)];
}

/** The names for a value: `own`, which is the author's and may be empty, or else what the value is computed from. */
export function namesFor(own: string, expr: Expr, owner = ""): string[] {
  const subjects = subjectsOf(expr);
  const name = own || (subjects[0] ?? owner);
  return [name, ...qualified(name, [...subjects, owner])];
}

/** The names for a function of `params`. The plain name is left for the variable that holds its result. */
export function functionNamesFor(own: string, expr: Expr, params: readonly string[], owner: string): string[] {
  const subjects = subjectsOf(expr).filter((subject) => !params.includes(subject));
  const qualifiers = [...params.filter(isTelling).slice(0, 1), ...subjects, ...params.filter(isTelling), owner];
  const name = own || (subjects[0] ?? qualifiers.find((one) => one !== "") ?? params[0] ?? "");
  return [...qualified(name, qualifiers), name];
}
