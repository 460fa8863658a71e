// The URL Standard's parser, without international domain names and the special cases of file: and blob: URLs.
import { abort } from "./abort";
import { ipv4Host, ipv6Host } from "./hosts";
import { percentEncode } from "./percent-encoding";

/** The default port of each special scheme. */
const SPECIAL_PORTS: Record<string, string> = {
  "http:": "80",
  "https:": "443",
  "ws:": "80",
  "wss:": "443",
  "ftp:": "21",
};

const ESCAPED_IN_FRAGMENT = ' "<>`';
const ESCAPED_IN_QUERY = ' "#<>';
const ESCAPED_IN_PATH = ' "<>`{}';
const ESCAPED_IN_USERINFO = ' "<>`{}/:;=@[\\]^|';

const DOT_SEGMENT = /\/(?:\.|%2e){1,2}(?:\/|$)/i;

interface Authority {
  readonly username: string;
  readonly password: string;
  readonly hostname: string;
  readonly port: string;
}

export interface UrlParts extends Authority {
  readonly protocol: string;
  /** The URL up to its path. */
  readonly prefix: string;
  readonly pathname: string;
  /** These two start with their delimiter, even if nothing follows it. */
  readonly query: string;
  readonly fragment: string;
}

type Outcome<Parts> = Parts | "invalid" | "unsupported";

export function isSpecial(protocol: string): boolean {
  return /^(?:https?|wss?|ftp):$/.test(protocol);
}

