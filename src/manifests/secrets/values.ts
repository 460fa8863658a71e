// What Secrets hold, and where a text quotes it.
import { groupBy } from "../../support/grouping";
import { isJsonArray, isJsonObject, type Json, type JsonObject, stringAt } from "../../support/json";
import { builtInKind } from "../../kubernetes/kinds";
import { groupOf, objectAt } from "../../kubernetes/review";

const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** Any other field counts as a value, since `stringData` may be misspelt. */
const PUBLIC_FIELDS: readonly string[] = ["apiVersion", "kind", "metadata", "type", "immutable"];

/** The document itself, the objects of an AdmissionReview, or those that a custom resource embeds. */
export function secretsIn(document: JsonObject): JsonObject[] {
  if (hasSecretKind(document)) return [document];
  if (hasSecretKind(objectAt(document, "request", "kind"))) {
    return ["object", "oldObject"].map((key) => objectAt(document, "request", key)).filter(isJsonObject);
  }
  const kind = `${groupOf(stringAt(document, "apiVersion") ?? "")}/${stringAt(document, "kind") ?? ""}`;
  return builtInKind(kind.replace(/^\//, "")) ? [] : embeddedSecrets(document);
}

function hasSecretKind(value: Json | undefined): boolean {
  return /^\s*secrets?\s*$/i.test(stringAt(value, "kind") ?? "");
}

/** A reference to a Secret has its kind too, but no values. */
function embeddedSecrets(value: Json, found: JsonObject[] = []): JsonObject[] {
  if (typeof value !== "object" || value === null) return found;
  if (isJsonObject(value) && ("data" in value || "stringData" in value) && hasSecretKind(value)) found.push(value);
  else for (const part of Object.values(value)) embeddedSecrets(part, found);
  return found;
}

/** Each value as it may be quoted: whole or by the line, encoded or decoded, plain or as JSON escapes it. */
export function spellingsOf(secret: JsonObject): string[] {
  const written = Object.entries(secret).flatMap(([key, value]) =>
    PUBLIC_FIELDS.includes(key) ? [] : [...textsIn(value), ...valuesInKeys({ [key]: value })],
  );
  const lastApplied = stringAt(secret, "metadata", "annotations", LAST_APPLIED);
  const values = [
    ...written.flatMap((text) => [text, Buffer.from(text).toString("base64"), ...decoded(text)]),
    ...(lastApplied === undefined ? [] : [lastApplied, ...spellingsInJson(lastApplied)]),
  ];
  const spellings = values.flatMap((text) => [text, JSON.stringify(text).slice(1, -1), ...linesOf(text)]);
  return [...new Set(spellings.map((text) => text.trim()))].filter((text) => text !== "");
}

/** YAML reads `{password:hunter2}` and `{password=hunter2}` as one key. No key that is meant holds either sign. */
export const AFTER_SIGN = /(?<=[:=]).+/s;

function valuesInKeys(value: Json): string[] {
  if (!isJsonArray(value) && !isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([key, part]) => [...(AFTER_SIGN.exec(key) ?? []), ...valuesInKeys(part)]);
}

export function textsIn(value: Json): string[] {
  if (isJsonArray(value) || isJsonObject(value)) return Object.values(value).flatMap(textsIn);
  return typeof value === "string" || typeof value === "number" ? [String(value)] : [];
}

function decoded(text: string): string[] {
  if (!/^[\w+/=\s-]+$/.test(text)) return [];
  const bytes = Buffer.from(text, "base64");
  return [bytes.toString(), bytes.toString("latin1")];
}

/** A line such as "}" tells nothing, and is in many messages. */
function linesOf(text: string): string[] {
  return text.includes("\n") ? text.split("\n").filter((line) => /\w\w/.test(line)) : [];
}

function spellingsInJson(text: string): string[] {
  try {
    const earlier: unknown = JSON.parse(text);
    return isJsonObject(earlier) ? spellingsOf(earlier) : [];
  } catch {
    return [];
  }
}

export interface Quotation {
  readonly start: number;
  readonly text: string;
}

/** Values are indexed by this many of their first characters. A shorter one counts only as a whole word. */
const KEY_LENGTH = 4;

/** Finds any of many values in one pass over a text. */
export class ValueIndex {
  private readonly byOpening: ReadonlyMap<number, readonly string[]>;
  private readonly short: readonly string[];

  constructor(readonly values: readonly string[]) {
    const distinct = [...new Set(values)];
    this.short = distinct.filter(({ length }) => length < KEY_LENGTH);
    this.byOpening = groupBy(
      distinct.filter(({ length }) => length >= KEY_LENGTH),
      (value) => openingAt(value, 0),
    );
  }

  quotationsIn(text: string): Quotation[] {
    const found: Quotation[] = [];
    for (let start = 0; this.byOpening.size > 0 && start + KEY_LENGTH <= text.length; start++) {
      const candidates = this.byOpening.get(openingAt(text, start));
      if (candidates === undefined) continue;
      for (const value of candidates) if (text.startsWith(value, start)) found.push({ start, text: value });
    }
    for (const value of this.short) {
      for (let start = text.indexOf(value); start !== -1; start = text.indexOf(value, start + 1)) {
        const neighbours = text.charAt(start - 1) + text.charAt(start + value.length);
        if (!/\w/.test(neighbours)) found.push({ start, text: value });
      }
    }
    return found;
  }
}

/** A small integer, so that looking it up allocates nothing. */
function openingAt(text: string, start: number): number {
  let key = 0;
  for (let at = start; at < start + KEY_LENGTH; at++) key = (key << 7) | (text.charCodeAt(at) & 0x7f);
  return key;
}
