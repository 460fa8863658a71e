import type { Json, JsonPath } from "../support/json";
import { pathText } from "../kubernetes/paths";

export interface FieldError {
  readonly path: JsonPath;
  readonly message: string;
  readonly help?: string;
  /** Default: "deny". */
  readonly level?: "deny" | "warn" | "unchecked";
  /** After such a problem the server runs no CEL rule, since the rules count on the schema. */
  readonly stopsRules?: boolean;
  /** An enum rules the value out. */
  readonly isWrongChoice?: boolean;
}

const LONGEST_SHOWN = 60;

/** `text` goes on from the name of the part: "is required; add it". */
export function problemAt(path: JsonPath, text: string): FieldError {
  return { path, message: `${nameOf(path)} ${text}` };
}

/** The problem, if there is cause for it. */
export function problemIf(isFaulty: boolean, path: JsonPath, text: string): FieldError[] {
  return isFaulty ? [problemAt(path, text)] : [];
}

export function stoppingRules(problem: FieldError): FieldError {
  return { ...problem, stopsRules: true };
}

export function nameOf(path: JsonPath): string {
  return path.length === 0 ? "the object" : pathText(path);
}

export function shown(value: Json): string {
  const text = JSON.stringify(value);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN).toWellFormed()}…` : text;
}

export function oneLine(text: string): string {
  return text.trim().replace(/\s+/g, (gap) => (gap.includes("\n") ? " " : gap));
}
