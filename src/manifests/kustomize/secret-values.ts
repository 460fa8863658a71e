// kustomize's errors may quote any of its input. These are the parts of it that are, or may be, a Secret's values.
import { arrayAt } from "../../kubernetes/review";
import { isJsonArray, isJsonObject, type Json, stringAt, valueAt } from "../../support/json";
import { sourceAt } from "../files";
import { stringsIn } from "../secrets/values";
import { readDocuments } from "../yaml/documents";
import type { Kustomization } from "./kustomization";

const PATCH_LISTS = ["patches", "patchesJson6902", "patchesStrategicMerge"];

/** A patch that fails may lack its kind, so any mention of a Secret's fields counts. */
const MAY_HOLD_SECRET = /\bSecret\b|\bstringData\b|\/data\b|^\s*data:/m;
const VALUE_KEYS: readonly string[] = ["data", "stringData", "value"];

export function secretValuesOf({ document, references }: Kustomization): string[] {
  const generators = arrayAt(document?.value, "secretGenerator");
  const inlinePatches = PATCH_LISTS.flatMap((list) => arrayAt(document?.value, list)).flatMap((patch) =>
    typeof patch === "string" ? patch : (stringAt(patch, "patch") ?? []),
  );
  return [
    ...generators.flatMap((one) => stringsIn(valueAt(one, "literals") ?? null)).map(valueAfterKey),
    ...inlinePatches.flatMap(valuesInYaml),
    ...references.flatMap(({ path, file }) => {
      const text = sourceAt(file)?.text ?? "";
      if (path[0] !== "secretGenerator") return valuesInYaml(text);
      return path.includes("files") ? [text] : text.split(/\r?\n/).map(valueAfterKey);
    }),
  ];
}

/** A line without "=" is taken for a key, but may be the rest of a value. */
function valueAfterKey(assignment: string): string {
  return assignment.replace(/^[^=]*=(?=[^=])/, "").replace(/^(["'])(.*)\1$/, "$2");
}

function valuesInYaml(text: string): string[] {
  if (!MAY_HOLD_SECRET.test(text)) return [];
  return [...readDocuments({ name: "", text })].flatMap((one) => ("value" in one ? valuesIn(one.value) : [text]));
}

function valuesIn(value: Json): string[] {
  if (isJsonArray(value)) return value.flatMap(valuesIn);
  if (!isJsonObject(value) || value.kind === "ConfigMap") return [];
  return Object.entries(value).flatMap(([key, part]) => (VALUE_KEYS.includes(key) ? stringsIn(part) : valuesIn(part)));
}
