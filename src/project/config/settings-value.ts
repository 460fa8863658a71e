import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  type Node,
  type Scalar,
  visit,
  type YAMLMap,
} from "yaml";
import type { Json } from "../../support/json";
import { charactersPerValue, maxNesting, tooDeep, tooManyAliases } from "../../manifests/limits";
import { Unreadable } from "../../manifests/unreadable";

/** With its aliases expanded. A file of the largest size that has none stays below this. */
const maxSettingsValues = 2_000_000;

/**
 * What a settings file holds, unless JSON cannot say it or it is past a limit. The document's aliases are replaced with
 * what they stand for, because the parser's own handling of them, as of repeated keys, takes quadratic time.
 */
export function valueOf(document: Document): Json {
  const anchors = new Map<string, Node>();
  const seen = new Set<Node>();
  let values = 0;
  let lastAlias: Node | undefined;
  visit(document, (_, node, above) => {
    if (!isNode(node)) return undefined;
    if (isAlias(node)) {
      const anchored = anchors.get(node.source) ?? refuse("no anchor of this name comes earlier", node);
      lastAlias = node;
      return above.includes(anchored) ? refuse("this alias is inside the value that it stands for", node) : anchored;
    }
    values += 1 + (isScalar(node) ? String(node.value).length / charactersPerValue : 0);
    if (values > maxSettingsValues) refuse(tooManyAliases, lastAlias ?? node);
    if (above.length > maxNesting && isCollection(node) && above.filter(isCollection).length >= maxNesting) {
      refuse(tooDeep, node);
    }
    if (seen.has(node)) return undefined;
    seen.add(node);
    if (node.anchor !== undefined) anchors.set(node.anchor, node);
    if (isMap(node)) refuseRepeatedKeys(node);
    if (isScalar(node)) refuseBeyondJson(node);
    return undefined;
  });
  return JSON.parse(JSON.stringify(document.toJS())) as Json;
}

function refuseRepeatedKeys({ items }: YAMLMap): void {
  const keys = new Set<unknown>();
  for (const { key } of items) {
    if (!isScalar(key)) continue;
    if (keys.has(key.value)) refuse("Map keys must be unique", key);
    keys.add(key.value);
  }
}

function refuseBeyondJson(scalar: Scalar): void {
  const { value } = scalar;
  if (typeof value === "number" && !(Math.abs(value) <= 2 ** 53)) {
    refuse("a number must lie between -2^53 and 2^53; quote this value to make it a string", scalar);
  }
  if (typeof value === "string" && !value.isWellFormed()) refuse("this string holds half a surrogate pair", scalar);
}

function refuse(reason: string, node: Node): never {
  throw new Unreadable(reason, node.range?.[0] ?? 0);
}
