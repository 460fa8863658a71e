// Parses URLs as Go does. Unlike JavaScript's `URL`, it does not trim, resolve or lower-case the host and path.
import { parseAddress } from "./addresses";

export interface Url {
  readonly scheme: string;
  /** The host, including its port. */
  readonly host: string;
  readonly path: string;
  readonly query: string;
}

const PARTS = /^(?:([A-Za-z][A-Za-z\d+.-]*):(?:\/\/([^/?]*))?)?([^?]*)(?:\?(.*))?$/s;
const USER = /^[\w.:~!$&'()*+,;=%@-]*$/;
const HOST_NAME = /^(?:[\w.~!$&'()*+,;=:\]<>"\u0080-\uffff-]|%25|%[89a-f][\da-f])*$/i;
const BAD_ESCAPE = /%(?![\da-f]{2})/i;

/** Parses an absolute URL or an absolute path as in an HTTP request line, where `#` has no special meaning. */
export function parseRequestUrl(text: string): Url | undefined {
  if (/[^ -~\u0080-\uffff]/.test(text)) return undefined;
  const [, scheme = "", authority = "", path = "", query = ""] = PARTS.exec(text) ?? [];
  if (scheme === "" && !path.startsWith("/") && text !== "*") return undefined;
  const isOpaque = scheme !== "" && !path.startsWith("/");
  const at = authority.lastIndexOf("@");
  const [user, host] = [authority.slice(0, Math.max(at, 0)), authority.slice(at + 1)];
  const { name, port } = splitHost(host);
  const isValid = USER.test(user) && !BAD_ESCAPE.test(user) && isHost(name) && /^\d*$/.test(port);
  if (!isValid || (!isOpaque && BAD_ESCAPE.test(path))) return undefined;
  return { scheme: scheme.toLowerCase(), host, path: isOpaque ? "" : path, query };
}

function isHost(name: string): boolean {
  const [, address] = /^(?=.*\]$)\[(.*?)(?:%25.+)?\]$/.exec(name) ?? [];
  return address === undefined ? HOST_NAME.test(name) : parseAddress(address)?.width === 128;
}

/** An IPv6 address keeps its brackets. */
export function splitHost(host: string): { name: string; port: string } {
  const [, name = host, port = ""] = /^(\[.*\]|(?!\[).*):([^:]*)$/.exec(host) ?? [];
  return { name, port };
}
