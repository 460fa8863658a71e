// What the server checks in literals once an expression's types are known.
import type { Typing } from ".";
import type { ServerProfile } from "../../../kubernetes/profiles";
import type { Language } from "../environment";
import { clausesOf } from "../library/string-format";
import { type Call, type CelNode, childrenOf, type Collection, stringIn } from "../syntax/nodes";
import { compilePattern } from "../syntax/patterns";
import { type CelType, isSameType, typeText } from "../types";
import type { CompileError } from "./errors";

/**
 * An older server finds a wrong format string only when it runs it, and allows mixed types only directly in the list
 * of values. This very version panics if the format string is not a literal.
 */
const FIRST_MINOR_TO_CHECK_FORMATS = 31;

export function literalErrors(tree: CelNode, typing: Typing, { profile }: Language): CompileError[] {
  const errors: CompileError[] = [];
  const checksFormats = profile.minor >= FIRST_MINOR_TO_CHECK_FORMATS;

  function visit(node: CelNode, isInFormat: boolean): void {
    const name = node.kind === "call" ? node.name : undefined;
    const isCollection = node.kind === "list" || node.kind === "map";
    if (isCollection && !isInFormat) errors.push(...mixedTypeErrors(node, typing));
    // The server takes the first argument for the pattern, even in `matches(text, pattern)`.
    if (node.kind === "call" && name === "matches") errors.push(...patternErrors(stringIn(node.args[0]), node.at));
    if (node.kind === "call" && name === "format" && checksFormats) errors.push(...formatErrors(node, typing, profile));
    for (const child of childrenOf(node))
      visit(child, name === "format" || (isInFormat && (checksFormats || isCollection)));
  }

  visit(tree, false);
  return errors;
}

export function patternErrors(source: string | undefined, at: number): CompileError[] {
  const pattern = source === undefined ? undefined : compilePattern(source);
  if (!(pattern instanceof Error)) return [];
  return [{ text: `the pattern is not in Go's RE2 syntax (${pattern.message}); rewrite it`, at }];
}

function mixedTypeErrors({ kind, entries }: Collection, typing: Typing): CompileError[] {
  const untyped = entries.find(({ value, isOptional }) => isOptional && typing.typeOf(value).kind === "dyn");
  if (untyped)
    return [{ text: '"?" needs an optional, and not dyn; select the value with ".?"', at: untyped.value.at }];
  const keys = entries.flatMap(({ key }) => (key ? [[key, typing.typeOf(key)] as const] : []));
  const values = entries.map(({ value, isOptional }) => {
    const type = typing.typeOf(value);
    return [value, isOptional ? (type.params[0] ?? type) : type] as const;
  });
  return [
    ...mismatchIn("keys of a map", keys),
    ...mismatchIn(kind === "map" ? "values of a map" : "items of a list", values),
  ];
}

function mismatchIn(what: string, parts: readonly (readonly [CelNode, CelType])[]): CompileError[] {
  const [, first] = parts[0] ?? [];
  const other = first && parts.find(([, type]) => !isSameType(type, first));
  if (!other) return [];
  const [{ at }, type] = other;
  const found = `${typeText(first)} and ${typeText(type)}`;
  return [{ text: `the ${what} must have one type, and these are ${found}; convert them, or put each in dyn()`, at }];
}

function formatErrors({ target, args: [list], at }: Call, typing: Typing, profile: ServerProfile): CompileError[] {
  const template = stringIn(target);
  if (template === undefined && profile.minor === FIRST_MINOR_TO_CHECK_FORMATS)
    return [
      { text: `Kubernetes ${profile.version} accepts format() only on a string literal; join the parts with "+"`, at },
    ];
  if (template === undefined || list?.kind !== "list") return [];
  const parts = clausesOf(template);
  if (typeof parts === "string") return [{ text: parts, at }];
  const clauses = parts.filter((part) => typeof part !== "string");
  if (clauses.length !== list.entries.length)
    return [{ text: `the format string takes ${clauses.length} values, and is given ${list.entries.length}`, at }];

  const misfitIn = (node: CelNode, accepted: readonly CelType[]): CelNode | undefined => {
    const { name } = typing.typeOf(node);
    if (name !== "dyn" && !accepted.some((type) => type.name === name)) return node;
    const parts = node.kind === "list" || node.kind === "map" ? childrenOf(node) : [];
    return parts.map((part) => misfitIn(part, accepted)).find(Boolean);
  };
  return list.entries.flatMap(({ value }, index) => {
    const { verb = "", accepted = [] } = clauses[index] ?? {};
    const misfit = misfitIn(value, accepted);
    return misfit ? [{ text: `%${verb} cannot format ${typeText(typing.typeOf(misfit))}`, at: misfit.at }] : [];
  });
}
