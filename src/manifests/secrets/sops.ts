// Objects that SOPS has encrypted. A tool such as Flux decrypts them before the apply, so only their values are unknown.
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, stringAt } from "../../support/json";
import { memoized } from "../../support/memo";
import type { InputNote, Manifest, SourceFile } from "../manifest";

const CIPHERTEXT = /^ENC\[\w+,data:.*,type:(\w+)\]$/;

/** Kustomize and Helm pass the ciphertext on, and a message may quote it. */
export const CIPHERTEXT_PREFIX = "ENC[";

/** Valid in a Secret of any type, including one that must hold JSON. */
const SECRET_VALUE = "{}";

/**
 * The object without its `sops` section, and with a value of the right type in the place of each encrypted one. If even
 * its kind is encrypted, there is nothing to check, and the result is a note.
 */
export function withPlaceholders(manifest: Manifest): Manifest | InputNote {
  if (!isEncrypted(manifest)) return manifest;
  const written = Object.fromEntries(Object.entries(manifest.document).filter(([key]) => key !== "sops"));
  if ([written.apiVersion, written.kind].some((value) => typeof value === "string" && CIPHERTEXT.test(value))) {
    const reason = "SOPS has encrypted even its kind; to check it, pipe it through sops --decrypt";
    return { file: manifest.source.name, position: manifest.locate([]), reason, mayHideFindings: true };
  }
  const encrypted: JsonPath[] = [];
  const replaced = (value: Json, path: JsonPath): Json => {
    if (isJsonArray(value)) return value.map((item, index) => replaced(item, [...path, index]));
    if (isJsonObject(value)) return replacedIn(value, path);
    const type = typeof value === "string" ? CIPHERTEXT.exec(value)?.[1] : undefined;
    if (type === undefined) return value;
    encrypted.push(path);
    // Messages about other fields quote names, and must not be mistaken for messages about a ciphertext.
    if (path.at(-1) === "name") return `encrypted-${encrypted.length}`;
    return placeholderFor(type, written, path) ?? value;
  };
  const replacedIn = (object: JsonObject, path: JsonPath): JsonObject =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, replaced(value, [...path, key])]));
  return { ...manifest, document: replacedIn(written, []), encrypted };
}

/** The items of a List share the `sops` section at its top. */
function isEncrypted({ document, source }: Manifest): boolean {
  return CIPHERTEXT.test(stringAt(document, "sops", "mac") ?? "") || isEncryptedList(source);
}

const isEncryptedList = memoized(
  ({ text }: SourceFile) => text.includes(CIPHERTEXT_PREFIX) && /^\s*"?items"?:[^]*\bmac"?: "?ENC\[/m.test(text),
  new WeakMap<SourceFile, boolean>(),
);

/** Any other string stays as it is, so that a message which quotes it can be recognized. */
function placeholderFor(type: string, object: JsonObject, path: JsonPath): Json | undefined {
  if (type === "int" || type === "float") return 0;
  if (type === "bool") return false;
  if (!isPayload(object, path)) return undefined;
  const isEncoded = path[0] === "binaryData" || (path[0] === "data" && object.kind === "Secret");
  return isEncoded ? btoa(SECRET_VALUE) : SECRET_VALUE;
}

/** Whether this is a value of a Secret or a ConfigMap. Its placeholder is valid, so the server can object only to its key. */
export function isPayload({ kind }: JsonObject, [field]: JsonPath): boolean {
  return (kind === "Secret" || kind === "ConfigMap") && ["data", "stringData", "binaryData"].includes(String(field));
}
