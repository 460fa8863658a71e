// URLSearchParams. Its state is the text of the query, so a URL whose parameters are never read does not parse them.
import { abort } from "./abort";
import { isWellEscaped, percentDecode, percentEncode } from "./percent-encoding";

type Pair = [name: string, value: string];

const ESCAPED_IN_FORMS = "!\"#$%&'()+,/:;<=>?@[\\]^`{|}~";

const formDecoded = (text: string): string => percentDecode(text.replaceAll("+", " "), "");
const formEncoded = (text: string): string => percentEncode(text, ESCAPED_IN_FORMS).replaceAll(" ", "+");

function pairsIn(query: string): Pair[] {
  const fields = (query.startsWith("?") ? query.slice(1) : query).split("&").filter((field) => field !== "");
  return fields.map((field) => {
    const [name = "", ...value] = field.split("=");
    return [formDecoded(name), formDecoded(value.join("="))];
  });
}

function queryOf(pairs: readonly Pair[]): string {
  const fields = pairs.map(([name, value]) => `${formEncoded(name)}=${formEncoded(value)}`);
  return fields.length === 0 ? "" : `?${fields.join("&")}`;
}

const isMatch = ([key, held]: Pair, name: unknown, value: string | undefined): boolean =>
  key === String(name) && (value === undefined || held === value);

export class SearchParams {
  #query: string;

  constructor(query: string) {
    this.#query = query;
  }

  /** Only for the URL that owns the parameters. It starts with "?" unless it is empty. */
  get query(): string {
    return this.#query;
  }

  set query(text: string) {
    this.#query = text;
  }

  get #pairs(): Pair[] {
    return pairsIn(this.#query);
  }

  get size(): number {
    return this.#pairs.length;
  }

  getAll(name: unknown): string[] {
    return this.#pairs.filter(([key]) => key === String(name)).map(([, value]) => value);
  }

  get(name: unknown): string | null {
    return this.getAll(name)[0] ?? null;
  }

  has(name: unknown, value?: string): boolean {
    return this.#pairs.some((pair) => isMatch(pair, name, value));
  }

  append(name: unknown, value: unknown): void {
    this.#query = queryOf([...this.#pairs, [String(name), String(value)]]);
  }

  delete(name: unknown, value?: string): void {
    this.#query = queryOf(this.#pairs.filter((pair) => !isMatch(pair, name, value)));
  }

  set(name: unknown, value: unknown): void {
    const pairs = this.#pairs;
    const first = pairs.findIndex(([key]) => key === String(name));
    const others = pairs.filter(([key]) => key !== String(name));
    this.#query = queryOf(others.toSpliced(first === -1 ? others.length : first, 0, [String(name), String(value)]));
  }

  sort(): void {
    this.#query = queryOf(this.#pairs.toSorted(([a], [b]) => (a < b ? -1 : a > b ? 1 : 0)));
  }

  /** It goes by position, so that a loop sees its own changes. */
  *entries(): Generator<Pair> {
    for (let at = 0; at < this.#pairs.length; at++) yield this.#pairs[at] ?? ["", ""];
  }

  *keys(): Generator<string> {
    for (const [name] of this.entries()) yield name;
  }

  *values(): Generator<string> {
    for (const [, value] of this.entries()) yield value;
  }

  [Symbol.iterator](): Iterator<Pair> {
    return this.entries();
  }

  forEach(visit: (value: string, name: string) => void): void {
    for (const [name, value] of this.entries()) visit(value, name);
  }

  toString(): string {
    return queryOf(this.#pairs).slice(1);
  }
}

function fromQuery(query = ""): SearchParams {
  // Node then decodes each character as one byte.
  if (/[^\0-\x7f]/.test(query) && !isWellEscaped(query)) abort("a query with a malformed escape must be ASCII");
  return new SearchParams(query);
}

function fromPairs(pairs: Iterable<readonly unknown[]>): SearchParams {
  const all = [...pairs];
  if (all.some((pair) => pair.length !== 2)) throw new TypeError("a pair has a name and a value");
  return new SearchParams(queryOf(all.map(([name, value]) => [String(name), String(value)])));
}

export function newSearchParams(given?: string | Iterable<readonly unknown[]> | Record<string, unknown>): SearchParams {
  if (typeof given !== "object") return fromQuery(given);
  const pairs = given as Partial<Iterable<readonly unknown[]>>;
  return fromPairs(pairs[Symbol.iterator] ? (pairs as Iterable<readonly unknown[]>) : Object.entries(given));
}
