// The `key` of `deny(message, at, key)`. With one that `at` cannot have, a report would point at no field.
import ts from "typescript";
import { suggestionFor } from "../../../support/suggestions";
import { isOnly, NUMBER_TAGS, objectsOf, stringValues, type Type, union } from "../../../model/ir/types";
import { isNothing, jsonTypeOf, membersOf } from "../inputs/declared-types";
import type { Use } from "../builtins/builtin";
import type { Machine } from "../state/machine";
import { Refusal } from "../refusal";
import { Shape } from "../inputs/shape";
import type { Sources } from "../sources";
import { alternativesOf, type Argument, isExpr } from "../state/value";

/** One type that `at` may have. */
interface Holder {
  readonly declared: readonly string[];
  readonly mayHave: (key: string) => boolean;
}

/** Stands for any key that is a number. */
const INDEX = "0";

export function checkDenyKey({ m, args, site }: Use): void {
  const [, at, key] = args;
  if (at === undefined || key === undefined || args.some(({ kind }) => kind === "spread")) return;
  const [, atNode, keyNode = site] = ts.isCallExpression(site) ? site.arguments : [];
  // A helper may see the object as less than it is, and a cast as more, so either view of it may have the key.
  const holders = [...(atNode ? writtenHolders(m.sources, atNode) : []), ...inputHolders(typeOf(at))];
  const keyType = typeOf(key);
  const isIndex = keyType.length > 0 && isOnly(keyType, ...NUMBER_TAGS);
  const keys = isIndex ? [INDEX] : stringValues(keyType)?.filter((name) => isSpeltOut(m, name, keyNode));
  const lacking = keys?.find((name) => !holders.some(({ mayHave }) => mayHave(name)));
  if (holders.length === 0 || lacking === undefined) return;

  const declared = [...new Set(holders.flatMap((holder) => holder.declared))];
  const message = isIndex
    ? "the key is a number, but the object is no array"
    : declared.length === 0
      ? `the key is "${lacking}", but an array's key is an index`
      : `the object has no field "${lacking}"${suggestionFor(lacking, declared)}`;
  m.report(new Refusal("unknown-deny-key", message), keyNode);
}

/** In this call, or in one that leads to it. A key from a list of strings may be of a field newer than the types. */
function isSpeltOut(m: Machine, key: string, node: ts.Node): boolean {
  const passed = m.calls.flatMap(({ site }) => (ts.isCallExpression(site) ? site.arguments : []));
  return (
    membersOf(m.sources.typeAt(node)).some((type) => type.isStringLiteral()) ||
    passed.some((arg) => ts.isStringLiteralLike(arg) && arg.text === key)
  );
}

function typeOf(arg: Argument): Type {
  return arg.kind === "spread"
    ? []
    : union(
        ...alternativesOf(arg)
          .filter(isExpr)
          .map(({ type }) => type),
      );
}

/** As TypeScript sees the argument. `object` says nothing. */
function writtenHolders({ checker, typeAt }: Sources, node: ts.Expression): Holder[] {
  const written = typeAt(node);
  const members = membersOf(checker.getBaseConstraintOfType(written) ?? written).filter((type) => !isNothing(type));
  return members.flatMap((type): Holder[] => {
    if (jsonTypeOf(checker, type) === "array") return [{ declared: [], mayHave: (key) => /^\d+$/.test(key) }];
    if (checker.getIndexInfosOfType(type).length > 0) return [{ declared: [], mayHave: () => true }];
    const declared = checker.getPropertiesOfType(type).map(({ name }) => name);
    return declared.length > 0 ? [{ declared, mayHave: (key) => declared.includes(key) }] : [];
  });
}

function inputHolders(type: Type): Holder[] {
  return objectsOf(type).flatMap(({ input }) =>
    input instanceof Shape ? [{ declared: input.declaredKeys, mayHave: (key: string) => input.mayHave(key) }] : [],
  );
}
