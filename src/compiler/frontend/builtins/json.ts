// The builtins that work on a whole nested value.
import { call } from "../../ir/calls";
import { typedCall } from "../../ir/typed-call";
import { LOCATED_JSON } from "../../../model/ir/located-types";
import { literal } from "../../../model/ir/constants";
import { argumentsOf, type Expr, unnamed } from "../../../model/ir/expr";
import { is, not } from "../../ir/logic";
import { canBe, COMPOSITE_TAGS, isOnly, objectsOf, tagsOf } from "../../../model/ir/types";
import { narrowed, shared } from "../../ir/values";
import { isPrivateKey } from "../classes/keys";
import { plainObject } from "../classes/properties";
import { takesThis } from "../classes/this";
import { refuse } from "../compile-error";
import { isInSdk } from "../../../model/span";
import { isBigInt } from "../state/bigints";
import { ancestorsOf } from "../state/classes";
import { copiedIntoRegions, DEEP_CLONE, DEEP_PARSE, regionSitesOf } from "../state/copies";
import { keyOfHandle, variantsIn } from "../state/handles";
import { allocate, asItem, contentOf, copyOf, holdsComposites, newObject, peek, stored } from "../state/heap";
import { PARSED_POSITIONS, usesPositions } from "../state/identity";
import { contentVariants, hasBehaviour, isDocument, isJsonVariant, readWhole, walked } from "../state/json-values";
import { possibleKeys } from "../classes/dispatch";
import { partsOf } from "../state/snapshot";
import type { Machine } from "../state/symbolic-machine";
import { type Cell, type Content, isExpr, type Ref, type Value } from "../state/value";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";
import { callPrelude } from "./prelude";
import { stringify } from "./stringify";

/** Two calls give different objects even for the same text, so each call is numbered. */
function withPositions(m: Machine, parsed: Expr): Expr {
  const { parseCount } = m.regions;
  const count = shared(peek(m, m.read(parseCount)));
  m.write(parseCount, call("add", count, literal(1)));
  return shared(typedCall(LOCATED_JSON, "located", parsed, call("text", count)));
}

function parsedBy(use: BuiltinUse): Expr {
  const { m, site } = use;
  const text = shared(use.string(0));
  m.failIf(not(call("isJson", text)), site, "JSON");
  const parsed = call("parseJson", text);
  if (m.fallbacks.has(...DEEP_PARSE)) return copiedIntoRegions(m, shared(parsed), site);
  return m.fallbacks.has(...PARSED_POSITIONS) ? withPositions(m, parsed) : parsed;
}

export const JSON_FUNCTIONS: Builtins = {
  parse: {
    samples: [
      "(() => { try { return typeof JSON.parse(s); } catch { return 'invalid'; } })()",
      'JSON.stringify(JSON.parse(`{"b":[${n}],"a":{"c":1}}`, (key, value) => (key === "c" ? undefined : value)))',
    ],
    note: "A reviver cannot use `this`, and fails the policy if it gives `undefined` for an item of an array.",
    lower(use) {
      const reviver = use.value(1);
      if (reviver.kind === "closure" && takesThis(reviver.declaration))
        refuse("unsupported-builtin", "a reviver cannot use `this`", "use only its key and its value");
      return use.has(1) ? callPrelude(use, "json", "revive", parsedBy(use), reviver) : parsedBy(use);
    },
  },
  stringify: {
    samples: [
      "JSON.stringify(s)",
      "JSON.stringify([x, words, undefined])",
      "JSON.stringify({ s, first: words[0], inner: { n } })",
      "JSON.stringify({ labels, counts }, null, k)",
    ],
    lower: (use) => stringify(use),
  },
};

/** Refuses a value that holds something whose contents `Object.keys` does not list. */
function requireFields(m: Machine, { type }: Expr, name: string): void {
  const variants = contentVariants(m, type);
  if (canBe(variants, "set", "map"))
    refuse("unsupported-builtin", `${name}() cannot look inside this Set or Map`, "spread it into an array");
  if (variants.some(keyOfHandle))
    refuse("unsupported-builtin", `${name}() takes only plain data`, "leave out any function, pattern or BigInt");
}

/** JavaScript copies the inner state of these, or throws, and a copy of their fields would be empty. */
function refuseBuiltinInstances(m: Machine, { type }: Expr): void {
  const isAffected = objectsOf(contentVariants(m, type).filter((variant) => !isBigInt(variant)))
    .flatMap(({ fields }) => ancestorsOf(m.classes.ofInstance(fields)))
    .some(({ name, node }) => name !== "UtcDate" && isInSdk(m.spanOf(node)));
  if (isAffected)
    refuse(
      "unsupported-builtin",
      "structuredClone() cannot copy an Error, a URL, a Buffer, or a subclass of Map or Set",
      "copy it with its constructor",
    );
}

/** The items and fields of a value at any depth, as far as they are known individually. */
function knownParts(m: Machine, value: Content): Content[] {
  return partsOf(m.store, value.kind === "ref" ? m.read(value.cell) : value).flatMap((part) => [
    part,
    ...knownParts(m, part),
  ]);
}

