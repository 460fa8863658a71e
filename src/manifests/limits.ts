// docs/reference/input.md states these.

export const maxFileMebibytes = 128;

/** Of gatewright.yaml and params.yaml, whose parser is far slower. */
export const maxSettingsMebibytes = 1;

export const maxNesting = 200;

/** Of one file. Memory goes by these, and 128 MiB of "[0,0,0" would not fit in it. */
export const maxValues = 5_000_000;

/** Past this many documents that cannot be read, the rest of a file is not tried. */
export const maxFaults = 100;

/** A long string that an alias repeats counts as several values. */
export const charactersPerValue = 16;

export const tooDeep = `values are nested more than ${maxNesting} deep`;

export const tooManyAliases = "this file's aliases expand to far more than it holds; write fewer aliases of aliases";

/** What reading one file may still take. It is used up as the file's documents are read. */
export interface Allowance {
  /** The values that aliases may add. */
  values: number;
  /** The characters that may be parsed again after respelling. */
  characters: number;
}

/** In proportion to the file, so that many small files can do no more than a large one. */
export function allowanceFor(text: string): Allowance {
  return {
    values: Math.min(50 * text.length, maxValues),
    characters: Math.min(1000 * text.length, 20_000_000) + 8 * text.length,
  };
}

export function unlimited(): Allowance {
  return { values: Infinity, characters: Infinity };
}

/** Counts the marks that come before a key's value or an item, wherever they stand, so that nothing need be parsed. */
export function hasTooManyValues(text: string): boolean {
  if (text.length <= maxValues) return false;
  const mark = /[,[{?]|[-:]\s|["'\]}]:/g;
  let count = 0;
  while (count <= maxValues && mark.test(text)) count++;
  return count > maxValues;
}
