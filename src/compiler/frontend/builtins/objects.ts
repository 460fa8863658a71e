import type ts from "typescript";
import { call } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { list, literal } from "../../../model/ir/constants";
import { type Expr, isLiteral } from "../../../model/ir/expr";
import { isOnly, NUMBER_TAGS } from "../../../model/ir/types";
import { and, is, or } from "../../ir/logic";
import { byTag, toString } from "../expressions/conversions";
import { assignmentsOf } from "../state/array-layouts";
import { detachEntries } from "../state/entry-aliases";
import { allocate, asItem, contentOf, copyOf, newArray, newObject, peek, testOf, update } from "../state/heap";
import { keysOf, mapFields } from "../state/key-order";
import { type Layer, objectFrom, spreadLayer } from "../expressions/literals";
import type { Machine } from "../state/symbolic-machine";
import { hasMember, nonNullish } from "../expressions/members";
import { refuse } from "../compile-error";
import { itemsIn } from "../loops/sequences";
import { freeze, isData } from "../state/snapshot";
import { alternativesOf, isExpr, type Value } from "../state/value";
import type { Builtins, BuiltinUse } from "./builtin";
import { pairsIn } from "./collections";
import { isHiddenKey } from "../state/handles";
import { assignProperties, hasHiddenProperties, plainObject, requireListableKeys } from "../classes/properties";
import { strictlyEqual } from "../expressions/operators";
import { objectPrototype } from "./object-prototype";
import { fromPrelude } from "./prelude";

/** Maps each field of an object to an item. `ofData` handles an object that is known only at run time. */
function listFields(
  m: Machine,
  given: Value,
  site: ts.Node,
  item: (key: Expr, value: Value) => Value,
  ofData: (object: Value) => Expr,
): Value {
  const object = nonNullish(m, given, site);
  const content = contentOf(m, object);
  requireListableKeys(m, object);
  if (assignmentsOf(m, object))
    refuse("unsupported-builtin", "the keys of an array that may have holes cannot be listed", "fill() it first");
  if (content.kind !== "struct") return allocate(ofData(object));
  const fields = [...content.fields].filter(([key]) => !isHiddenKey(key));
  return newArray(fields.map(([key, cell]) => item(literal(key), m.read(cell) as Value)));
}

/** Applies `ofObject` to an object. The fields of an array or string are its items, and other values have none. */
function ofAnyValue(
  m: Machine,
  value: Expr,
  site: ts.Node,
  ofObject: (object: Expr) => Expr,
  item: (key: Expr, value: Expr) => Expr,
): Expr {
  const ofItems = (items: Expr): Expr => mapped(items, (element, index) => item(toString(m, index, site), element));
  return byTag(value, [
    [["object"], ofObject],
    [["array"], ofItems],
    [["string"], (text): Expr => ofItems(call("codePoints", text))],
    [["set", "map", "boolean", ...NUMBER_TAGS], (): Expr => list([])],
  ]);
}

export function ownKeys(m: Machine, object: Value, site: ts.Node): Value {
  return listFields(
    m,
    object,
    site,
    (key) => key,
    (data) => ofAnyValue(m, peek(m, data), site, keysOf, (key) => key),
  );
}

function withValues(use: BuiltinUse, item: (key: Expr, value: Value) => Value): Value {
  const { m, site } = use;
  const asData = (key: Expr, value: Expr): Expr => asItem(m, item(key, value));
  return listFields(m, plainObject(m, use.value(0), site), site, item, (data) =>
    ofAnyValue(m, copyOf(m, data), site, (object) => mapFields(object, asData), asData),
  );
}

