import type { JsonPath } from "../../support/json";

/** In place of a key's length. */
export const ITEM = -1;

const FIELDS = 3;
const [OFFSET, KEY_LENGTH, NEXT] = [0, 1, 2];
/** A collection with more entries than this is indexed, so that a finding in each does not take quadratic time. */
const longestScan = 64;

/**
 * Where the keys and items of a file are written, in three numbers each and in the order of the text. A row is followed
 * by those below it, and then by its next sibling.
 */
export class OffsetTable {
  private cells = new Int32Array(256 * FIELDS);
  private size = 0;
  private indexes?: Map<number, Map<string | number, number>>;

  constructor(private readonly text: string) {}

  /** Adds a row. Its key, if it has one, stands at the offset with no escapes, perhaps after a quotation mark. */
  open(offset: number, keyLength: number): number {
    const row = this.size;
    if (row === this.cells.length) {
      const larger = new Int32Array(row * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    this.cells[row + OFFSET] = offset;
    this.cells[row + KEY_LENGTH] = keyLength;
    this.size += FIELDS;
    return row;
  }

  /** The rows added since this one are those below it. */
  close(row: number): void {
    this.cells[row + NEXT] = this.size;
  }

  /** Of the row at a path below `root`, or of the nearest above it that exists. */
  offsetOf(root: number, path: JsonPath): number {
    let row = root;
    for (const step of path) {
      const below = this.below(row, step);
      if (below === undefined) break;
      row = below;
    }
    return this.cell(row, OFFSET);
  }

  private below(parent: number, step: string | number): number | undefined {
    const end = this.cell(parent, NEXT);
    for (let row = parent + FIELDS, index = 0; row < end; row = this.cell(row, NEXT), index++) {
      if (index === longestScan) return this.indexOf(parent).get(step);
      const couldMatch = this.cell(row, KEY_LENGTH) === (typeof step === "string" ? step.length : ITEM);
      if (couldMatch && this.stepOf(row, index) === step) return row;
    }
    return undefined;
  }

  private indexOf(parent: number): ReadonlyMap<string | number, number> {
    let index = this.indexes?.get(parent);
    if (index !== undefined) return index;
    index = new Map();
    const end = this.cell(parent, NEXT);
    for (let row = parent + FIELDS; row < end; row = this.cell(row, NEXT)) index.set(this.stepOf(row, index.size), row);
    (this.indexes ??= new Map()).set(parent, index);
    return index;
  }

  private stepOf(row: number, index: number): string | number {
    const length = this.cell(row, KEY_LENGTH);
    if (length === ITEM) return index;
    const offset = this.cell(row, OFFSET);
    const start = this.text[offset] === '"' || this.text[offset] === "'" ? offset + 1 : offset;
    return this.text.slice(start, start + length);
  }

  private cell(row: number, field: number): number {
    return this.cells[row + field] ?? 0;
  }
}
