// Writes admission objects as YAML that is short enough to review.
import { isDeepStrictEqual } from "node:util";
import { loadAll } from "js-yaml";
import { Document, isMap, isScalar, isSeq, Scalar, visit } from "yaml";
import type { JsonObject } from "../../support/json";
import { HEADER, OPTIONS, UNSAFE, yamlText } from "../yaml-text";

const LINE_WIDTH = 120;
/** A longer string does not fit beside its key. */
const LONGEST_UNFOLDED = 96;
const NEEDS_QUOTES = /^[^a-z(]|: | #/i;

export function admissionYaml(objects: readonly JsonObject[]): string {
  const body = objects.map(compact).join("---\n");
  const isFaithful = body.search(UNSAFE) === -1 && readsAs(body, objects);
  return isFaithful ? HEADER + body : objects.map(yamlText).join("---\n");
}

function readsAs(text: string, objects: readonly JsonObject[]): boolean {
  try {
    return isDeepStrictEqual(loadAll(text), objects);
  } catch {
    return false;
  }
}

/** Everything but the CEL is short, and is written in flow style. */
function compact(object: JsonObject): string {
  const document = new Document(object, OPTIONS);
  const flowKeys =
    object.kind === "ValidatingAdmissionPolicyBinding" ? ["metadata", "spec"] : ["labels", "annotations"];
  visit(document, {
    Scalar(_, scalar) {
      const { value } = scalar;
      if (typeof value !== "string") return;
      if (value.includes("\n")) scalar.type = Scalar.BLOCK_LITERAL;
      else if (value.length > LONGEST_UNFOLDED && NEEDS_QUOTES.test(value)) scalar.type = Scalar.BLOCK_FOLDED;
    },
    Pair(_, { key, value }) {
      const name = isScalar(key) ? String(key.value) : "";
      if (isMap(value) && flowKeys.includes(name)) value.flow = true;
      if (isSeq(value) && name === "resourceRules") for (const rule of value.items.filter(isMap)) rule.flow = true;
    },
  });
  return wrapped(document.toString({ lineWidth: 0, indentSeq: false, flowCollectionPadding: false }));
}

/** The writer would give each item of a long collection a line of its own, so the lines are broken here. */
function wrapped(text: string): string {
  let block: { depth: number; isLiteral: boolean } | undefined;
  const lines = text.split("\n").map((line) => {
    const depth = line.search(/[^ ]|$/);
    if (block && depth > block.depth) return block.isLiteral ? line : filled(line, depth);
    const [keyDepth, header] = [line.search(/[^ -]|$/), /: ([|>])-$/.exec(line)];
    block = header ? { depth: keyDepth, isLiteral: header[1] === "|" } : undefined;
    return filled(line, keyDepth + 2);
  });
  return lines.join("\n");
}

/** Breaks a line at single spaces, which is what YAML reads a line break as. */
function filled(line: string, indent: number): string {
  const breaks = [...line.matchAll(/(?<=\S) (?=\S)/g)].map(({ index }) => index).filter((index) => index > indent);
  const end = breaks.findLast((index) => index <= LINE_WIDTH) ?? breaks[0];
  return line.length <= LINE_WIDTH || end === undefined
    ? line
    : `${line.slice(0, end)}\n${filled(" ".repeat(indent) + line.slice(end + 1), indent)}`;
}
