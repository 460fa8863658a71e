// URL and URLSearchParams. A policy can only read them.
import { abort } from "./abort";
import { isWellEscaped, percentDecode, percentEncode } from "./percent-encoding";
import { isSpecial, parseUrl } from "./url-parser";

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

export class SearchParams {
  readonly #pairs: readonly Pair[];

  constructor(query: string) {
    this.#pairs = pairsIn(query);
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

  has(name: unknown): boolean {
    return this.getAll(name).length > 0;
  }

  keys(): string[] {
    return this.#pairs.map(([name]) => name);
  }

  values(): string[] {
    return this.#pairs.map(([, value]) => value);
  }

  entries(): Pair[] {
    return this.#pairs.map(([name, value]) => [name, value]);
  }

  *[Symbol.iterator](): Iterator<Pair> {
    yield* this.entries();
  }

  forEach(visit: (value: string, name: string) => void): void {
    for (const [name, value] of this.#pairs) visit(value, name);
  }

  toString(): string {
    return this.#pairs.map(([name, value]) => `${formEncoded(name)}=${formEncoded(value)}`).join("&");
  }
}

export function newSearchParams(query = ""): SearchParams {
  // Node then decodes each character as one byte.
  if (/[^\0-\x7f]/.test(query) && !isWellEscaped(query)) abort("a query with a malformed escape must be ASCII");
  return new SearchParams(query);
}

export class Url {
  readonly href: string;
  readonly origin: string;
  readonly protocol: string;
  readonly username: string;
  readonly password: string;
  readonly host: string;
  readonly hostname: string;
  readonly port: string;
  readonly pathname: string;
  readonly search: string;
  readonly hash: string;

  constructor(input: unknown, base?: string | URL) {
    const parts = parseUrl(input, base);
    if (!parts) throw new TypeError("Invalid URL");
    const { protocol, hostname, port, pathname, query, fragment } = parts;
    this.href = parts.prefix + pathname + query + fragment;
    this.protocol = protocol;
    this.username = parts.username;
    this.password = parts.password;
    this.host = port === "" ? hostname : `${hostname}:${port}`;
    this.hostname = hostname;
    this.port = port;
    this.origin = isSpecial(protocol) ? `${protocol}//${this.host}` : "null";
    this.pathname = pathname;
    this.search = query === "?" ? "" : query;
    this.hash = fragment === "#" ? "" : fragment;
  }

  get searchParams(): SearchParams {
    return new SearchParams(this.search);
  }

  toString(): string {
    return this.href;
  }

  toJSON(): string {
    return this.href;
  }
}

export const newUrl = (input: unknown, base?: string | URL): Url => new Url(input, base);
