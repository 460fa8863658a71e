// Checks the `key` of `deny(message, at, key)`. If `at` cannot have that key, a report would point at no field.
import ts from "typescript";
import { suggestionFor } from "../../../support/suggestions";
import { isOnly, NUMBER_TAGS, objectsOf, stringValues, type Type, union } from "../../../model/ir/types";
import { isNullishType, jsonTypeOf, membersOf } from "../inputs/declared-types";
import type { BuiltinUse } from "../builtins/builtin";
import type { Machine } from "../state/symbolic-machine";
import { CompileError } from "../compile-error";
import { shapeOf } from "../inputs/shape";
import type { Sources } from "../sources";
import { alternativesOf, type Argument, isExpr } from "../state/value";

/** One type that `at` may have. */
interface Holder {
  readonly declared: readonly string[];
  readonly mayHave: (key: string) => boolean;
}

/** Represents any numeric key. */
const INDEX = "0";

export function checkDenyKey({ m, args, site }: BuiltinUse): void {
  const [, at, key] = args;
  if (at === undefined || key === undefined || args.some(({ kind }) => kind === "spread")) return;
  const [, atNode, keyNode = site] = ts.isCallExpression(site) ? site.arguments : [];
  // A helper's parameter type may have fewer fields than the input, and a cast more, so accept a key of either.
  const holders = [...(atNode ? declaredHolders(m.sources, atNode) : []), ...inputHolders(argumentTypeOf(at))];
  const keyType = argumentTypeOf(key);
  const isIndex = keyType.length > 0 && isOnly(keyType, ...NUMBER_TAGS);
  const keys = isIndex ? [INDEX] : stringValues(keyType)?.filter((name) => isLiteralKey(m, name, keyNode));
  const lacking = keys?.find((name) => !holders.some(({ mayHave }) => mayHave(name)));
  if (holders.length === 0 || lacking === undefined) return;

  const declared = [...new Set(holders.flatMap((holder) => holder.declared))];
  const message = isIndex
    ? "the key is a number, but the object is not an array"
    : declared.length === 0
      ? `the key is "${lacking}", but an array's key is an index`
      : `the object has no field "${lacking}"${suggestionFor(lacking, declared)}`;
  m.report(new CompileError("unknown-deny-key", message), keyNode);
}

/** Whether the key is a literal in this call or a caller. A key from a list may name a field newer than the types. */
function isLiteralKey(m: Machine, key: string, node: ts.Node): boolean {
  const passed = m.calls.flatMap(({ site }) => (ts.isCallExpression(site) ? site.arguments : []));
  return (
    membersOf(m.sources.typeAt(node)).some((type) => type.isStringLiteral()) ||
    passed.some((arg) => ts.isStringLiteralLike(arg) && arg.text === key)
  );
}

function argumentTypeOf(arg: Argument): Type {
  return arg.kind === "spread"
    ? []
    : union(
        ...alternativesOf(arg)
          .filter(isExpr)
          .map(({ type }) => type),
      );
}

/** The argument's types according to TypeScript. The type `object` is skipped, because it declares no keys. */
function declaredHolders({ checker, typeAt }: Sources, node: ts.Expression): Holder[] {
  const argumentType = typeAt(node);
  const members = membersOf(checker.getBaseConstraintOfType(argumentType) ?? argumentType).filter(
    (type) => !isNullishType(type),
  );
  return members.flatMap((type): Holder[] => {
    if (jsonTypeOf(checker, type) === "array") return [{ declared: [], mayHave: (key) => /^\d+$/.test(key) }];
    if (checker.getIndexInfosOfType(type).length > 0) return [{ declared: [], mayHave: () => true }];
    const declared = checker.getPropertiesOfType(type).map(({ name }) => name);
    return declared.length > 0 ? [{ declared, mayHave: (key) => declared.includes(key) }] : [];
  });
}

function inputHolders(type: Type): Holder[] {
  const shapes = objectsOf(type).flatMap((variant) => shapeOf(variant) ?? []);
  return shapes.map((shape) => ({ declared: shape.declaredKeys, mayHave: (key) => shape.mayHave(key) }));
}
