// Classifies a document. Anything that was meant as a manifest is checked or is an error, and only the rest is skipped.
import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  type JsonPath,
  stringAt,
  valueAt,
} from "../support/json";

export type DocumentItem =
  | { readonly is: "object"; readonly path: JsonPath; readonly object: JsonObject }
  | { readonly is: "skipped" | "error"; readonly path: JsonPath; readonly reason: string };

/** The Kubernetes objects in a document, and the reason for each part of it that cannot be checked. */
export function objectsIn(document: Json): DocumentItem[] {
  if (document === null) return [];
  if (isJsonObject(document) && looksLikeManifest(document)) return unpack(document, []);
  const reason = whyMalformed(document);
  if (reason !== undefined) return [{ is: "error", path: [], reason }];
  return [{ is: "skipped", path: [], reason: 'not a manifest: it has no "kind"' }];
}

/** Other formats have an apiVersion (Helm's Chart.yaml) or a list of kinds (Prow's labels), so neither is enough alone. */
function looksLikeManifest(value: Json): boolean {
  if (!isJsonObject(value)) return false;
  if (Object.hasOwn(value, "kind") && typeof valueAt(value, "kind") !== "object") return true;
  const keys = Object.keys(value).map((key) => key.trim().toLowerCase());
  const manifestKeys = keys.filter((key) =>
    ["apiversion", "kind", "metadata", "spec", "data", "items", "request"].includes(key),
  );
  return manifestKeys.length > 1 && (manifestKeys.includes("apiversion") || manifestKeys.includes("kind"));
}

function whyMalformed(document: Json): string | undefined {
  const items = isJsonObject(document) ? valueAt(document, "items") : document;
  if (isJsonArray(items) && items.some(looksLikeManifest)) {
    return 'kubectl does not take a bare list of manifests; separate them with "---", or make them the items of a "kind: List"';
  }
  if (typeof document === "string" && /\bapiVersion\b/.test(document) && /\bkind\b/.test(document)) {
    return "this manifest reads as one string; a space must follow the colon after each key";
  }
  return undefined;
}

function unpack(object: JsonObject, path: JsonPath): DocumentItem[] {
  const kind = stringAt(object, "kind") ?? "";
  if (kind === "") return [missingField(object, "kind", path)];
  if (kind === "List" || Object.hasOwn(object, "items")) return unpackList(object, kind, path);
  const apiVersion = stringAt(object, "apiVersion") ?? "";
  if (apiVersion === "") return [missingField(object, "apiVersion", path)];
  if (kind === "AdmissionReview" && !isJsonObject(object.request)) {
    return [{ is: "error", path, reason: "this AdmissionReview has no request to check" }];
  }
  return [{ is: "object", path, object }];
}

function unpackList(list: JsonObject, kind: string, path: JsonPath): DocumentItem[] {
  const itemsPath = [...path, "items"];
  if (!kind.endsWith("List")) {
    const reason = 'kubectl takes any object with "items" for a list and sends only those, but this kind is no list';
    return [{ is: "error", path: itemsPath, reason }];
  }
  const items = valueAt(list, "items");
  if (!Object.hasOwn(list, "items")) return [{ is: "error", path, reason: 'this List has no "items"' }];
  if (items === undefined) return [];
  if (!isJsonArray(items)) return [{ is: "error", path: itemsPath, reason: '"items" must be a list' }];
  return items.flatMap((item, index): DocumentItem[] => {
    const itemPath = [...itemsPath, index];
    if (!isJsonObject(item)) return [{ is: "error", path: itemPath, reason: "a list's item must be a manifest" }];
    return unpack(kind === "List" ? item : withTypeOfList(item, kind, list.apiVersion ?? null), itemPath);
  });
}

/** The API server leaves the kind and apiVersion out of the items of a PodList and its like. */
function withTypeOfList(item: JsonObject, listKind: string, apiVersion: Json): JsonObject {
  const own = (key: string): Json | undefined => (item[key] === "" ? undefined : item[key]);
  return {
    ...item,
    apiVersion: own("apiVersion") ?? apiVersion,
    kind: own("kind") ?? listKind.slice(0, -"List".length),
  };
}

function missingField(object: JsonObject, field: "kind" | "apiVersion", path: JsonPath): DocumentItem {
  if (valueAt(object, field) !== undefined) {
    return { is: "error", path: [...path, field], reason: `"${field}" must be a string that is not empty` };
  }
  const misspelt = Object.keys(object).find((key) => key !== field && key.trim().toLowerCase() === field.toLowerCase());
  if (misspelt === undefined) return { is: "error", path, reason: `this manifest has no "${field}"` };
  return { is: "error", path: [...path, misspelt], reason: `"${misspelt}" must be spelt "${field}"` };
}
