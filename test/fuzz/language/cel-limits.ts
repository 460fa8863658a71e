// Keeps programs and inputs clear of the documented differences and limits of the API server's CEL.
import { isJsonObject, type JsonObject } from "../../../src/support/json";

/** Each letter beyond ASCII that the generator writes, and a character that has no case and sorts as it does. */
const CASELESS: Readonly<Record<string, string>> = { É: "×", é: "÷", Ж: "א", ж: "ב" };
const LABEL = /^[a-z\d]([\w.-]*[a-z\d])?$/i;

/** Matches the templates that make a program inexpressible. */
export const BEYOND_CEL =
  /#anyRegex|#anySource|JSON\.parse|stringify\((#item|#record|\{ value)|deepEqual\((#unknown|#item)|walk\(|@product|\/\/ general|Collator|createHash|path\.|NumberFormat|Buffer\.from|URI|URL|Decoder|atob|btoa|Code(Point|At)|CharCode|\.with\(|new Array<|\dArray/;

export function caseless<T>(value: T): T {
  return JSON.parse(JSON.stringify(value).replace(/[^ -~]/gu, (character) => CASELESS[character] ?? character)) as T;
}

/** The server refuses an object whose labels are not valid before any policy sees it. */
export function admissible(input: JsonObject): JsonObject {
  const { metadata } = input;
  if (!isJsonObject(metadata)) return input;
  const labels = Object.entries(isJsonObject(metadata.labels) ? metadata.labels : {}).filter((label) =>
    label.every((part) => typeof part === "string" && LABEL.test(part)),
  );
  return { ...input, metadata: { name: "sample", ...(labels.length > 0 && { labels: Object.fromEntries(labels) }) } };
}
