// Finds, without evaluating a mutation, the fields that it may change. The empty path stands for any.
import type { JsonPath } from "../../support/json";
import { type CelNode, childrenOf, type Collection, stringIn } from "../cel/syntax/nodes";
import { parse } from "../cel/syntax/parser";
import { CelSyntaxError } from "../cel/syntax/tokens";
import { tokensOf } from "./json-patch";
import type { PatchExpression } from "./mutation";

export function patchedFieldsOf({ form, expression }: PatchExpression): JsonPath[] {
  const tree = parse(expression);
  if (tree instanceof CelSyntaxError) return [[]];
  const messages = messagesOf(tree, form === "jsonPatch" ? "JSONPatch" : "Object");
  return messages.length === 0 ? [[]] : messages.flatMap(form === "jsonPatch" ? fieldsOfOperation : fieldsSetBy);
}

function messagesOf(tree: CelNode, typeName: string): Collection[] {
  const nodes = new Set([tree]);
  for (const node of nodes) for (const child of childrenOf(node)) nodes.add(child);
  return [...nodes].flatMap((node) => (node.kind === "message" && node.typeName === typeName ? [node] : []));
}

function fieldsSetBy(node: CelNode): JsonPath[] {
  if (node.kind !== "message" && node.kind !== "map") return [[]];
  return node.entries.flatMap(({ key, value }) => {
    const name = stringIn(key);
    return name === undefined ? [[]] : fieldsSetBy(value).map((path) => [name, ...path]);
  });
}

function fieldsOfOperation({ entries }: Collection): JsonPath[] {
  const field = (name: string): CelNode | undefined => entries.find(({ key }) => stringIn(key) === name)?.value;
  const op = stringIn(field("op"));
  const pointers = op === "test" ? [] : [field("path"), op === "copy" ? undefined : field("from")];
  return pointers.flatMap((pointer) => {
    if (!pointer) return [];
    const tokens = constantTokensOf(pointer);
    const index = tokens.findIndex((token) => /^(-?\d+|-)$/.test(token));
    return [index < 0 ? tokens : tokens.slice(0, index)];
  });
}

/** Of `"/metadata/labels/" + key`, the first two steps are known. */
function constantTokensOf(pointer: CelNode): string[] {
  let first = pointer;
  while (first.kind === "call" && first.name === "_+_" && first.args[0]) first = first.args[0];
  const tokens = tokensOf(stringIn(first)) ?? [];
  return first === pointer ? tokens : tokens.slice(0, -1);
}
