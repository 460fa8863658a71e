// Maps the TypeScript types that a policy declares for its inputs to JSON types.
import ts from "typescript";
import type { JsonType } from "../../../model/ir/program";
import type { CustomKind } from "../../../model/policy";

export function membersOf(type: ts.Type): readonly ts.Type[] {
  return type.isUnion() ? type.types : [type];
}

export function isNullishType({ flags }: ts.Type): boolean {
  return (flags & (ts.TypeFlags.Undefined | ts.TypeFlags.Null | ts.TypeFlags.Void | ts.TypeFlags.Never)) !== 0;
}

export function jsonTypeOf(checker: ts.TypeChecker, type: ts.Type): JsonType | undefined {
  const parts = type.isIntersection() ? type.types : [type];
  const has = (flags: ts.TypeFlags): boolean => parts.some((part) => part.flags & flags);
  if (has(ts.TypeFlags.StringLike)) return "string";
  if (has(ts.TypeFlags.NumberLike)) return "number";
  if (has(ts.TypeFlags.BooleanLike)) return "boolean";
  if (parts.some((part) => checker.isArrayType(part) || checker.isTupleType(part))) return "array";
  return has(ts.TypeFlags.Object | ts.TypeFlags.NonPrimitive) ? "object" : undefined;
}

export function isMixedTuple(checker: ts.TypeChecker, type: ts.Type): boolean {
  const items = checker.isTupleType(type) ? checker.getTypeArguments(type as ts.TypeReference) : [];
  const kindsOf = (item: ts.Type): string =>
    [
      ...new Set(
        membersOf(item)
          .filter((member) => !isNullishType(member))
          .map((member) => jsonTypeOf(checker, member)),
      ),
    ].join();
  return new Set(items.map(kindsOf)).size > 1;
}

/** Input objects inherit nothing, whereas TypeScript finds `constructor` and `toString` in every type. */
export function ownProperty(checker: ts.TypeChecker, holder: ts.Type, key: string): ts.Symbol | undefined {
  const property = checker.getPropertyOfType(holder, key);
  const isInherited = key in Object.prototype && !checker.getPropertiesOfType(holder).some(({ name }) => name === key);
  return isInherited ? undefined : property;
}

/** The values of a required property whose type is a union of string literals. Otherwise the list is empty. */
export function literalsOf(checker: ts.TypeChecker, holder: ts.Type, key: string): string[] {
  const property = checker.getPropertyOfType(holder, key);
  const members = property ? membersOf(checker.getTypeOfSymbol(property)) : [];
  return members.every((member) => member.isStringLiteral()) ? members.map(({ value }) => value) : [];
}

/** The members of the SDK's `CustomResources`, by their keys in `Kinds`. */
export function customKindsIn(checker: ts.TypeChecker, customResources: ts.Type): Map<string, CustomKind> {
  return new Map(
    checker.getPropertiesOfType(customResources).map((member) => {
      const literalAt = (key: string): string | undefined =>
        literalsOf(checker, checker.getTypeOfSymbol(member), key)[0];
      return [member.name, { namespaced: literalAt("scope") !== "Cluster", version: literalAt("version") }];
    }),
  );
}

/** The discriminant of a union: the property whose value identifies the member. */
export function discriminantOf(checker: ts.TypeChecker, members: readonly ts.Type[]): string | undefined {
  const [first, second] = members;
  const keys = first && second ? checker.getPropertiesOfType(first).map(({ name }) => name) : [];
  return keys.find((key) => {
    const values = members.map((member) => literalsOf(checker, member, key));
    return values.every(({ length }) => length > 0) && new Set(values.flat()).size === values.flat().length;
  });
}
