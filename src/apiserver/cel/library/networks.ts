import { memoized } from "../../../support/memo";
import { actualSize, byName, type CallCost, scanning, traversal } from "../cost/sizes";
import {
  type Address,
  addressText,
  contains,
  masked,
  parseAddress,
  parsePrefix,
  type Prefix,
} from "../syntax/addresses";
import { BOOL, INT, STRING } from "../types";
import { Opaque, type Value } from "../values";
import { fail, func, method, only, opaqueType, type Overload } from "./define";

export const IP = opaqueType<Address>("net.IP", ({ width, bits }) => `${width} ${bits}`);
export const CIDR = opaqueType<Prefix>("net.CIDR", ({ width, bits, length }) => `${width} ${bits} ${length}`);

const MAX_ADDRESS_BYTES = 16;
const LOOPBACK = ["127.0.0.0/8", "::1/128"];
const LINK_LOCAL = ["169.254.0.0/16", "fe80::/10"];
const MULTICAST = ["224.0.0.0/4", "ff00::/8"];
const BROADCAST = "255.255.255.255/32";

const rangeOf = memoized(parsePrefix);

function isIn(address: Address, ...ranges: string[]): boolean {
  return ranges.map(rangeOf).some((range) => range !== undefined && contains(range, address));
}

/** Kubernetes refuses an IPv4 address that is written as an IPv6 one. */
function unlessMapped<T extends Address>(address: T | undefined): T | undefined {
  return address && !isIn(address, "::ffff:0:0/96") ? address : undefined;
}

function addressOf(text: string): Address {
  return unlessMapped(parseAddress(text)) ?? fail("a string is not an IP address");
}

function prefixOf(text: string): Prefix {
  return unlessMapped(parsePrefix(text)) ?? fail("a string is not a CIDR");
}

function containsPrefix(outer: Prefix, inner: Prefix): boolean {
  return outer.length <= inner.length && contains(outer, inner);
}

function isPrefix(value: Value): value is Opaque<Prefix> {
  return value instanceof Opaque && value.typeName === CIDR.name;
}

/** The cost depends on the bytes of the prefix, and on parsing the other operand if that is a string. */
function containing(other: "address" | "prefix", isParsed: boolean): CallCost {
  const costOf = (bytes: number, textSize: number): number =>
    traversal(2 * bytes) + (other === "prefix" ? traversal(bytes) + 1 : 0) + (isParsed ? traversal(textSize) : 0);
  return byName({
    actual: (prefix, text) => costOf(isPrefix(prefix) ? Math.ceil(prefix.content.length / 8) : 1, actualSize(text)),
    estimate: (_, { size }) => ({ cost: costOf(MAX_ADDRESS_BYTES, size.max) }),
  });
}

export function networkFunctions(): Overload[] {
  const parsing = byName(scanning());
  const tests: Readonly<Record<string, (address: Address) => boolean>> = {
    isUnspecified: ({ bits }) => bits === 0n,
    isLoopback: (address) => isIn(address, ...LOOPBACK),
    isLinkLocalUnicast: (address) => isIn(address, ...LINK_LOCAL),
    isLinkLocalMulticast: (address) => isIn(address, "224.0.0.0/24") || /^ff.2:/.test(addressText(address)),
    isGlobalUnicast: (address) =>
      address.bits !== 0n && !isIn(address, ...LOOPBACK, ...LINK_LOCAL, ...MULTICAST, BROADCAST),
  };
  return only({ feature: "networks" }, [
    func("ip", [STRING], IP, (text) => IP.wrap(addressOf(text)), parsing),
    func("isIP", [STRING], BOOL, (text) => unlessMapped(parseAddress(text)) !== undefined, parsing),
    func(
      "ip.isCanonical",
      [STRING],
      BOOL,
      (text) => addressText(addressOf(text)) === text,
      byName(scanning(undefined, 2)),
    ),
    func("string", [IP], STRING, ({ content }) => addressText(content)),
    method("family", [IP], INT, ({ content }) => (content.width === 32 ? 4n : 6n)),
    ...Object.entries(tests).map(([name, test]) => method(name, [IP], BOOL, ({ content }) => test(content))),
    func("cidr", [STRING], CIDR, (text) => CIDR.wrap(prefixOf(text)), parsing),
    func("isCIDR", [STRING], BOOL, (text) => unlessMapped(parsePrefix(text)) !== undefined, parsing),
    func("string", [CIDR], STRING, ({ content }) => `${addressText(content)}/${content.length}`),
    method("ip", [CIDR], IP, ({ content }) => IP.wrap(content)),
    method("masked", [CIDR], CIDR, ({ content }) => CIDR.wrap(masked(content))),
    method("prefixLength", [CIDR], INT, ({ content }) => BigInt(content.length)),
    method(
      "containsIP",
      [CIDR, STRING],
      BOOL,
      (a, b) => contains(a.content, addressOf(b)),
      containing("address", true),
    ),
    method("containsIP", [CIDR, IP], BOOL, (a, b) => contains(a.content, b.content), containing("address", false)),
    method(
      "containsCIDR",
      [CIDR, STRING],
      BOOL,
      (a, b) => containsPrefix(a.content, prefixOf(b)),
      containing("prefix", true),
    ),
    method(
      "containsCIDR",
      [CIDR, CIDR],
      BOOL,
      (a, b) => containsPrefix(a.content, b.content),
      containing("prefix", false),
    ),
  ]);
}
