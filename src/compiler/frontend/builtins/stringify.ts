// JSON.stringify. What the policy built is written out by its type, and the input and parsed values at run time.
import { call } from "../../ir/calls";
import { flatCollect, mapped, over } from "../../ir/comprehensions";
import { ABSENT, list, literal } from "../../../model/ir/constants";
import { argumentsOf, type Expr, itemsOf, unnamed } from "../../../model/ir/expr";
import { equals, isPresent, not } from "../../ir/logic";
import { exprKey } from "../../../model/ir/traverse";
import {
  canBe,
  elementOf,
  isOnly,
  NULLISH_TAGS,
  NUMBER_TAGS,
  objectsOf,
  otherTags,
  UNKNOWN_INPUT,
} from "../../../model/ir/types";
import { conditional, defined, field, otherwise, shared } from "../../ir/values";
import { byTag, toIndex, toString } from "../expressions/conversions";
import { readField } from "../expressions/fields";
import { shapeOf } from "../inputs/shape";
import { byLiteral } from "../state/closed-records";
import { variantsIn } from "../state/handles";
import { usesPositions } from "../state/identity";
import { contentVariants, hasBehaviour, isDocument, readWhole } from "../state/json-values";
import { keysOf } from "../state/key-order";
import { refuseTypedArray } from "../state/array-layouts";
import type { Machine } from "../state/symbolic-machine";
import { isExpr, type Value } from "../state/value";
import type { BuiltinUse } from "./builtin";
import { callPrelude } from "./prelude";

const MAX_GAP = literal(10);
const EMPTY = literal("");

export function stringify(use: BuiltinUse): Value {
  const { m, site } = use;
  const gap = shared(
    byTag(use.expr(2), [
      [["string"], (text): Expr => call("textSlice", text, literal(0), MAX_GAP)],
      [
        NUMBER_TAGS,
        (width): Expr => call("padding", call("min", list([toIndex(m, width, site), MAX_GAP])), literal(" ")),
      ],
      [otherTags(["string", ...NUMBER_TAGS]), (): Expr => EMPTY],
    ]),
  );
  const replacer = use.value(1);
  const hasReplacer = !isExpr(replacer) || !isOnly(replacer.type, ...NULLISH_TAGS);
  const { type } = use.item(0);
  if (hasReplacer || m.regions.containsItself(type) || contentVariants(m, type).some(hasBehaviour))
    return callPrelude(use, "json", "stringify", use.value(0), replacer, gap);
  return new Serializer(use, gap).text(use.item(0), EMPTY);
}

/** Compares the results of two calls without computing them, if equal values are certain to give equal text. */
export function sameStringified(m: Machine, a: Expr, b: Expr): Expr | undefined {
  const [[left, ...layout] = [], [right, ...otherLayout] = []] = [a, b].map((side) => argumentsOf(side, "stringify"));
  if (!left || !right || usesPositions(m) || layout.map(exprKey).join() !== otherLayout.map(exprKey).join())
    return undefined;
  // Parsed JSON, whose keys are not sorted, can always hold a null.
  return canBe([...variantsIn([...left.type, ...right.type])], "null") ? undefined : call("sameJson", left, right);
}

class Serializer {
  constructor(
    private readonly use: BuiltinUse,
    private readonly gap: Expr,
  ) {}

  /** The text of a value on a line that starts with `indentation`. It is undefined for a value that is left out. */
  text(given: Expr, indentation: Expr): Expr {
    const { m, site } = this.use;
    if (isDocument(given.type) && canBe([...variantsIn(given.type)], "object"))
      return call("stringify", readWhole(given), this.gap, indentation);
    const inner = shared(call("joinTexts", indentation, this.gap));
    const itemText = (item: Expr): Expr => otherwise(this.text(item, inner), literal("null"));
    const itemTexts = (items: Expr): Expr => {
      const known = itemsOf(items);
      return known && canBe(elementOf(items.type), "object") ? list(known.map(itemText)) : mapped(items, itemText);
    };
    refuseTypedArray(m, given);
    return byTag(m.regions.load(given), [
      [["undefined"], (): Expr => ABSENT],
      [["null", "nan", "infinity"], (): Expr => literal("null")],
      [["string"], (text): Expr => call("quote", text)],
      [["boolean", "integer", "decimal", "quotient"], (scalar): Expr => toString(m, scalar, site)],
      [["set", "map"], (): Expr => literal("{}")],
      [["array"], (items): Expr => this.enclosed("[", itemTexts(items), "]", indentation)],
      [["object"], (object): Expr => this.objectText(object, indentation)],
    ]);
  }

  private objectText(object: Expr, indentation: Expr): Expr {
    if (isDocument(object.type)) return this.text(object, indentation);
    const choice = unnamed(object);
    if (choice.kind === "conditional" && object.type.length > 1) {
      const side = (one: Expr): Expr =>
        canBe(one.type, "object") ? this.objectText({ ...one, type: objectsOf(one.type) }, indentation) : EMPTY;
      return conditional(choice.test, side(choice.whenTrue), side(choice.whenFalse));
    }
    return this.enclosed(
      "{",
      this.members(shared(object), shared(call("joinTexts", indentation, this.gap))),
      "}",
      indentation,
    );
  }

  private members(object: Expr, indentation: Expr): Expr {
    const member = (key: Expr, value: Expr): Expr => {
      const text = shared(this.text(shared(value), indentation));
      const written = call("joinTexts", call("quote", key), literal(":"), this.ifIndented(literal(" ")), defined(text));
      return conditional(isPresent(text), list([written]), list([]));
    };
    const named = (holder: Expr, key: string): Expr => member(literal(key), readField(holder, literal(key)));
    const ofLiteral = byLiteral(object, (one, fields) =>
      call("concat", ...[...fields.keys()].map((key) => named(one, key))),
    );
    if (ofLiteral) return ofLiteral;

    // The fields of the parameters are read one by one, because each orders its own keys differently.
    const { clause, item: key } = over(keysOf(object), "key");
    const [variant, other] = object.type;
    const declared = (variant && !other ? shapeOf(variant)?.declaredKeys : undefined) ?? [];
    if (variant && declared.length > 0) shapeOf(variant)?.readWhole();
    const ofOtherKey = member(key, declared.length > 0 ? field(object, key, UNKNOWN_INPUT) : readField(object, key));
    return flatCollect(
      [clause],
      declared.reduce((rest, name) => conditional(equals(key, literal(name)), named(object, name), rest), ofOtherKey),
    );
  }

  private enclosed(open: string, given: Expr, close: string, indentation: Expr): Expr {
    const lineBreak = (...margin: Expr[]): Expr => this.ifIndented(call("joinTexts", literal("\n"), ...margin));
    const inside = shared(call("join", given, call("joinTexts", literal(","), lineBreak(indentation, this.gap))));
    const padded = call("joinTexts", lineBreak(indentation, this.gap), inside, lineBreak(indentation));
    const isPadded = this.gap.kind !== "literal" || this.gap.value !== "";
    const content = isPadded ? conditional(equals(inside, EMPTY), EMPTY, padded) : unnamed(inside);
    return call("joinTexts", literal(open), content, literal(close));
  }

  private ifIndented(text: Expr): Expr {
    return conditional(not(equals(this.gap, EMPTY)), text, EMPTY);
  }
}
