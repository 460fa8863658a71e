import type { Json, JsonPath } from "../support/json";
import { pathText } from "../kubernetes/paths";
import type { UncheckedCause } from "../model/finding";

/** One error from the API server's validation of an object. */
export interface FieldError {
  readonly path: JsonPath;
  readonly message: string;
  readonly help?: string;
  /** Default: "deny". */
  readonly level?: "deny" | "warn" | "unchecked";
  readonly cause?: UncheckedCause;
  /** After such an error the server evaluates no CEL rule, because the rules rely on the schema being met. */
  readonly stopsRules?: boolean;
  /** Whether an enum excludes the value. */
  readonly isWrongChoice?: boolean;
}

const MAX_QUOTED_LENGTH = 60;

/** `text` continues a sentence that starts with the field's name, as in "is required; add it". */
export function errorAt(path: JsonPath, text: string): FieldError {
  return { path, message: `${fieldName(path)} ${text}` };
}

/** Returns a list of one error if the condition holds, and otherwise an empty list. */
export function errorIf(condition: boolean, path: JsonPath, text: string): FieldError[] {
  return condition ? [errorAt(path, text)] : [];
}

export function stoppingRules(error: FieldError): FieldError {
  return { ...error, stopsRules: true };
}

export function fieldName(path: JsonPath): string {
  return path.length === 0 ? "the object" : pathText(path);
}

export function quoted(value: Json): string {
  const text = JSON.stringify(value);
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH).toWellFormed()}…` : text;
}

export function oneLine(text: string): string {
  return text.trim().replace(/\s+/g, (gap) => (gap.includes("\n") ? " " : gap));
}
