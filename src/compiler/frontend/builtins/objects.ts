import type ts from "typescript";
import { call } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { list, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { isPresent, not } from "../../ir/logic";
import { canBe, closedFields, NUMBER_TAGS, only } from "../../../model/ir/types";
import { conditional, defined, shared } from "../../ir/values";
import { byTag, toString } from "../expressions/conversions";
import { detachEntries } from "../state/entry-aliases";
import { readField } from "../expressions/fields";
import { allocate, asItem, contentOf, copyOf, newArray, peek, update } from "../state/heap";
import { keysOf, mapFields } from "../state/key-order";
import { type Layer, objectFrom, spreadLayer } from "../expressions/literals";
import type { Machine } from "../state/symbolic-machine";
import { hasMember, nonNullish } from "../expressions/members";
import { refuse } from "../compile-error";
import { itemsIn } from "../loops/sequences";
import { freeze } from "../state/snapshot";
import { alternativesOf, isExpr, type Value } from "../state/value";
import type { Builtins, BuiltinUse } from "./builtin";
import { pairsIn } from "./collections";
import { isHiddenKey, keyOfHandle } from "../state/handles";
import { assignProperties, hasHiddenProperties, plainObject } from "../classes/properties";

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

export const JSON_FUNCTIONS: Builtins = {
  parse: {
    samples: ["(() => { try { return typeof JSON.parse(s); } catch { return 'invalid'; } })()"],
    note: "The keys of a parsed object cannot be listed.",
    maxArguments: 1,
    lower(use) {
      const text = shared(use.string(0));
      use.m.failIf(not(call("isJson", text)), use.site);
      return call("parseJson", text);
    },
  },
  stringify: {
    samples: [
      "JSON.stringify(s)",
      "JSON.stringify([x, words, undefined])",
      "JSON.stringify({ s, first: words[0], inner: { n } })",
    ],
    note: "Only for strings, numbers, booleans, arrays and object literals.",
    maxArguments: 1,
    lower(use) {
      const enclosed = (open: string, parts: Expr, close: string): Expr =>
        call("joinTexts", literal(open), call("join", parts, literal(",")), literal(close));
      const member = (key: string, value: Expr): Expr =>
        conditional(
          isPresent(value),
          list([call("joinTexts", literal(`${JSON.stringify(key)}:`), serialize(defined(value), literal("")))]),
          list([]),
        );
      const serialize = (given: Expr, missing: Expr): Expr => {
        const value = peek(use.m, plainObject(use.m, given, use.site));
        if (value.type.some(keyOfHandle) || use.m.regions.containsItself(given.type))
          refuse("unsupported-builtin", "JSON.stringify() of a function or a tree cannot be compiled");
        const fields = closedFields(only(value.type, "object"));
        if (canBe(value.type, "set", "map") || (canBe(value.type, "object") && !fields))
          refuse(
            "key-order",
            "JSON.stringify() of this object cannot be compiled",
            "print or compare the fields that matter, one by one",
          );
        return byTag(value, [
          [["undefined"], (): Expr => missing],
          [["null", "nan", "infinity"], (): Expr => literal("null")],
          [["string"], (text): Expr => call("quote", text)],
          [
            ["object"],
            (object): Expr =>
              enclosed(
                "{",
                call(
                  "concat",
                  ...[...(fields?.keys() ?? [])].map((key) => member(key, shared(readField(object, literal(key))))),
                ),
                "}",
              ),
          ],
          [["boolean", "integer", "decimal", "quotient"], (scalar): Expr => toString(use.m, scalar, use.site)],
          [
            ["array"],
            (items): Expr =>
              enclosed(
                "[",
                mapped(items, (item) => serialize(item, literal("null"))),
                "]",
              ),
          ],
        ]);
      };
      return serialize(use.expr(0), literal(undefined));
    },
  },
};
