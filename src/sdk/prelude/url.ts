// URL. Most setters write the URL out with the new part, and parse it again.
import { abort } from "./abort";
import { percentEncode } from "./percent-encoding";
import { SearchParams } from "./search-params";
import { encodedFragment, encodedQuery, isSpecial, parseUrl, prefixOf, type UrlParts } from "./url-parser";

function partsOf(input: unknown, base?: string | URL): UrlParts {
  const parts = parseUrl(input, base);
  if (!parts) throw new TypeError("Invalid URL");
  return parts;
}

/** The setters ignore or cut off a value in many ways, which are not reproduced. */
function checked(value: unknown, form: RegExp): string {
  const text = String(value);
  return form.test(text) ? text : abort("this value for a part of a URL is not supported");
}

/** The value of a query or a fragment, with its delimiter unless it is empty. */
function delimited(value: unknown, delimiter: string): string {
  const text = checked(value, /^[^\t\n\r]*$/);
  return text === "" || text.startsWith(delimiter) ? text : delimiter + text;
}

export class Url {
  /** The query here is not kept up to date. */
  #parts: UrlParts;
  readonly #params: SearchParams;

  constructor(input: unknown, base?: string | URL) {
    this.#parts = partsOf(input, base);
    this.#params = new SearchParams(this.#parts.query);
  }

  /** A change that makes the URL invalid is ignored. */
  #change(changes: Partial<UrlParts>): void {
    const parts = { ...this.#parts, ...changes };
    if (this.hostname === "") abort("only the query and the fragment of a URL without a host can be changed");
    this.#parts = parseUrl(prefixOf(parts.protocol, parts) + parts.pathname + parts.fragment) ?? this.#parts;
  }

  get href(): string {
    return this.#parts.prefix + this.pathname + this.#params.query + this.#parts.fragment;
  }

  set href(value: unknown) {
    this.#parts = partsOf(value);
    this.#params.query = this.#parts.query;
  }

  get origin(): string {
    return isSpecial(this.protocol) ? `${this.protocol}//${this.host}` : "null";
  }

  get protocol(): string {
    return this.#parts.protocol;
  }

  set protocol(value: unknown) {
    const scheme = checked(value, /^(?!file:?$)[a-z][a-z\d+.-]*:?$/i).toLowerCase();
    const protocol = scheme.endsWith(":") ? scheme : `${scheme}:`;
    this.#change({ protocol: isSpecial(protocol) === isSpecial(this.protocol) ? protocol : this.protocol });
  }

  get username(): string {
    return this.#parts.username;
  }

  set username(value: unknown) {
    this.#change({ username: percentEncode(String(value), "/:?#\\") });
  }

  get password(): string {
    return this.#parts.password;
  }

  set password(value: unknown) {
    this.#change({ password: percentEncode(String(value), "/?#\\") });
  }

  get host(): string {
    return this.port === "" ? this.hostname : `${this.hostname}:${this.port}`;
  }

  set host(value: unknown) {
    const [hostname = "", port = this.port] = checked(value, /^[\w.-]+(?::\d{1,4}|:[1-5]\d{4})?$/).split(":");
    this.#change({ hostname, port });
  }

  get hostname(): string {
    return this.#parts.hostname;
  }

  set hostname(value: unknown) {
    this.#change({ hostname: checked(value, /^(?:[\w.-]+|\[[\d:.a-f]+\])$/i) });
  }

  get port(): string {
    return this.#parts.port;
  }

  set port(value: unknown) {
    this.#change({ port: checked(value, /^\d*$/) });
  }

  get pathname(): string {
    return this.#parts.pathname;
  }

  set pathname(value: unknown) {
    const path = percentEncode(checked(value, /^[^\t\n\r\\]*$/), " ?#");
    this.#change({ pathname: path === "" || path.startsWith("/") ? path : `/${path}` });
  }

  get search(): string {
    return this.#params.query === "?" ? "" : this.#params.query;
  }

  set search(value: unknown) {
    this.#params.query = encodedQuery(delimited(value, "?"), this.protocol);
  }

  get searchParams(): SearchParams {
    return this.#params;
  }

  get hash(): string {
    return this.#parts.fragment === "#" ? "" : this.#parts.fragment;
  }

  set hash(value: unknown) {
    this.#parts = { ...this.#parts, fragment: encodedFragment(delimited(value, "#")) };
  }

  toString(): string {
    return this.href;
  }

  toJSON(): string {
    return this.href;
  }
}

export const newUrl = (input: unknown, base?: string | URL): Url => new Url(input, base);
