// Turns the shapes that compiling a policy has created into its reads, from which each engine derives its type guard.
import type ts from "typescript";
import { argumentsOf, stringLiteralOf } from "../../../model/ir/expr";
import { jsonSourceOf } from "../../../model/ir/located-types";
import type { Arm, Effect, Reads } from "../../../model/ir/program";
import { clauseExpr } from "../../../model/ir/traverse";
import { nodesOf } from "../../ir/graph";
import { discriminantOf, literalsOf } from "./declared-types";
import type { Shape } from "./shape";

/** A generic type can grow at each level without ever repeating. */
const MAX_DECLARED_DEPTH = 16;

/** Everything that the policy has read at and below a shape. `untypedKeys` are the keys that it reads of untyped input. */
export function readsOf(shape: Shape, untypedKeys: () => ReadonlySet<string>): Reads {
  refuseFillsInWholes(shape, false);
  return settled(shape, (part) => (part.isCut ? readsOfCut(part, untypedKeys()) : undefined));
}

export function untypedKeysIn(effects: readonly Effect[]): Set<string> {
  const nodes = nodesOf(effects.flatMap(({ path, value }) => [...path.map(clauseExpr), value]));
  const keys = nodes.flatMap((node) => {
    const [holder, key] = node.kind === "field" ? [node.object, node.key] : (argumentsOf(node, "hasKey") ?? []);
    const isUntyped = holder?.type.some((variant) => jsonSourceOf(variant)?.endsWith("input"));
    return (key && isUntyped ? stringLiteralOf(key) : undefined) ?? [];
  });
  return new Set(keys);
}

/** Zero values are filled in where they are read by name, so a value that is read whole would lack them. */
function refuseFillsInWholes(shape: Shape, isInsideWhole: boolean): void {
  if (isInsideWhole) {
    shape.refuseZero();
    shape.refuseNullsInside();
  }
  shape.isReadWhole ||= isInsideWhole;
  if (shape.isReadWhole && shape.restKeys !== "all" && shape.restKeys.size > 0) shape.allChildren();
  for (const part of [...shape.fields.values(), shape.elementShape, shape.restShape])
    if (part) refuseFillsInWholes(part, shape.isReadWhole);
}

/** Whether `{}` would be malformed here, and so cannot replace a missing object. */
function needsFields({ fields }: Shape): boolean {
  return [...fields.values()].some(
    (field) => field.absence === "malformed" || (field.absence === "zero" && needsFields(field)),
  );
}

/** Gives the properties in which the reads of a shape differ from what the shape has recorded. */
type Adjustment = (shape: Shape) => Partial<Reads> | undefined;

function settled(shape: Shape, adjust: Adjustment): Reads {
  if (needsFields(shape)) shape.refuseZero();
  if (shape.restShape && needsFields(shape.restShape)) shape.refuseNullsInside();
  const { jsonTypes, absence, restKeys } = shape;
  return {
    types: jsonTypes,
    whole: jsonTypes.includes("number") && shape.isInteger,
    absence: absence === "null" ? "zero" : absence,
    zero: shape.zero,
    fields: new Map([...shape.fields].map(([key, field]) => [key, settled(field, adjust)])),
    element: shape.elementShape && settled(shape.elementShape, adjust),
    rest: restKeys === "all" || restKeys.size > 0 ? settled(shape.rest, adjust) : undefined,
    restKeys: restKeys === "all" || shape.isReadWhole ? "all" : [...restKeys],
    nullValue: shape.nullValue,
    leadingKeys: shape.leadingKeys,
    arms: armsOf(shape),
    ...adjust(shape),
  };
}

/** For a discriminated union, what each member requires of the fields that are read. */
function armsOf(shape: Shape): Arm[] {
  const { checker, source } = shape.context;
  const members = shape.alternativesOf("object");
  const key = source === "custom" ? discriminantOf(checker, members) : undefined;
  if (key === undefined) return [];
  return members.map((member) => {
    const own = shape.retyped([member]);
    for (const name of own.declaredKeys) if (shape.fields.has(name) && name !== key) own.child(name);
    return { key, values: literalsOf(checker, member, key), reads: settled(own, () => undefined) };
  });
}

/**
 * The compiler does not type a location whose type contains itself, so it records no reads there. They are taken from
 * the declared type instead, pruned to the keys that the policy reads of any untyped input.
 */
function readsOfCut(cut: Shape, keys: ReadonlySet<string>): Partial<Reads> | undefined {
  if (cut.context.source === "params") return undefined;
  const definitions: Reads[] = [];
  const defined: (readonly ts.Type[])[] = [];
  const repeated = new Map<Shape, number>();

  function define(members: readonly ts.Type[]): number {
    const known = defined.findIndex((one) => one.length === members.length && one.every((m) => members.includes(m)));
    if (known !== -1) return known;
    const position = defined.push(members) - 1;
    const shape = cut.retyped(members, { outerTypes: [], outerArrays: [] });
    readFields(shape, 0);
    definitions[position] = settledWith(shape, {});
    return position;
  }
  function readFields(shape: Shape, depth: number): void {
    for (const key of shape.declaredKeys) if (keys.has(key)) read(shape.child(key), depth + 1);
    if (shape.indexTypes.length === 0) return;
    shape.restKeys = "all";
    read(shape.rest, depth + 1);
  }
  function read(shape: Shape, depth: number): void {
    if (shape.jsonTypes.includes("array") && depth < MAX_DECLARED_DEPTH) read(shape.element, depth + 1);
    if (!shape.jsonTypes.includes("object") || depth >= MAX_DECLARED_DEPTH) return;
    if (shape.isRecursive) repeated.set(shape, define(shape.alternativesOf("object")));
    else readFields(shape, depth);
  }
  function settledWith(root: Shape, more: Pick<NonNullable<Reads["repeats"]>, "definitions">): Reads {
    return settled(root, (shape) => {
      const definition = repeated.get(shape);
      // No zero value is filled in here.
      const unfilled = {
        absence: shape.absence === "malformed" ? "malformed" : "undefined",
        nullValue: undefined,
      } as const;
      return { ...unfilled, ...(definition !== undefined && { repeats: { definition, ...more } }) };
    });
  }

  const typed = cut.retyped(cut.alternatives);
  read(typed, 0);
  return settledWith(typed, { definitions });
}
