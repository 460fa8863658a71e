// The values that the server's decoder accepts for each scalar type.
import { pathText } from "../../kubernetes/paths";
import { parseQuantity } from "../../kubernetes/quantities";
import { malformedMessage, unmetType } from "../../model/malformed";
import { isJsonArray, isJsonObject, type Json, type JsonPath } from "../../support/json";
import { entryOf } from "./model";
import type { FieldError } from "../field-error";

interface Scalar {
  /** The JSON type, named as in the "malformed" findings of policies. */
  readonly json: string;
  /** Validates a value of the right JSON type. The result continues a sentence that starts with the field's path. */
  readonly errorIn?: (value: Json) => string | undefined;
}

const SCALARS: Readonly<Record<string, Scalar>> = {
  boolean: { json: "boolean" },
  bytes: { json: "string", errorIn: base64Error },
  double: { json: "number" },
  int32: { json: "integer", errorIn: (value) => rangeError(value, 32) },
  int64: { json: "integer", errorIn: (value) => rangeError(value, 64) },
  intOrString: { json: "string or integer", errorIn: (value) => rangeError(value, 32) },
  microTime: { json: "string", errorIn: (value) => timeError(value, /^[.,]\d{6}$/, "2025-01-31T09:30:00.000000Z") },
  quantity: { json: "string or number", errorIn: quantityError },
  string: { json: "string" },
  time: { json: "string", errorIn: (value) => timeError(value, /^/, "2025-01-31T09:30:00Z") },
};

/** The type "any" accepts every value. */
export function scalarError(value: Json, type: string, path: JsonPath): FieldError | undefined {
  const scalar = entryOf(SCALARS, type);
  if (!scalar || (type === "bytes" && isListOfBytes(value))) return undefined;
  const mistyped = typeError(value, scalar.json, path);
  if (mistyped) return mistyped;
  const errorIn = scalar.errorIn?.(value);
  return errorIn === undefined ? undefined : { path, message: `${pathText(path)} ${errorIn}` };
}

/** The message is the same as a policy's "malformed" finding, so that a report can merge the two. */
export function typeError(value: Json, expected: string, path: JsonPath): FieldError | undefined {
  const wanted = unmetType(value, expected);
  if (wanted === undefined) return undefined;
  const [message, help] = [malformedMessage({ path, wanted }), fixFor(value, wanted)];
  return help === undefined ? { path, message } : { path, message, help };
}

/** Never quotes the value, which may be a Secret's. */
function fixFor(value: Json, wanted: string): string | undefined {
  if (wanted === "array") {
    return isJsonObject(value) ? 'Begin each item of a list with "- ".' : "Write a list, even of one item: [item].";
  }
  if (isJsonArray(value)) {
    return wanted === "object" ? 'Write "key: value" lines, with no "- " before them.' : "Write one value, not a list.";
  }
  if (wanted === "object") return 'Write "key: value" lines below it, with a space after each colon.';
  if (isJsonObject(value)) {
    return 'YAML reads unquoted text as a mapping if it begins with "{" or holds ": "; fill in any placeholder, or quote the text.';
  }
  if (wanted === "integer") return "Write a whole number.";
  if (wanted.includes("string")) {
    return typeof value === "boolean"
      ? "YAML reads an unquoted true, false, yes, no, on, off, y or n as a boolean; quote it."
      : "YAML reads this as a number; quote it.";
  }
  if (wanted === "boolean") return "Write true or false, without quotes.";
  return typeof value === "string" && /^-?\d+$/.test(value) ? "Remove the quotes." : "Write a number, with no unit.";
}

function rangeError(value: Json, bits: 32 | 64): string | undefined {
  if (typeof value !== "number") return undefined;
  const bound = 2 ** (bits - 1);
  // The largest int64 rounds up to the bound when it is read as a double, and so does `bound - 1`.
  if (value >= -bound && value <= bound - 1) return undefined;
  return `is ${value}, which does not fit in ${bits} bits; use a number from ${BigInt(-bound)} to ${BigInt(bound) - 1n}`;
}

/** Go's decoder also accepts a list of numbers for a byte string. */
function isListOfBytes(value: Json): boolean {
  const isByte = (item: Json): boolean => item === null || (typeof item === "number" && item === (item & 0xff));
  return isJsonArray(value) && value.every(isByte);
}

function isBase64(text: string): boolean {
  const joined = text.replace(/[\r\n]/g, "");
  return joined.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(joined);
}

function base64Error(value: Json): string | undefined {
  if (typeof value !== "string" || isBase64(value)) return undefined;
  return "is not base64; encode it, with its padding and no spaces (in a Secret, plain text goes under stringData)";
}

function quantityError(value: Json): string | undefined {
  if (parseQuantity(value)) return undefined;
  const meant = typeof value === "string" ? likelyQuantity(value) : undefined;
  const fix =
    meant === undefined
      ? "write a number with an optional suffix, such as 2, 500m or 128Mi"
      : `did you mean "${meant}"?`;
  return `is ${JSON.stringify(value)}, which is not a quantity; ${fix}`;
}

/** Guesses the quantity that was meant by a size such as "512MB", "1 Gi" or "2gi". */
function likelyQuantity(text: string): string | undefined {
  const [, amount, prefix] = /^\s*(\d+(?:\.\d+)?)\s*([kmgtp])(?:ib?|b)\s*$/i.exec(text) ?? [];
  return amount === undefined || prefix === undefined ? undefined : `${amount}${prefix.toUpperCase()}i`;
}

const TIMESTAMP = /^(\d{4})-(\d\d)-(\d\d)T(?:[01]?\d|2[0-3]):[0-5]\d:[0-5]\d([.,]\d+)?(?:Z|[+-]\d\d:\d\d)$/;

function timeError(value: Json, fractions: RegExp, example: string): string | undefined {
  const [, year, month, day, fraction = ""] = (typeof value === "string" ? TIMESTAMP.exec(value) : null) ?? [];
  const date = new Date(`${year ?? ""}-${month ?? ""}-${day ?? ""}T00:00:00Z`);
  // A Date moves 30 February on to March.
  if (date.getUTCDate() === Number(day) && fractions.test(fraction)) return undefined;
  return `is ${JSON.stringify(value)}, which is not a timestamp; write it in the form ${example}`;
}
