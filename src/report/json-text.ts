// JSON in pieces, so that a long report is never in memory as a whole.
import { inertJson } from "../support/terminal";

/** A list whose items are made as they are printed. */
export class LazyList<Item> {
  constructor(
    private readonly items: readonly Item[],
    private readonly convert: (item: Item) => unknown,
  ) {}

  *batches(): Generator<unknown[]> {
    for (let at = 0; at < this.items.length; at += BATCH_SIZE)
      yield this.items.slice(at, at + BATCH_SIZE).map(this.convert);
  }
}

const BATCH_SIZE = 100;

/** Like `JSON.stringify` with an indent of two, but safe to print. It ends with a newline. */
export function* jsonText(value: object): Generator<string> {
  yield* piecesOf(value, "\n");
  yield "\n";
}

function* piecesOf(value: unknown, newline: string): Generator<string> {
  const stringified = (part: unknown): string => inertJson(JSON.stringify(part, undefined, 2));
  if (typeof value !== "object" || value === null) {
    yield stringified(value);
    return;
  }
  const isList = value instanceof LazyList || Array.isArray(value);
  let separator = "";
  yield isList ? "[" : "{";
  if (value instanceof LazyList) {
    for (const batch of value.batches()) {
      yield separator + stringified(batch).slice("[".length, -"\n]".length).replaceAll("\n", newline);
      separator = ",";
    }
  } else {
    for (const [key, part] of Object.entries(value)) {
      if (part === undefined) continue;
      yield `${separator}${newline}  ${isList ? "" : `${stringified(key)}: `}`;
      yield* piecesOf(part, `${newline}  `);
      separator = ",";
    }
  }
  yield (separator && newline) + (isList ? "]" : "}");
}
