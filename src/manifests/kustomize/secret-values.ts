import { arrayAt } from "../../kubernetes/review";
import { sourceAt } from "../files";
import { quotableFormsOf, secretsIn, stringsIn } from "../secrets/values";
import { isJsonObject } from "../../support/json";
import { readDocuments } from "../yaml/documents";
import type { Kustomization } from "./kustomization";

/** The values of the Secrets that a kustomization lists, patches or generates. Its errors may quote any of them. */
export function secretValuesOf({ document, references }: Kustomization): string[] {
  // A line without "=" is taken for a key, but may be the rest of a value.
  const valueOf = (assignment: string): string =>
    assignment.replace(/^[^=]*=(?=[^=])/, "").replace(/^(["'])(.*)\1$/, "$2");
  const literals = arrayAt(document?.value, "secretGenerator").flatMap((one) => stringsIn(arrayAt(one, "literals")));
  const fromFiles = references.flatMap(({ path, file, written }): string[] => {
    const source = sourceAt(file) ?? { name: file, text: path[0] === "secretGenerator" ? "" : written };
    if (path[0] === "secretGenerator")
      return path.includes("files") ? [source.text] : source.text.split(/\r?\n/).map(valueOf);
    return [...readDocuments(source)].flatMap((one) =>
      "value" in one && isJsonObject(one.value) ? secretsIn(one.value).flatMap(quotableFormsOf) : [],
    );
  });
  return [...literals.map(valueOf), ...fromFiles];
}
