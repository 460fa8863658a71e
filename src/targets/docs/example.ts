// The example on a page: a denied document, and the change that fixes it.
import { structuredPatch } from "diff";
import { stringify } from "yaml";
import type { JsonObject } from "../../support/json";
import { codeBlock, paragraphs } from "./markdown";
import type { Example } from "./model";

export function exampleSections(id: string, { params, cluster, denied, messages, repaired }: Example): string {
  const configuration = { version: 1, policies: [{ id, params }] };
  return paragraphs(
    "## Example",
    Object.keys(params).length > 0 && paragraphs("With this in `gatewright.yaml`:", yamlBlock([configuration])),
    cluster.length > 0 && paragraphs("With this in the cluster:", yamlBlock(cluster)),
    "Given this document:",
    yamlBlock([denied]),
    "The policy reports:",
    codeBlock("text", messages.join("\n")),
    "## Repair",
    codeBlock("diff", differenceBetween(denied, repaired)),
    "<details><summary>The repaired document</summary>",
    yamlBlock([repaired]),
    "</details>",
  );
}

/** A unified diff of the two documents as YAML, without headers. */
export function differenceBetween(before: JsonObject, after: JsonObject): string {
  const { hunks } = structuredPatch("", "", yamlOf(before), yamlOf(after), "", "", { context: 3 });
  return hunks.map(({ lines }) => lines.join("\n")).join("\n ...\n");
}

function yamlBlock(documents: readonly JsonObject[]): string {
  return codeBlock("yaml", documents.map(yamlOf).join("---\n"));
}

function yamlOf(document: JsonObject): string {
  return stringify(document, { compat: "yaml-1.1", lineWidth: 0, aliasDuplicateObjects: false });
}
