// The library has no optional syntax and no two-variable macros, so we rewrite them into calls that it can run.
// The functions whose names start with `__` are in library/.
import { parse } from "@bufbuild/cel";
import { STRING_OR_COMMENT } from "./syntax/source";
import { childrenOf, dottedNameOf, type Expr, identifierOf } from "./tree";

const MARK = "__optional__";
const OPTIONAL_SYNTAX = new RegExp(`${STRING_OR_COMMENT.source}|([.[{,])\\s*\\?\\s*`, "g");

/** Makes optional syntax parse: `a.?b` gets a marked name, and the `?x` of `a[?x]` or `[?x]` a marked conditional. */
export function markOptionals(source: string): string {
  return source.replace(OPTIONAL_SYNTAX, (text, _quote, before: string | undefined) => {
    if (before === undefined) return text;
    return before === "." ? `.${MARK}` : `${before}${MARK} ? 0 : `;
  });
}

/** Rewrites the tree in place, from the leaves up. */
export function lower(expr: Expr): Expr {
  if (dottedNameOf(expr)?.startsWith("google.protobuf.")) return expr;
  childrenOf(expr).forEach(lower);
  return Object.assign(expr, rewritten(expr));
}

function rewritten(expr: Expr): Expr | undefined {
  const { exprKind: node } = expr;
  if (node.case === "selectExpr") {
    const { operand, field, testOnly } = node.value;
    const name = testOnly ? "__has" : field.startsWith(MARK) ? "__selectOptional" : "__select";
    return filled(`${name}(_0, "${field.replace(MARK, "")}")`, [operand]);
  }
  if (node.case === "listExpr" && node.value.elements.some(markedPartOf)) {
    const { elements } = node.value;
    const parts = elements.map((element, at) => (markedPartOf(element) ? `__present(_${at})` : `[_${at}]`));
    return filled(parts.join(" + "), elements.map(unmarked));
  }
  if (node.case === "structExpr" && childrenOf(expr).some(markedPartOf)) {
    const children = childrenOf(expr);
    const parts = node.value.entries.map((_, entry) => {
      const [key, value] = [2 * entry, 2 * entry + 1];
      return markedPartOf(children[key]) ? `__entry(_${key}, _${value})` : `{_${key}: _${value}}`;
    });
    return filled(`__merge([${parts.join(", ")}])`, children.map(unmarked));
  }
  if (node.case !== "callExpr") return undefined;
  const { function: name, target, args } = node.value;
  if (name === "_[_]")
    return filled(`${markedPartOf(args[1]) ? "__indexOptional" : "__index"}(_0, _1)`, args.map(unmarked));
  const template = target && macroText(name, args.map(identifierOf));
  return template === undefined ? undefined : filled(template, [target, ...args]);
}

/** What a method call stands for, if it is a macro. `_0` is its target, and `_1` its first argument. */
function macroText(name: string, args: readonly (string | undefined)[]): string | undefined {
  const [first = "", second = ""] = args;
  const bound = (body: string): string => `[__pair[0]].map(${first}, [__pair[1]].map(${second}, ${body})[0])[0]`;
  const eachPair = (macro: string, ...bodies: string[]): string =>
    `__pairs(_0).${macro}(__pair, ${bodies.map(bound).join(", ")})`;
  switch (`${name}/${args.length}`) {
    case "all/3":
    case "exists/3":
    case "exists_one/3":
    case "existsOne/3":
      return eachPair(name, "_3");
    case "transformList/3":
      return eachPair("map", "_3");
    case "transformList/4":
      return eachPair("map", "_3", "_4");
    case "transformMap/3":
      return `__merge(${eachPair("map", `{${first}: _3}`)})`;
    case "transformMap/4":
      return `__merge(${eachPair("map", "_3", `{${first}: _4}`)})`;
    case "transformMapEntry/3":
      return `__merge(${eachPair("map", "_3")})`;
    case "transformMapEntry/4":
      return `__merge(${eachPair("map", "_3", "_4")})`;
    case "optMap/2":
      return `__present(_0).map(${first}, _2).first()`;
    case "optFlatMap/2":
      return `(__present(_0).map(${first}, _2) + [optional.none()])[0]`;
    // These two evaluate their argument only if they need it.
    case "or/1":
      return "[_0].map(__held, __held.hasValue() ? __held : _1)[0]";
    case "orValue/1":
      return "[_0].map(__held, __held.hasValue() ? __held.value() : _1)[0]";
    default:
      return undefined;
  }
}

/** The template's tree, with `parts[n]` in the place of each `_n`. */
function filled(template: string, parts: readonly (Expr | undefined)[]): Expr {
  const fill = (expr: Expr): Expr => {
    const hole = /^_(\d+)$/.exec(identifierOf(expr) ?? "");
    if (hole) return Object.assign(expr, parts[Number(hole[1])]);
    childrenOf(expr).forEach(fill);
    return expr;
  };
  return fill(parse(template).expr);
}

/** The `x` of what was written `?x`. */
function markedPartOf(expr: Expr | undefined): Expr | undefined {
  const args = expr?.exprKind.case === "callExpr" ? expr.exprKind.value.args : [];
  return identifierOf(args[0]) === MARK ? args[2] : undefined;
}

function unmarked(expr: Expr): Expr {
  return markedPartOf(expr) ?? expr;
}
