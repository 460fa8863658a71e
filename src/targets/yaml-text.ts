import { Document, Scalar, stringify, visit } from "yaml";
import type { JsonObject } from "../support/json";

export const HEADER = "# Written by `gatewright build`. Do not edit.\n";
/** Kubernetes reads YAML 1.1, so text such as "on" or "0644" is quoted for both versions. */
export const OPTIONS = { compat: "yaml-1.1", aliasDuplicateObjects: false } as const;
/** The writer does not escape these. kubectl rejects most of them, and reads three as line breaks. */
export const UNSAFE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** Serializes an object as a generated YAML file. */
export function yamlText(object: JsonObject): string {
  return written(object, true);
}

/** Like `yamlText`, but does not indent lists, as kubectl does not. */
export function compactYamlText(object: JsonObject): string {
  return written(object, false);
}

function written(object: JsonObject, indentSeq: boolean): string {
  const body = stringify(object, { ...OPTIONS, lineWidth: 0, indentSeq });
  return HEADER + (body.search(UNSAFE) === -1 ? body : withEscapes(object));
}

function withEscapes(object: JsonObject): string {
  const document = new Document(object, OPTIONS);
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === "string" && scalar.value.search(UNSAFE) !== -1) scalar.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true })
    .replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
