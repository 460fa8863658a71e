import { type CelFunc, celFunc } from "@bufbuild/cel";
import { parseRequestUrl, splitHost, type Url } from "../syntax/url";
import { BOOL, DYN, fail, Opaque, STRING } from "./define";

const URL_TYPE = new Opaque<Url>("URL", ({ scheme, host, path, query }) => [scheme, host, path, query]);

/** The server validates the URL with its fragment, and then parses it without. */
function parse(text: string): Url {
  return (parseRequestUrl(text) && parseRequestUrl(text.replace(/#.*/s, ""))) ?? fail("a string is not a URL");
}

function queryOf({ query }: Url): Map<string, string[]> {
  const parameters = new URLSearchParams(query);
  return new Map([...parameters.keys()].map((key) => [key, parameters.getAll(key)]));
}

export const urls: CelFunc[] = [
  celFunc("url", [STRING], DYN, (text) => URL_TYPE.wrap(parse(text))),
  celFunc("isURL", [STRING], BOOL, (text) => parseRequestUrl(text) !== undefined),
  ...URL_TYPE.methods({
    getScheme: ({ scheme }) => scheme,
    getHost: ({ host }) => host,
    getHostname: ({ host }) => splitHost(host).name.replace(/^\[(.*)\]$/, "$1"),
    getPort: ({ host }) => splitHost(host).port,
    getEscapedPath: ({ path }) => path.replace(/[^%[\]]+/g, (part) => encodeURI(part.toWellFormed())),
    getQuery: queryOf,
  }),
];
