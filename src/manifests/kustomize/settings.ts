import { type Json, type JsonObject, type JsonPath, stringAt, valueAt } from "../../support/json";
import { arrayAt } from "../../kubernetes/review";
import type { Place } from "../manifest";
import type { Kustomization } from "./kustomization";

/** Finds the field of a kustomization, such as `images`, that set the value at `path`. */
export function settingFor(path: JsonPath, built: JsonObject, { source, document }: Kustomization): Place | undefined {
  const value = valueAt(built, ...path);
  if (!document || value === undefined || typeof value === "object") return undefined;
  const name = stringAt(built, "metadata", "name") ?? "";
  const key = path.at(-1) ?? "";
  const inEach = (list: string, ...rest: JsonPath): JsonPath[] =>
    arrayAt(document.value, list).map((_, index) => [list, index, ...rest]);
  const parentKey = String(path.at(-2));
  const candidates: JsonPath[] = [
    ...(key === "namespace" ? [["namespace"]] : []),
    ...(key === "replicas"
      ? inEach("replicas", "count").filter((one) =>
          name.includes(stringAt(document.value, ...one.slice(0, 2), "name") ?? ""),
        )
      : []),
    ...(["labels", "matchLabels", "selector"].includes(parentKey)
      ? [["commonLabels", key], ...inEach("labels", "pairs", key)]
      : []),
    ...(parentKey === "annotations" ? [["commonAnnotations", key]] : []),
  ];
  const setting =
    key === "image"
      ? inEach("images").find((entry) => givesImage(valueAt(document.value, ...entry), String(value)))
      : candidates.find((candidate) => valueAt(document.value, ...candidate) === value);
  return setting && { source, position: document.locate(setting) };
}

function givesImage(entry: Json | undefined, image: string): boolean {
  const name = stringAt(entry, "newName") ?? stringAt(entry, "name") ?? "";
  const [tag, digest] = [stringAt(entry, "newTag"), stringAt(entry, "digest")];
  if (tag === undefined && digest === undefined)
    return image === name || [":", "@"].some((sign) => image.startsWith(name + sign));
  return image === name + (tag === undefined ? "" : `:${tag}`) + (digest === undefined ? "" : `@${digest}`);
}
