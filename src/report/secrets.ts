import { isJsonObject, type JsonObject, stringAt, valueAt } from "../json";
import type { Observation } from "./result";

/** Shorter values would be found inside ordinary words. */
const shortestHidden = 4;

function secretsIn(document: JsonObject): JsonObject[] {
  const isSecretReview = stringAt(document, "request", "kind", "kind") === "Secret";
  const reviewed = ["object", "oldObject"].map((key) => valueAt(document, "request", key)).filter(isJsonObject);
  return [
    ...(document.kind === "Secret" ? [document] : []),
    ...reviewed.filter((object) => isSecretReview || object.kind === "Secret"),
  ];
}

/** Whether a line of the finding's file might show a Secret's value. */
export function mayShowSecret({ kind, manifest, source }: Observation, line: string): boolean {
  // No line of a Secret is safe: its values also turn up in annotations, and in the middle of multi-line strings.
  if (kind === "Secret" || secretsIn(manifest.document).length > 0) return true;
  // In JSON, one line can end an object and begin the next.
  const closing = line.indexOf("}");
  return closing !== -1 && closing < line.lastIndexOf("{") && /\bSecret(List)?\b/.test(source.text);
}

/** A policy may quote the value that it objects to. */
export function messageWithoutSecrets({ message, manifest }: Pick<Observation, "message" | "manifest">): string {
  return secretsIn(manifest.document)
    .flatMap((secret) => [
      ...valuesOf(secret, "stringData"),
      ...valuesOf(secret, "data").flatMap((encoded) => [encoded, Buffer.from(encoded, "base64").toString()]),
    ])
    .map((value) => value.trim())
    .filter((value) => value.length >= shortestHidden)
    .sort((a, b) => b.length - a.length)
    .reduce((text, value) => text.replaceAll(value, "[hidden]"), message);
}

function valuesOf(secret: JsonObject, field: string): string[] {
  const values = valueAt(secret, field);
  return (isJsonObject(values) ? Object.values(values) : []).flatMap((value) =>
    typeof value === "string" || typeof value === "number" ? [String(value)] : [],
  );
}
