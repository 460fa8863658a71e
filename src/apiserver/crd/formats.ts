// The string formats that the server checks. It ignores any other.
import { matchesPattern } from "../../sdk/patterns";
import { parseAddress } from "../cel/syntax/addresses";
import { isBase64, isUuid } from "../cel/syntax/strings";
import { parseDate, parseDateTime, parseDuration } from "../cel/syntax/time";
import { parseRequestUrl } from "../cel/syntax/url";

export interface Format {
  readonly accepts: (text: string) => boolean;
  /** A description that completes "must be". */
  readonly wanted: string;
}

const LETTER = String.raw`[\d\p{S}\p{L}]`;
const INNER = String.raw`[-\d\p{S}\p{L}]`;
const HOSTNAME = new RegExp(`^(?:${LETTER}-?${LETTER}*|(?:${LETTER}(?:${INNER}*${LETTER})?\\.)+\\p{L}{2,})$`, "u");
const ATOM = String.raw`[\w!#$%&'*+/=?^\x60{|}~\x{80}-\x{10ffff}-]+`;
const DOTTED = `${ATOM}(?:\\.${ATOM})*`;
const MAILBOX = String.raw`(?:${DOTTED}|"(?:[^"\\]|\\.)+")@\s*(?:${DOTTED}|\[[\d.:a-f]+\])`;
/** This is matched with RE2, because JavaScript's own matcher can take cubic time on it. */
const EMAIL = String.raw`^\s*(?:${MAILBOX}|[^<>]*<${MAILBOX}>|[^:@]+:.+@.+;)\s*(?:\(.*\)\s*)?$`;
const BYTE = String.raw`\s*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\s*`;
const CARD =
  /^(?:4\d{12}(?:\d{3})?|5[1-5]\d{14}|6(?:011|5\d\d)\d{12}|3[47]\d{13}|3(?:0[0-5]|[68]\d)\d{11}|(?:2131|1800|35\d{3})\d{11})$/;

function matching(pattern: RegExp, wanted: string): Format {
  return { accepts: (text) => pattern.test(text), wanted };
}

function uuid(version: number, variant: RegExp): Format {
  const accepts = (text: string): boolean => {
    const digits = text.replaceAll("-", "");
    return isUuid(text) && digits[12] === `${version}` && variant.test(digits.charAt(16));
  };
  return { accepts, wanted: `a UUID of version ${version}` };
}

function isHostname(text: string): boolean {
  const fits = (part: string, bytes: number): boolean => Buffer.byteLength(part) <= bytes;
  return fits(text, 255) && text.split(".").every((label) => fits(label, 63)) && HOSTNAME.test(text);
}

/** Here, unlike in CEL, a number may have leading zeros. */
function widthOfAddress(text: string): number | undefined {
  return parseAddress(text.replace(/\b0+(?=[\da-f])/gi, ""))?.width;
}

function isCidr(text: string): boolean {
  const [, address = "", length] = /^(.*)\/(\d+)$/.exec(text) ?? [];
  return Number(length) <= (widthOfAddress(address) ?? -1);
}

function isMac(text: string): boolean {
  const isGrouped = /^[\da-f]{2}([:-])[\da-f]{2}(?:\1[\da-f]{2})+$|^[\da-f]{4}(?:\.[\da-f]{4})+$/i.test(text);
  return isGrouped && [12, 16, 40].includes(text.replace(/\W/g, "").length);
}

/** Whether the string, without separators, matches `shape` and its weighted digits sum to a multiple of `modulus`. */
function hasChecksum(
  text: string,
  shape: RegExp,
  modulus: number,
  weigh: (digit: number, fromEnd: number) => number,
): boolean {
  const digits = text.replace(/[\s-]/g, "");
  const terms = Array.from(digits, (digit, at) => weigh(digit === "X" ? 10 : Number(digit), digits.length - 1 - at));
  return shape.test(digits) && terms.reduce((sum, term) => sum + term, 0) % modulus === 0;
}

function isIsbn10(text: string): boolean {
  return hasChecksum(text, /^\d{9}[\dX]$/, 11, (digit, fromEnd) => digit * (fromEnd + 1));
}

function isIsbn13(text: string): boolean {
  return hasChecksum(text, /^\d{13}$/, 10, (digit, fromEnd) => digit * (fromEnd % 2 === 0 ? 1 : 3));
}

function isCardNumber(text: string): boolean {
  const luhn = (digit: number, fromEnd: number): number =>
    fromEnd % 2 === 0 ? digit : 2 * digit - (digit > 4 ? 9 : 0);
  return hasChecksum(text.replace(/\D/g, ""), CARD, 10, luhn);
}

/** The formats are keyed by their names without dashes, which is how the server looks them up. */
const FORMATS = new Map<string, Format>(
  Object.entries({
    bsonobjectid: matching(/^[\da-f]{24}$/i, "24 hexadecimal digits"),
    byte: { accepts: isBase64, wanted: "base64" },
    cidr: { accepts: isCidr, wanted: "a CIDR such as 10.0.0.0/8" },
    creditcard: { accepts: isCardNumber, wanted: "a credit card number" },
    date: { accepts: (text): boolean => parseDate(text) !== undefined, wanted: "a date such as 2006-01-02" },
    datetime: {
      accepts: (text): boolean => parseDateTime(text) !== undefined,
      wanted: "a time such as 2006-01-02T15:04:05Z",
    },
    duration: { accepts: (text): boolean => parseDuration(text) !== undefined, wanted: "a duration such as 1h30m" },
    email: { accepts: (text): boolean => matchesPattern(EMAIL, text), wanted: "an email address" },
    hexcolor: matching(/^#?(?:[\da-f]{3}){1,2}$/i, "a colour such as #ff8800"),
    hostname: { accepts: isHostname, wanted: "a host name such as www.example.com" },
    ipv4: {
      accepts: (text): boolean => text.includes(".") && widthOfAddress(text) !== undefined,
      wanted: "an IPv4 address",
    },
    ipv6: { accepts: (text): boolean => parseAddress(text)?.width === 128, wanted: "an IPv6 address" },
    isbn: { accepts: (text): boolean => isIsbn10(text) || isIsbn13(text), wanted: "an ISBN" },
    isbn10: { accepts: isIsbn10, wanted: "an ISBN of 10 digits" },
    isbn13: { accepts: isIsbn13, wanted: "an ISBN of 13 digits" },
    mac: { accepts: isMac, wanted: "a MAC address" },
    rgbcolor: matching(new RegExp(String.raw`^rgb\(${BYTE},${BYTE},${BYTE}\)$`), "a colour such as rgb(255, 136, 0)"),
    ssn: matching(/^\d{3}[- ]\d\d[- ]\d{4}$/, "a US social security number"),
    uri: {
      accepts: (text): boolean => parseRequestUrl(text) !== undefined,
      wanted: "a URL with a scheme, or an absolute path",
    },
    uuid: { accepts: isUuid, wanted: "a UUID" },
    uuid3: uuid(3, /./),
    uuid4: uuid(4, /[89ab]/i),
    uuid5: uuid(5, /[89ab]/i),
  } satisfies Record<string, Format>),
);

export function formatNamed(name: string | undefined): Format | undefined {
  return FORMATS.get(name?.replaceAll("-", "") ?? "");
}
