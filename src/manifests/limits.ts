// Limits on input. docs/reference/input.md documents them.
import { MAX_NESTING } from "../support/json";

export const MAX_FILE_MEBIBYTES = 128;

/** The limit for gatewright.yaml and params.yaml, whose parser is far slower. */
export const MAX_SETTINGS_MEBIBYTES = 1;

/** The limit for one file. Memory use follows the number of values, and 128 MiB of "[0,0,0" would exhaust it. */
export const MAX_VALUES = 5_000_000;

/** After this many unreadable documents, the rest of a file is not read. */
export const MAX_ERRORS = 100;

/** A long string that an alias repeats counts as several values. */
export const CHARACTERS_PER_VALUE = 16;

export const TOO_DEEP = `values are nested more than ${MAX_NESTING} deep`;

export const TOO_MANY_ALIASES = "this file's aliases expand to far more than it holds; write fewer aliases of aliases";

/** The work that reading one file may still do. It is used up as the file's documents are read. */
export interface ParseBudget {
  /** The values that aliases may add. */
  values: number;
  /** The characters that may be parsed again after a rewrite for js-yaml. */
  characters: number;
}

/** The budget is proportional to the file, so that many small files can cost no more than one large one. */
export function budgetFor(text: string): ParseBudget {
  return {
    values: Math.min(50 * text.length, MAX_VALUES),
    characters: Math.min(1000 * text.length, 20_000_000) + 8 * text.length,
  };
}

export function unlimitedBudget(): ParseBudget {
  return { values: Infinity, characters: Infinity };
}

/** Estimates the count without parsing, from the punctuation that comes before a value or an item. */
export function hasTooManyValues(text: string): boolean {
  if (text.length <= MAX_VALUES) return false;
  const mark = /[,[{?]|[-:]\s|["'\]}]:/g;
  let count = 0;
  while (count <= MAX_VALUES && mark.test(text)) count++;
  return count > MAX_VALUES;
}