export const OBJECT_FUNCTIONS: Builtins = {
  keys: {
    samples: ["Object.keys(labels)", "Object.keys({ z: 1, ...labels, [s]: 2 })"],
    lower: (use) => ownKeys(use.m, use.value(0), use.site),
  },
  getOwnPropertyNames: {
    samples: ["Object.getOwnPropertyNames(labels)"],
    lower: (use) =>
      isData(use.m.store, use.value(0)) && !isOnly(use.expr(0).type, "object", "undefined")
        ? refuse("unsupported-builtin", "the argument must be an object", "use Object.keys()")
        : ownKeys(use.m, use.value(0), use.site),
  },
  values: { samples: ["Object.values(labels)"], lower: (use) => withValues(use, (_, value) => value) },
  entries: {
    samples: ["Object.entries(labels)"],
    lower: (use) => withValues(use, (key, value) => newArray([key, value])),
  },
  fromEntries: {
    samples: ["Object.entries(Object.fromEntries(words.map((word, i) => [word, i])))"],
    lower: (use) =>
      allocate(
        call(
          "fromEntries",
          pairsIn(use.m, itemsIn(use.m, use.value(0), use.site), (key) => toString(use.m, key, use.site)),
        ),
      ),
  },
  hasOwn: {
    samples: ["Object.hasOwn(labels, t)"],
    lower: (use) => hasMember(use.m, use.value(0), use.string(1), use.site, false),
  },
  is: {
    samples: ["Object.is(Number(s), Number(t))", "Object.is(words[0], t)"],
    lower(use) {
      const isNaN = (index: number): Expr => testOf(use.m, use.value(index), (value) => is(value, "nan"));
      return or(strictlyEqual(use.m, use.value(0), use.value(1)), and(isNaN(0), isNaN(1)));
    },
  },
  create: {
    samples: ["Object.entries(Object.assign(Object.create(null), labels))"],
    note: "The prototype must be `null`.",
    maxArguments: 1,
    lower: (use) =>
      isLiteral(use.expr(0), null)
        ? newObject([])
        : refuse("unsupported-builtin", "an object cannot be given a prototype", "copy the fields: `{ ...defaults }`"),
  },
  groupBy: {
    samples: ["Object.entries(Object.groupBy(words, (word, i) => (i > k ? word : word.length))).join(';')"],
    lower: fromPrelude("grouping", "groupIntoObject"),
  },
  prototype: {
    samples: ["Object.prototype.hasOwnProperty.call(labels, t)", "Object.prototype.toString.call(n > 0 ? words : s)"],
    note: "Only for `hasOwnProperty.call` and `toString.call`.",
    property: (m) => objectPrototype(m),
  },
  assign: {
    samples: ["Object.entries(Object.assign({}, labels, { app: s }))"],
    note: "The target must be an object that the policy created.",
    lower(use) {
      const { m } = use;
      const target = use.value(0);
      const layerAt = (index: number): Layer => spreadLayer(m, use.value(index), use.site);
      if (hasHiddenProperties(m, target)) {
        for (let index = 1; use.has(index); index++) assignProperties(m, target, layerAt(index), use.site);
        return target;
      }
      const layers = use.args.map((_, index) => layerAt(index));
      update(m, target, (_, cell) => {
        detachEntries(m, cell);
        const result = objectFrom(m, layers);
        cell.valuesFrozen ||= result.cell.valuesFrozen;
        return m.read(result.cell);
      });
      return target;
    },
  },
  freeze: {
    samples: ["Object.freeze([s, t])"],
    lower(use) {
      if (alternativesOf(use.value(0)).some((one) => isExpr(one) && use.m.regions.cellsOf(one.type).length > 0))
        refuse(
          "shared-mutation",
          "a frozen object cannot be changed or compared",
          "remove Object.freeze, or use a copy",
        );
      freeze(use.m.store, use.value(0));
      return use.value(0);
    },
  },
};

export const MAP_FUNCTIONS: Builtins = {
  groupBy: {
    samples: ["[...Map.groupBy(words, (word) => word.length)].join(';')"],
    lower: fromPrelude("grouping", "groupIntoMap"),
  },
};
