// The format of the test suites that `gator verify` runs.
import { isJsonObject, type Json, type JsonObject } from "../../support/json";
import { objectAt } from "../../kubernetes/review";
import { MAX_MESSAGE_BYTES } from "../../kubernetes/cel";
import { piecesOf, SEPARATOR } from "../vap/message";
import { yamlText } from "../yaml-text";

/** The paths are relative to the suite's folder. */
export interface SuiteTest extends JsonObject {
  readonly name: string;
  readonly template: string;
  readonly constraint: string;
  readonly cases: readonly SuiteCase[];
}

export interface SuiteCase extends JsonObject {
  readonly name: string;
  readonly object: string;
  readonly inventory: readonly string[];
  readonly assertions: readonly JsonObject[];
}

export function suiteText(tests: readonly SuiteTest[]): string {
  return yamlText({
    apiVersion: "test.gatekeeper.sh/v1alpha1",
    kind: "Suite",
    metadata: { name: "gatewright" },
    tests,
  });
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Assertions that pass only if there are exactly these messages after `prefix`. Those without it are ignored. */
export function assertionsFor(messages: readonly string[], prefix = ""): JsonObject[] {
  const patternFor = (start: string): string => `^${escaped(start)}`;
  const each = [...new Set(messages)].map((text) => ({ message: `${patternFor(prefix + text)}$`, violations: 1 }));
  return [{ ...(prefix !== "" && { message: patternFor(prefix) }), violations: each.length }, ...each];
}

/** The same for a template in CEL, whose one violation holds all the messages, in any order, unless it is truncated. */
export function joinedAssertionsFor(messages: readonly string[]): JsonObject[] {
  const distinct = [...new Set(messages)];
  if (distinct.length === 0) return [{ violations: 0 }];
  const pieces = distinct.flatMap(piecesOf).map(escaped);
  const isWhole = pieces.length > 0 && Buffer.byteLength(distinct.join(SEPARATOR)) <= MAX_MESSAGE_BYTES;
  const patterns = isWhole ? [`^[ |]*((${pieces.join("|")})[ |]*)+$`, ...(pieces.length > 1 ? pieces : [])] : [];
  return [{ violations: 1 }, ...patterns.map((message) => ({ message, violations: 1 }))];
}

/** gator drops blank lines and "#" lines even inside a YAML string, so multi-line strings are written as JSON. */
export function objectText(object: JsonObject): string {
  const json = JSON.stringify(object, null, 2);
  return json.includes("\\n") ? `${json}\n` : yamlText(object);
}

/** An inventory as one file, or undefined if it is empty. gator indexes objects by their `metadata.namespace`. */
export function inventoryText(inventory: JsonObject): string | undefined {
  const partsOf = (tree: Json | undefined): JsonObject[] => Object.values(objectAt(tree) ?? {}).filter(isJsonObject);
  const objectsIn = (place: Json | undefined, namespace?: string): JsonObject[] =>
    partsOf(place)
      .flatMap(partsOf)
      .flatMap(partsOf)
      .map((object) => {
        const rest = Object.entries(objectAt(object, "metadata") ?? {}).filter(([key]) => key !== "namespace");
        return { ...object, metadata: { ...Object.fromEntries(rest), ...(namespace !== undefined && { namespace }) } };
      });
  const objects = [
    ...objectsIn(inventory.cluster),
    ...Object.entries(objectAt(inventory, "namespace") ?? {}).flatMap(([name, place]) => objectsIn(place, name)),
  ];
  return objects.length === 0 ? undefined : objects.map(objectText).join("---\n");
}
