import { type Json, type JsonObject, type JsonPath, stringAt, valueAt } from "../support/json";
import { pathText } from "../kubernetes/paths";
import { reviewOf } from "../kubernetes/review";
import { memoized } from "../support/memo";
import { isPath, portablePath } from "./repository-paths";
import type { Report, Signature } from "./report";
import type { Finding } from "../model/finding";

export const SIGNATURE_FIELDS = [
  "file",
  "kind",
  "namespace",
  "name",
  "policy",
  "enforcement",
  "field",
  "message",
] as const satisfies readonly (keyof Signature)[];

type SignatureField = (typeof SIGNATURE_FIELDS)[number];

/** Returns a function that computes a finding's signature, with file names relative to `folder`. */
export function signatureFactory({ secrets }: Report, folder: string): (finding: Finding) => Signature {
  const fileOf = memoized((file: string) => signatureFileName(file, folder));
  const review = memoized((document: JsonObject) => reviewOf(document));
  return (finding) => {
    const { rendering, file, kind, namespace = "", name, policy, path, message, manifest } = finding;
    const enforcement = finding.raisedFrom ?? finding.enforcement;
    const request = review(manifest.document);
    return {
      file: fileOf(rendering?.root ?? file),
      kind: request?.kind ?? kind,
      ...{ namespace, name, policy, enforcement },
      field: fieldOf(request?.subject, path, (itemName) => secrets.hide(itemName, finding)),
      message,
    };
  };
}

/** Normalizes Unicode so that the name is the same on every system, since macOS may decompose an accent. */
export function signatureFileName(file: string, folder: string): string {
  return isPath(file) ? portablePath(folder, file).normalize() : file;
}

export function signatureKey(signature: Signature, fields: readonly SignatureField[] = SIGNATURE_FIELDS): string {
  return JSON.stringify(fields.map((field) => signature[field]));
}

/** A list item is identified by its name if it has one, so that it may move: `spec.containers[name=web].image`. */
function fieldOf(object: Json | undefined, path: JsonPath, redact: (name: string) => string): string {
  let [value, text] = [object, ""];
  for (const step of path) {
    value = valueAt(value, step);
    const name = typeof step === "number" ? stringAt(value, "name") : undefined;
    const written = name === undefined ? pathText([step]) : `[name=${redact(name)}]`;
    text += text === "" || written.startsWith("[") ? written : `.${written}`;
  }
  return text;
}
