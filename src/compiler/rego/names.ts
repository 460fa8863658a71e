import type { Expr } from "../../model/ir/expr";
import { childrenOf } from "../../model/ir/traverse";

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
  "data input admission cluster guard js num numeral review scope sdk shared str strict_json " +
  "applies denials denials_or_stop findings is_well_typed malformed outcome params policies stops";

const RESERVED: ReadonlySet<string> = new Set([...KEYWORDS, ...`${BUILTINS} ${OUR_OWN}`.split(" ")]);

/** Names that have a special meaning to conftest, Gatekeeper or `opa test`. */
const SPECIAL = /^(deny|warn|violation|exception|test|todo)(_|$)|^cast_/;

/** Converts a name from the source to snake_case, with a prefix if it is reserved. */
export function regoName(written: string): string {
  const words = written
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, "$1$3_$2$4")
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter((word) => word !== "");
  const name = words.join("_") || "value";
  return RESERVED.has(name) || SPECIAL.test(name) || /^\d/.test(name) ? `the_${name}` : name;
}

export function unique(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted}_${count}`;
  return name;
}

const MAX_SEARCH_DEPTH = 5;

/** The first name that occurs in an expression, which is used to name the value. */
export function subjectOf(expr: Expr, depth = 0): string | undefined {
  if (expr.kind === "variable") return expr.variable.name;
  if ((expr.kind === "named" || expr.kind === "apply") && expr.name !== "") return expr.name;
  if (expr.kind === "input") return expr.name;
  const key =
    expr.kind === "field" ? expr.key : expr.kind === "call" && expr.primitive === "mapValue" ? expr.args[1] : undefined;
  if (key?.kind === "literal") return String(key.value).split("/").at(-1);
  if (depth >= MAX_SEARCH_DEPTH) return undefined;
  for (const child of childrenOf(expr)) {
    const subject = subjectOf(child, depth + 1);
    if (subject !== undefined) return subject;
  }
  return undefined;
}

/** A name for a value or a test that the author did not name. */
export function inventedName(expr: Expr): string {
  const subject = (subjectOf(expr) ?? "value").slice(0, 32);
  if (expr.kind === "some") return `any_${expr.clauses.find((clause) => clause.kind === "for")?.item.name ?? subject}`;
  if (expr.type.every(({ tag }) => tag === "boolean")) return `${subject}_holds`;
  if (expr.kind === "collect") return `${subjectOf(expr.item) ?? subject}_list`;
  if (expr.kind === "conditional" || expr.kind === "otherwise") return `by_${subject}`;
  if (expr.kind === "apply") return `${expr.name}_result`;
  return expr.kind === "call" && expr.primitive !== "mapValue" ? `${subject}_${expr.primitive}` : subject;
}
