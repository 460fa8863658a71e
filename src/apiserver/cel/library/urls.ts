import { byName, scanning } from "../cost/sizes";
import { parseRequestUrl, splitHost, type Url } from "../syntax/url";
import { BOOL, listOf, mapOf, STRING } from "../types";
import { BuiltMap, type CelMap, type Opaque } from "../values";
import { fail, func, method, only, opaqueType, type Overload } from "./define";

interface ParsedUrl extends Url {
  readonly text: string;
}

const URL_TYPE = opaqueType<ParsedUrl>("kubernetes.URL", ({ scheme, text }) => scheme + text.slice(scheme.length));

/** The server validates the URL with its fragment, and then parses it without. */
function parse(text: string): Opaque<ParsedUrl> {
  const url = (parseRequestUrl(text) && parseRequestUrl(text.replace(/#.*/s, ""))) ?? fail("a string is not a URL");
  return URL_TYPE.wrap({ ...url, text });
}

/** Go drops a parameter that has a semicolon or a bad escape. */
function queryOf({ query }: Url): CelMap {
  const valid = query.split("&").filter((parameter) => !/;|%(?![\da-f]{2})/i.test(parameter));
  const values = new Map<string, string[]>();
  for (const [key, value] of new URLSearchParams(`&${valid.join("&")}`)) {
    if (!values.has(key)) values.set(key, []);
    values.get(key)?.push(value);
  }
  return new BuiltMap(values);
}

/** Go keeps a path that needs no escaping as it is, and decodes and encodes any other. */
function escapedPath({ path }: Url): string {
  if (/^[\w!$&'()*+,;=:@[\]%.~/-]*$/.test(path)) return path;
  return Buffer.from(path)
    .toString("latin1")
    .replace(/%(..)/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/[^\w$&+,;=:@.~/-]/g, (byte) => `%${Buffer.from(byte, "latin1").toString("hex").toUpperCase()}`);
}

export function urlFunctions(): Overload[] {
  const parts: Readonly<Record<string, (url: Url) => string>> = {
    getScheme: ({ scheme }) => scheme,
    getHost: ({ host }) => host,
    getHostname: ({ host }) => splitHost(host).name.replace(/^\[(.*)\]$/, "$1"),
    getPort: ({ host }) => splitHost(host).port,
    getEscapedPath: escapedPath,
  };
  return [
    ...only({ beforeMinor: 32 }, [func("url", [STRING], URL_TYPE, parse, byName(scanning()))]),
    ...only({ fromMinor: 32 }, [func("url", [STRING], URL_TYPE, parse, byName(scanning((size) => size)))]),
    func("isURL", [STRING], BOOL, (text) => parseRequestUrl(text) !== undefined),
    ...Object.entries(parts).map(([name, partOf]) =>
      method(name, [URL_TYPE], STRING, ({ content }) => partOf(content)),
    ),
    method("getQuery", [URL_TYPE], mapOf(STRING, listOf(STRING)), ({ content }) => queryOf(content)),
  ];
}