/** Whether two parts of a value may hold the same object, in a way that only shows at run time. */
function canRepeatObject(m: Machine, value: Value): boolean {
  const isDeep = m.fallbacks.has(...DEEP_CLONE);
  const parts = knownParts(m, value).map((part) => {
    const content = part.kind === "ref" ? m.read(part.cell) : part;
    const isData = isExpr(part) && canBe(part.type, ...COMPOSITE_TAGS);
    const isOpaque = isData || (isExpr(content) && holdsComposites(content.type));
    const canBeElsewhere = isData || (isDeep && isOpaque) || (part.kind === "ref" && part.cell.frozen);
    const { type } = peek(m, part);
    const tags = canBeElsewhere ? tagsOf(type).filter((tag) => COMPOSITE_TAGS.includes(tag)) : [];
    return { tags, contents: isOpaque ? contentVariants(m, type) : [] };
  });
  return parts.some((one) => parts.some((other) => other !== one && canBe(one.contents, ...other.tags)));
}

/** `copies` keeps an object that occurs twice in the original from becoming two. */
function cloned(use: BuiltinUse, value: Value, copies = new Map<Cell, Value>()): Value {
  const { m } = use;
  if (value.kind !== "ref") return clonedData(use, asItem(m, value));
  if (possibleKeys(m, value).some((keys) => m.classes.ofInstance(keys)?.name === "UtcDate"))
    return callPrelude(use, "json", "clone", value);
  const content = contentOf(m, plainObject(m, value, use.site));
  const known = copies.get(value.cell);
  if (known) return known;
  // A deep copy needs pointers, which only stored values get.
  const data = m.fallbacks.has(...DEEP_CLONE) ? stored(m, value) : asItem(m, value);
  const part = (original: Value): Value => cloned(use, original, copies);
  const copy =
    content.kind === "struct"
      ? created(use, newObject([...content.fields].map(([key, cell]) => [key, part(m.read(cell) as Value)])))
      : content.kind === "tuple"
        ? created(
            use,
            allocate({ kind: "tuple", items: content.items.map((item) => ({ ...item, value: part(item.value) })) }),
          )
        : clonedData(use, data);
  copies.set(value.cell, copy);
  return copy;
}

/** One call creates many objects, and if any of them needs a pointer, all get one. */
function created({ m, site }: BuiltinUse, copy: Ref): Value {
  if (m.isLoading) return copy;
  if (!m.fallbacks.has("handle", site)) {
    m.sites.set(copy.cell, site);
    return copy;
  }
  const [content, sites] = [copyOf(m, copy), regionSitesOf(m, site)];
  return m.regions.allocate(isOnly(content.type, "object") ? sites.object : sites.array, content);
}

function clonedData(use: BuiltinUse, given: Expr): Value {
  const { m, site } = use;
  if (!canBe(given.type, ...COMPOSITE_TAGS)) return given;
  const value = shared(given);
  const isDeep = holdsComposites(value.type) && (m.fallbacks.has(...DEEP_CLONE) || usesPositions(m));
  if (isDeep && isDocument(value.type) && isTree(value)) return copiedIntoRegions(m, value, site);
  if (isDeep || [...variantsIn(value.type)].some(hasBehaviour)) {
    requireFields(m, value, "structuredClone");
    return callPrelude(use, "json", "clone", value);
  }
  const [tag, other] = tagsOf(value.type).filter((one) => COMPOSITE_TAGS.includes(one));
  if (!tag || other) return value;
  return m.branch(
    is(value, tag),
    () => created(use, allocate(narrowed(value, [tag]))),
    () => m.narrow(value),
  );
}

/** Whether no object occurs twice in a document, as it can in a list that the policy has built. */
function isTree(document: Expr): boolean {
  const value = unnamed(document);
  const source = value.kind === "otherwise" ? value.value : argumentsOf(value, "filledList")?.[0];
  return source ? isTree(source) : value.kind === "field" || !isOnly(value.type, "array", "undefined");
}

export const STRUCTURED_CLONE: Builtin = {
  samples: ["Object.entries(Object.assign(structuredClone(labels), { [s]: t }))", "structuredClone(words).sort()"],
  note: "It does not copy an Error, a URL, a Buffer, a typed array, a pattern, or a subclass of Map or Set.",
  maxArguments: 1,
  lower(use) {
    const [{ m }, value] = [use, use.value(0)];
    // A cycle makes this fail before it is traversed, and the remedy is a pointer.
    const data = asItem(m, value);
    refuseBuiltinInstances(m, data);
    if (!canRepeatObject(m, value)) return cloned(use, value);
    return clonedData(use, m.fallbacks.has(...DEEP_CLONE) ? stored(m, value) : data);
  },
};

/** The SDK's `deepEqual`, unless its body must be compiled. */
export function nativeDeepEqual(use: BuiltinUse): Value | undefined {
  const sides = [use.item(0), use.item(1)];
  for (const side of sides) {
    requireFields(use.m, side, "deepEqual");
    if (objectsOf(contentVariants(use.m, side.type)).some(({ fields }) => [...fields.keys()].some(isPrivateKey)))
      refuse(
        "unsupported-builtin",
        "deepEqual() cannot see what a Date, a URL, an Error or a #private field holds",
        "compare plain data, such as getTime(), href or message",
      );
  }
  const isJson = sides.every(({ type }) => [...variantsIn(type)].every(isJsonVariant));
  return isJson ? call("sameJson", ...sides.map((side) => comparable(use.m, readWhole(side)))) : undefined;
}

/** CEL compares the objects that the API server has decoded with `==`, which would see their positions. */
function comparable(m: Machine, value: Expr): Expr {
  return usesPositions(m) ? typedCall(value.type, "asInput", value) : value;
}

/** The SDK's `walk`, unless its body must be compiled. */
export function nativeWalk(use: BuiltinUse): Value | undefined {
  const value = use.item(0);
  return isDocument(value.type) ? allocate(walked(value)) : undefined;
}
