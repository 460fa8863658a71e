// Collects the values of Secrets, and finds them in other strings.
import { groupBy } from "../../support/grouping";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, stringAt } from "../../support/json";
import { builtInKind } from "../../kubernetes/kinds";
import { groupOf, objectAt } from "../../kubernetes/review";

export const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** Any other field counts as a value, since `stringData` may be misspelt. */
const PUBLIC_FIELDS: readonly string[] = ["apiVersion", "kind", "metadata", "type", "immutable"];

export function isPublicInSecret(path: JsonPath): boolean {
  return PUBLIC_FIELDS.includes(String(path[0])) && !path.includes(LAST_APPLIED);
}

/** The Secrets in a document: itself, the objects of an AdmissionReview, or those that a custom resource embeds. */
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
function embeddedSecrets(value: Json, results: JsonObject[] = []): JsonObject[] {
  if (typeof value !== "object" || value === null) return results;
  if (isJsonObject(value) && ("data" in value || "stringData" in value) && hasSecretKind(value)) results.push(value);
  else for (const part of Object.values(value)) embeddedSecrets(part, results);
  return results;
}

/** Every form in which a value may be quoted: whole or by line, encoded or decoded, plain or JSON-escaped. */
export function quotableFormsOf(secret: JsonObject): string[] {
  const written = Object.entries(secret).flatMap(([key, value]) =>
    PUBLIC_FIELDS.includes(key) ? [] : [...stringsIn(value), ...valuesInKeys({ [key]: value })],
  );
  const lastApplied = stringAt(secret, "metadata", "annotations", LAST_APPLIED);
  const values = [
    ...written.flatMap((text) => [text, Buffer.from(text).toString("base64"), ...decoded(text)]),
    ...(lastApplied === undefined ? [] : [lastApplied, ...quotableFormsInJson(lastApplied)]),
  ];
  const forms = values.flatMap((text) => [text, JSON.stringify(text).slice(1, -1), ...linesOf(text)]);
  return [...new Set(forms.map((text) => text.trim()))].filter((text) => text !== "");
}

/** YAML reads `{password:hunter2}` and `{password=hunter2}` as one key. No valid key holds ":" or "=". */
export const VALUE_IN_KEY = /(?<=[:=]).+/s;

function valuesInKeys(value: Json): string[] {
  if (!isJsonArray(value) && !isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([key, part]) => [...(VALUE_IN_KEY.exec(key) ?? []), ...valuesInKeys(part)]);
}

export function stringsIn(value: Json): string[] {
  if (isJsonArray(value) || isJsonObject(value)) return Object.values(value).flatMap(stringsIn);
  return typeof value === "string" || typeof value === "number" ? [String(value)] : [];
}

function decoded(text: string): string[] {
  if (!/^[\w+/=\s-]+$/.test(text)) return [];
  const bytes = Buffer.from(text, "base64");
  return [bytes.toString(), bytes.toString("latin1")];
}

/** Leaves out a line such as "}", which reveals nothing and occurs in many messages. */
function linesOf(text: string): string[] {
  return text.includes("\n") ? text.split("\n").filter((line) => /\w\w/.test(line)) : [];
}

function quotableFormsInJson(text: string): string[] {
  try {
    const earlier: unknown = JSON.parse(text);
    return isJsonObject(earlier) ? quotableFormsOf(earlier) : [];
  } catch {
    return [];
  }
}

export interface Quotation {
  readonly start: number;
  readonly text: string;
}

/** Values are indexed by this many of their first characters. A shorter one counts only as a whole word. */
const PREFIX_LENGTH = 4;

/** Finds any of many values in one pass over a text. */
export class ValueIndex {
  private readonly byPrefix: ReadonlyMap<number, readonly string[]>;
  private readonly short: readonly string[];

  constructor(readonly values: readonly string[]) {
    const distinct = [...new Set(values)];
    this.short = distinct.filter(({ length }) => length < PREFIX_LENGTH);
    this.byPrefix = groupBy(
      distinct.filter(({ length }) => length >= PREFIX_LENGTH),
      (value) => prefixHashAt(value, 0),
    );
  }

  quotationsIn(text: string): Quotation[] {
    const results: Quotation[] = [];
    for (let start = 0; this.byPrefix.size > 0 && start + PREFIX_LENGTH <= text.length; start++) {
      const candidates = this.byPrefix.get(prefixHashAt(text, start));
      if (candidates === undefined) continue;
      for (const value of candidates) if (text.startsWith(value, start)) results.push({ start, text: value });
    }
    for (const value of this.short) {
      for (let start = text.indexOf(value); start !== -1; start = text.indexOf(value, start + 1)) {
        const neighbours = text.charAt(start - 1) + text.charAt(start + value.length);
        if (!/\w/.test(neighbours)) results.push({ start, text: value });
      }
    }
    return results;
  }
}

/** Hashes a prefix to a small integer, so that looking it up allocates nothing. */
function prefixHashAt(text: string, start: number): number {
  let key = 0;
  for (let at = start; at < start + PREFIX_LENGTH; at++) key = (key << 7) | (text.charCodeAt(at) & 0x7f);
  return key;
}
