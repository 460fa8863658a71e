import { isDeepStrictEqual } from "node:util";
import { load } from "js-yaml";
import { Document, Scalar, stringify, visit } from "yaml";
import type { JsonObject } from "../json";

const HEADER = "# Written by `gatewright build`. Do not edit.\n";
/** Kubernetes reads YAML 1.1, so text such as "on" or "0644" is quoted for both versions. */
const OPTIONS = { compat: "yaml-1.1", aliasDuplicateObjects: false } as const;
const [LINE_WIDTH, LONGEST_UNFOLDED] = [120, 90];

/** A generated YAML file. */
export function yamlText(object: JsonObject): string {
  return HEADER + stringify(object, { ...OPTIONS, lineWidth: 0 });
}

/** The same with long texts folded, provided that they read back unchanged. */
export function foldedYamlText(object: JsonObject): string {
  const document = new Document(object, OPTIONS);
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === "string" && scalar.value.length > LONGEST_UNFOLDED) scalar.type = Scalar.BLOCK_FOLDED;
    },
  });
  const body = document.toString({ lineWidth: LINE_WIDTH });
  return isDeepStrictEqual(load(body), object) ? HEADER + body : yamlText(object);
}
