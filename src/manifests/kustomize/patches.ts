// The patches of a kustomization, each as the part of an object that it writes.
import { isJsonArray, type Json, type JsonPath, stringAt, valueAt } from "../../support/json";
import { arrayAt } from "../../kubernetes/review";
import { type Document, readDocuments } from "../yaml/documents";
import { sourceAt } from "../files";
import { lineAt } from "../lines";
import type { Place, SourceFile } from "../manifest";
import type { Kustomization } from "./kustomization";

/** A value in some file that applies to some path of an object. */
export interface Fragment {
  /** The steps of a JSON pointer. It is empty for a whole object and for a strategic merge patch. */
  readonly at: readonly string[];
  readonly value: Json;
  place(path: JsonPath): Place;
}

export interface Patch extends Fragment {
  /** The objects that it is for. The name is a regular expression. */
  readonly target: { readonly kind: string | undefined; readonly name: string | undefined };
}

/** In the order in which kustomize applies them. */
export function patchesOf(kustomization: Kustomization): Patch[] {
  const settings = kustomization.document?.value;
  return ["patchesStrategicMerge", "patches", "patchesJson6902"].flatMap((list) =>
    arrayAt(settings, list).flatMap((entry, index) => {
      const file = kustomization.references.find(({ path }) => path[0] === list && path[1] === index)?.file;
      const source = file === undefined ? undefined : sourceAt(file);
      const inline = typeof entry === "string" ? [list, index] : [list, index, "patch"];
      const fragments = source ? fragmentsIn(source) : inlineFragments(kustomization, inline);
      return fragments.flatMap((fragment) => patchesIn(fragment, valueAt(entry, "target")));
    }),
  );
}

function fragmentsIn(source: SourceFile): Fragment[] {
  return [...readDocuments(source)]
    .filter((document): document is Document => "value" in document)
    .map((document) => ({
      at: [],
      value: document.value,
      place: (path) => ({ source, position: document.locate(path) }),
    }));
}

/**
 * A patch in a literal block gets positions in the kustomization's own lines. Any other gets the position of its key.
 */
function inlineFragments({ source, document }: Kustomization, path: JsonPath): Fragment[] {
  const text = stringAt(document?.value, ...path);
  if (!document || text === undefined) return [];
  return fragmentsIn({ name: source.name, text }).map((fragment) => ({
    ...fragment,
    place: (inner): Place => {
      const [key, { position }] = [document.locate(path), fragment.place(inner)];
      const line = key.line + position.line;
      const [outerLine = "", innerLine = ""] = [lineAt(source, line), lineAt({ text }, position.line)];
      const column = position.column + outerLine.length - innerLine.length;
      return { source, position: outerLine.endsWith(innerLine) ? { line, column } : key };
    },
  }));
}

function patchesIn(fragment: Fragment, selector: Json | undefined): Patch[] {
  const { value } = fragment;
  const target =
    selector === undefined
      ? { kind: stringAt(value, "kind"), name: stringAt(value, "metadata", "name") }
      : { kind: stringAt(selector, "kind"), name: stringAt(selector, "name") };
  if (!isJsonArray(value)) return [{ ...fragment, target }];
  return value.flatMap((operation, index): Patch[] => {
    if (!["add", "replace"].includes(stringAt(operation, "op") ?? "")) return [];
    const steps = (stringAt(operation, "path") ?? "").split("/").slice(1);
    return [
      {
        target,
        at: steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~")),
        value: valueAt(operation, "value") ?? null,
        place: (path) => fragment.place([index, "value", ...path]),
      },
    ];
  });
}
