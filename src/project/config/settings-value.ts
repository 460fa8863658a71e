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
import { type Json, MAX_NESTING } from "../../support/json";
import { CHARACTERS_PER_VALUE, TOO_DEEP, TOO_MANY_ALIASES } from "../../manifests/limits";
import { Unreadable } from "../../manifests/unreadable";

/** The limit applies after aliases are expanded. The largest allowed file without aliases stays below it. */
const MAX_SETTINGS_VALUES = 2_000_000;

/**
 * Converts a settings file to JSON, and refuses what JSON cannot represent or what exceeds a limit. Aliases and
 * repeated keys are handled here, because the parser's own handling of them takes quadratic time.
 */
export function settingsValue(document: Document): Json {
  const anchors = new Map<string, Node>();
  const seen = new Set<Node>();
  let values = 0;
  let lastAlias: Node | undefined;
  visit(document, (_, node, ancestors) => {
    if (!isNode(node)) return undefined;
    if (isAlias(node)) {
      const anchored = anchors.get(node.source) ?? refuse("no anchor of this name comes earlier", node);
      lastAlias = node;
      return ancestors.includes(anchored)
        ? refuse("this alias is inside the value that it stands for", node)
        : anchored;
    }
    values += 1 + (isScalar(node) ? String(node.value).length / CHARACTERS_PER_VALUE : 0);
    if (values > MAX_SETTINGS_VALUES) refuse(TOO_MANY_ALIASES, lastAlias ?? node);
    if (ancestors.length > MAX_NESTING && isCollection(node) && ancestors.filter(isCollection).length >= MAX_NESTING) {
      refuse(TOO_DEEP, node);
    }
    if (seen.has(node)) return undefined;
    seen.add(node);
    if (node.anchor !== undefined) anchors.set(node.anchor, node);
    if (isMap(node)) refuseRepeatedKeys(node);
    if (isScalar(node)) refuseNonJsonScalar(node);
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

function refuseNonJsonScalar(scalar: Scalar): void {
  const { value } = scalar;
  if (typeof value === "number" && !(Math.abs(value) <= 2 ** 53)) {
    refuse("a number must lie between -2^53 and 2^53; quote this value to make it a string", scalar);
  }
  if (typeof value === "string" && !value.isWellFormed()) refuse("this string holds half a surrogate pair", scalar);
}

function refuse(reason: string, node: Node): never {
  throw new Unreadable(reason, node.range?.[0] ?? 0);
}
