// Writes the format that src/kubernetes/profiles/history.ts reads.
import { isDeepStrictEqual } from "node:util";
import { isJsonObject, type Json } from "../../src/support/json";

/** `values` is by version, newest first. Objects are indented to the depth `levels`, and are on one line below it. */
export function historyText(values: ReadonlyMap<string, unknown>, levels: number): string {
  const history: Record<string, Json> = {};
  let successor: Json | undefined;
  for (const [version, value] of values) {
    const plain = JSON.parse(JSON.stringify(value)) as Json;
    history[version] = mergePatch(successor, plain);
    successor = plain;
  }
  return `${textOf(history, levels, "")}\n`;
}

function mergePatch(from: Json | undefined, to: Json): Json {
  if (!isJsonObject(from) || !isJsonObject(to)) return to;
  const changed = [...new Set([...Object.keys(from), ...Object.keys(to)])]
    .filter((key) => !isDeepStrictEqual(from[key], to[key]))
    .sort();
  return Object.fromEntries(changed.map((key) => [key, mergePatch(from[key], to[key] ?? null)]));
}

function textOf(value: Json, levels: number, indent: string): string {
  if (levels === 0 || !isJsonObject(value) || Object.keys(value).length === 0) return JSON.stringify(value);
  const inner = `${indent} `;
  const lines = Object.entries(value).map(([key, part]) => `${inner}"${key}": ${textOf(part, levels - 1, inner)}`);
  return `{\n${lines.join(",\n")}\n${indent}}`;
}