function hostOf(host: string, protocol: string): string | undefined {
  const name = host.toLowerCase();
  if (/^\[.*\]$/.test(host)) return ipv6Host(name.slice(1, -1));
  if (/[\0 #/:<>?@[\\\]^|]/.test(host)) return undefined;
  if (!isSpecial(protocol)) return percentEncode(host, "");
  if (!/^[!-~]+$/.test(host)) return undefined;
  return /(?:^|\.)(?:\d+|0x[\da-f]*)\.?$/.test(name) ? ipv4Host(name) : name;
}

function authorityOf(text: string, protocol: string): Outcome<Authority> {
  const at = text.lastIndexOf("@");
  const [user = "", ...secret] = text.slice(0, Math.max(0, at)).split(":");
  const [, host = "", digits] = /^(\[[^\]]*\]|[^:]*)(?::(.*))?$/s.exec(text.slice(at + 1)) ?? [];
  if (isSpecial(protocol) && /[^\0-\x7f]|%|xn--/i.test(host)) return "unsupported";
  const hostname = hostOf(host, protocol);
  if (hostname === undefined || (host === "" && text !== "") || !/^\d*$/.test(digits ?? "")) return "invalid";
  const number = parseInt(digits ?? "", 10);
  if (number > 65535) return "invalid";
  const port = digits ? String(number) : "";
  return {
    username: percentEncode(user, ESCAPED_IN_USERINFO),
    password: percentEncode(secret.join(":"), ESCAPED_IN_USERINFO),
    hostname,
    port: port === SPECIAL_PORTS[protocol] ? "" : port,
  };
}

/** Resolves the segments "." and ".." of a path that starts with a slash. */
function withoutDotSegments(path: string): string {
  if (!DOT_SEGMENT.test(path)) return path;
  const kept: string[] = [];
  for (const segment of path.slice(1).split("/")) {
    if (/^(?:\.|%2e){2}$/i.test(segment)) kept.pop();
    else if (!/^(?:\.|%2e)$/i.test(segment)) kept.push(segment);
  }
  return `/${[...kept, ...(/\/(?:\.|%2e){1,2}$/i.test(path) ? [""] : [])].join("/")}`;
}

export function prefixOf(protocol: string, { username, password, hostname, port }: Authority): string {
  const userinfo = password === "" ? username : `${username}:${password}`;
  return `${protocol}//${userinfo === "" ? "" : `${userinfo}@`}${hostname}${port === "" ? "" : `:${port}`}`;
}

export function encodedQuery(query: string, protocol: string): string {
  return percentEncode(query, isSpecial(protocol) || protocol === "file:" ? `${ESCAPED_IN_QUERY}'` : ESCAPED_IN_QUERY);
}

export function encodedFragment(fragment: string): string {
  return percentEncode(fragment, ESCAPED_IN_FRAGMENT);
}

function absoluteUrl(text: string): Outcome<UrlParts> {
  const [, scheme = "", written = "", query = "", fragment = ""] =
    /^([a-z][a-z\d+.-]*:)([^?#]*)(\?[^#]*)?(#.*)?$/is.exec(text) ?? [];
  if (scheme === "") return "invalid";
  const protocol = scheme.toLowerCase();
  const isPlainFile = /^\/\/\/[^/\\:|][^\\:|]*$/.test(written);
  if (protocol === "blob:" || (protocol === "file:" && !isPlainFile)) return "unsupported";

  // After a special scheme, any number of slashes or backslashes stands for two.
  const rest = isSpecial(protocol) ? `//${/[^/].*/s.exec(written.replaceAll("\\", "/"))?.[0] ?? ""}` : written;
  const [start = ""] = /^\/\/[^/]*/.exec(rest) ?? [];
  const path = rest.slice(start.length) || (isSpecial(protocol) ? "/" : "");
  const authority = authorityOf(start.slice(2), protocol);
  if (typeof authority === "string") return authority;

  const isOpaque = !path.startsWith("/");
  const pathname = percentEncode(isOpaque ? path : withoutDotSegments(path), isOpaque ? "" : ESCAPED_IN_PATH);
  // The versions of Node differ about these.
  if (/\^| $/.test(pathname) || (start === "" && pathname.startsWith("//"))) return "unsupported";
  if (!isSpecial(protocol) && /\/(?:\.|%2e){2}$/i.test(path)) return "unsupported";
  if (DOT_SEGMENT.test(path) && /\/\.(?:[^./]|\.[^/])/.test(path)) return "unsupported";
  return {
    ...authority,
    protocol,
    prefix: start === "" ? protocol : prefixOf(protocol, authority),
    pathname,
    query: encodedQuery(query, protocol),
    fragment: encodedFragment(fragment),
  };
}

/** Drops the spaces and control characters at both ends, and every tab and line break. */
function stripped(text: string): string {
  return (/[^\0- ](?:.*[^\0- ])?/s.exec(text)?.[0] ?? "")
    .replaceAll("\t", "")
    .replaceAll("\n", "")
    .replaceAll("\r", "");
}

/** Makes a reference absolute. Undefined if that is not supported. */
function resolved(reference: string, { protocol, prefix, pathname, query }: UrlParts): string | undefined {
  const [scheme] = /^[a-z][a-z\d+.-]*:/i.exec(reference) ?? [];
  if (scheme !== undefined)
    return scheme.toLowerCase() === protocol && !reference.startsWith("//", scheme.length) ? undefined : reference;
  if (prefix === protocol || reference.includes("\\")) return undefined;
  if (reference.startsWith("/")) return (reference.startsWith("//") ? protocol : prefix) + reference;
  if (reference.startsWith("?")) return prefix + pathname + reference;
  if (reference === "" || reference.startsWith("#")) return prefix + pathname + query + reference;
  return `${prefix}${pathname.slice(0, Math.max(0, pathname.lastIndexOf("/")))}/${reference}`;
}

function relativeUrl(reference: string, base: string): Outcome<UrlParts> {
  const parts = absoluteUrl(stripped(base));
  if (typeof parts === "string") return parts;
  const absolute = resolved(stripped(reference), parts);
  return absolute === undefined ? "unsupported" : absoluteUrl(absolute);
}

/** Undefined if the URL is invalid. */
export function parseUrl(input: unknown, base?: string | URL): UrlParts | undefined {
  const parts = base === undefined ? absoluteUrl(stripped(String(input))) : relativeUrl(String(input), String(base));
  if (parts === "unsupported") return abort("this form of URL is not supported");
  return parts === "invalid" ? undefined : parts;
}

export function canParse(input: unknown, base?: string | URL): boolean {
  return parseUrl(input, base) !== undefined;
}
