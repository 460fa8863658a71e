// Writes admission objects as YAML that is short enough to review.
import { isDeepStrictEqual } from "node:util";
import { loadAll } from "js-yaml";
import { Document, isMap, isScalar, Scalar, visit } from "yaml";
import type { JsonObject } from "../../support/json";
import { HEADER, OPTIONS, UNSAFE, yamlText } from "../yaml-text";

const LINE_WIDTH = 120;
/** A longer string does not fit beside its key. */
const LONGEST_UNFOLDED = 96;

export function admissionYaml(objects: readonly JsonObject[]): string {
  const body = objects.map(compact).join("---\n");
  const isFaithful = body.search(UNSAFE) === -1 && isDeepStrictEqual(loadAll(body), objects);
  return isFaithful ? HEADER + body : objects.map(yamlText).join("---\n");
}

function compact(object: JsonObject): string {
  const document = new Document(object, OPTIONS);
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value !== "string") return;
      if (scalar.value.includes("\n")) scalar.type = Scalar.BLOCK_LITERAL;
      else if (scalar.value.length > LONGEST_UNFOLDED) scalar.type = Scalar.BLOCK_FOLDED;
    },
    Seq(_, sequence) {
      sequence.flow = sequence.items.every(isScalar);
    },
    Pair(_, { key, value }) {
      if (isScalar(key) && key.value === "labels" && isMap(value)) value.flow = true;
    },
  });
  const text = document.toString({ lineWidth: LINE_WIDTH, indentSeq: false, flowCollectionPadding: false });
  // The writer gives each item of a long list a line of its own.
  return text.replace(/^( +)resources:\n +\[\n([^\]]*)\]$/gm, (_, indent: string, items: string) =>
    filled(`${indent}resources: [${items.trim().split(/\s+/).join(" ")}]`, `${indent}  `),
  );
}

function filled(line: string, indent: string): string {
  const end = line.lastIndexOf(" ", LINE_WIDTH);
  return line.length <= LINE_WIDTH || end <= indent.length
    ? line
    : `${line.slice(0, end)}\n${filled(indent + line.slice(end + 1), indent)}`;
}
