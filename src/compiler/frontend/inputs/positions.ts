// The targets compare objects by content. Where a policy needs their identity, the objects of the input therefore carry
// their position, as the key of a null field. Such a field counts as absent, so only `==` sees it.
import { ABSENT, list, literal, record } from "../../../model/ir/constants";
import { typedCall } from "../../ir/typed-call";
import type { Expr } from "../../../model/ir/expr";
import { canBe, COMPOSITE_TAGS, UNKNOWN_INPUT } from "../../../model/ir/types";
import { groupedBy } from "../../../support/grouping";
import { call } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { is } from "../../ir/logic";
import { conditional, field, named, narrowed, shared } from "../../ir/values";
import type { Fallbacks, Remedy } from "../fallbacks";

/** The name of an input or a kind that is looked up, and the steps from there. */
export type Location = readonly string[];

export const ANY_ITEM = "[]";
export const ANY_KEY = "*";

export function stepToField(key: string): string {
  return `.${key}`;
}

/** Gives a position to the objects at a location. */
export function positionsAt(location: Location): Remedy {
  return ["identity", JSON.stringify(location)];
}

/** Gives a position to every object and array of the input, which is needed if some have no declared type. */
export const POSITIONS_EVERYWHERE: Remedy = positionsAt([]);

export class Positions {
  readonly areEverywhere: boolean;
  private readonly locations: readonly Location[];

  constructor(private readonly fallbacks: Fallbacks) {
    this.areEverywhere = fallbacks.has(...POSITIONS_EVERYWHERE);
    this.locations = fallbacks.keysOf("identity").map((key) => JSON.parse(key) as Location);
  }

  has(location: Location): boolean {
    return this.areEverywhere || (this.locations.length > 0 && this.fallbacks.has(...positionsAt(location)));
  }

  /** A whole input with its positions. `place` is a string that tells it from the other inputs. */
  addTo(value: Expr, root: string, place: Expr): Expr {
    const below = this.locations.flatMap(([first, ...steps]) => (first === root ? [steps] : []));
    if (!canBe(value.type, ...COMPOSITE_TAGS) || (!this.areEverywhere && below.length === 0)) return value;
    const located = this.areEverywhere
      ? typedCall(value.type, "located", value, place)
      : typedCall(value.type, "asInput", withPositions(value, below, call("joinTexts", literal("\0@"), place)));
    return named("located", located);
  }

  /** The same for an object from the cluster. */
  addToObject(object: Expr, kind: string): Expr {
    const identifiers = ["namespace", "name"].flatMap((key) => {
      const written = anyField(anyField(object, literal("metadata")), literal(key));
      return [literal("/"), conditional(is(written, "string"), narrowed(written, ["string"]), literal(""))];
    });
    return this.addTo(object, kind, call("joinTexts", literal(kind), ...identifiers));
  }

  addToObjects(objects: Expr, kind: string): Expr {
    const isNeeded = this.areEverywhere || this.locations.some(([root]) => root === kind);
    return isNeeded ? shared(mapped(objects, (object) => this.addToObject(object, kind))) : objects;
  }
}

/** Reads a field without recording that, so the type guard says nothing about it. */
function anyField(object: Expr, key: Expr): Expr {
  return field(object, key, UNKNOWN_INPUT);
}

/** The value with a position in each object that one of the `paths` leads to. */
function withPositions(value: Expr, paths: readonly Location[], place: Expr): Expr {
  const inner = (part: Expr, group: readonly Location[], step: Expr): Expr =>
    withPositions(
      part,
      group.map((path) => path.slice(1)),
      call("joinTexts", place, literal("/"), step),
    );
  const object = narrowed(value, ["object"]);
  const inItems = paths.filter(([step]) => step === ANY_ITEM);
  const inValues = paths.filter(([step]) => step === ANY_KEY);
  const inFields = groupedBy(
    paths.filter(([step]) => step?.startsWith(stepToField(""))),
    ([step = ""]) => step,
  ).map((group): [string, Expr] => {
    const key = group[0][0]?.slice(1) ?? "";
    return [key, inner(anyField(object, literal(key)), group, literal(JSON.stringify(key)))];
  });

  const entry = (key: Expr): Expr => list([key, inner(anyField(object, key), inValues, call("quote", key))]);
  const layers = [
    ...(inValues.length > 0 ? [call("fromEntries", mapped(call("inputKeys", object), entry, "key"))] : []),
    ...(inFields.length > 0 ? [call("withoutNulls", record(inFields))] : []),
    ...(paths.some(({ length }) => length === 0) ? [call("fromEntries", list([list([place, ABSENT])]))] : []),
  ];
  const items = (): Expr =>
    mapped(narrowed(value, ["array"]), (item, index) => inner(item, inItems, call("text", index)));
  const unlessObject = inItems.length > 0 ? conditional(is(value, "array"), items(), value) : value;
  const merged = layers.reduce((under, over) => call("merge", under, over), object);
  return layers.length > 0 ? conditional(is(value, "object"), merged, unlessObject) : unlessObject;
}
