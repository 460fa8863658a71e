// Objects whose rules cost about as much as the server allows. The conformance suite asks a real server.
import type { JsonObject } from "../../../src/support/json";
import {
  definitionOf,
  object,
  resourceOf,
  rules,
  STRING,
  versionWith,
} from "../../admission/checks/server-custom-schema/definitions";

/** The rule costs 10 for each character of the string. */
const TEXT = { ...STRING, maxLength: 120_000, ...rules(`!self.contains('${"b".repeat(995)}')`) };

export const COSTLY_DEFINITION = definitionOf("Costly", [
  versionWith(object({ spec: object(Object.fromEntries([..."abcdefghijkl"].map((name) => [name, TEXT]))) })),
]);

const withTexts = (count: number, length: number): JsonObject =>
  resourceOf("Costly", {
    spec: Object.fromEntries([..."abcdefghijkl"].slice(0, count).map((name) => [name, "a".repeat(length)])),
  });

export const COSTLY_CASES: readonly (readonly [title: string, object: JsonObject, level?: string, cause?: string])[] = [
  ["a rule within the limit", withTexts(1, 98_000)],
  ["a rule at the limit", withTexts(1, 100_000), "unchecked", "limit"],
  ["rules beyond the limit", withTexts(3, 102_000), "deny", "limit"],
  ["rules within the budget", withTexts(12, 82_000)],
  ["rules at the budget", withTexts(12, 83_400), "unchecked", "budget"],
  ["rules beyond the budget", withTexts(12, 95_000), "deny", "budget"],
];
