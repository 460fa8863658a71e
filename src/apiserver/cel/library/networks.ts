import { type CelFunc, celFunc, type CelValue } from "@bufbuild/cel";
import {
  type Address,
  addressText,
  contains,
  masked,
  parseAddress,
  parsePrefix,
  type Prefix,
} from "../syntax/addresses";
import { BOOL, DYN, fail, MAP, Opaque, STRING } from "./define";

const IP = new Opaque<Address>("IP", (address) => [addressText(address)]);
const CIDR = new Opaque<Prefix>("CIDR", (prefix) => [addressText(prefix), prefix.length]);

const LOOPBACK = ["127.0.0.0/8", "::1/128"];
const LINK_LOCAL = ["169.254.0.0/16", "fe80::/10"];
const MULTICAST = ["224.0.0.0/4", "ff00::/8"];
const BROADCAST = "255.255.255.255/32";

function isIn(address: Address, ...ranges: string[]): boolean {
  return ranges.map(parsePrefix).some((range) => range !== undefined && contains(range, address));
}

/** Kubernetes refuses an IPv4 address that is written as an IPv6 one. */
function unlessMapped<T extends Address>(address: T | undefined): T | undefined {
  return address && !isIn(address, "::ffff:0:0/96") ? address : undefined;
}

function addressOf(value: CelValue): Address {
  if (typeof value !== "string") return IP.unwrap(value);
  return unlessMapped(parseAddress(value)) ?? fail("a string is not an IP address");
}

function prefixOf(value: CelValue): Prefix {
  if (typeof value !== "string") return CIDR.unwrap(value);
  return unlessMapped(parsePrefix(value)) ?? fail("a string is not a CIDR");
}

function textOf(value: CelValue): string {
  const prefix = CIDR.peek(value);
  return prefix ? `${addressText(prefix)}/${prefix.length}` : addressText(IP.unwrap(value));
}

export const networks: CelFunc[] = [
  celFunc("ip", [STRING], DYN, (text) => IP.wrap(addressOf(text))),
  celFunc("isIP", [STRING], BOOL, (text) => unlessMapped(parseAddress(text)) !== undefined),
  celFunc("ip.isCanonical", [STRING], BOOL, (text) => addressText(addressOf(text)) === text),
  celFunc("cidr", [STRING], DYN, (text) => CIDR.wrap(prefixOf(text))),
  celFunc("isCIDR", [STRING], BOOL, (text) => unlessMapped(parsePrefix(text)) !== undefined),
  celFunc("string", [MAP], STRING, textOf),
  ...IP.methods({
    family: ({ width }) => (width === 32 ? 4n : 6n),
    isUnspecified: ({ bits }) => bits === 0n,
    isLoopback: (address) => isIn(address, ...LOOPBACK),
    isLinkLocalUnicast: (address) => isIn(address, ...LINK_LOCAL),
    isLinkLocalMulticast: (address) => isIn(address, "224.0.0.0/24") || /^ff.2:/.test(addressText(address)),
    isGlobalUnicast: (address) =>
      address.bits !== 0n && !isIn(address, ...LOOPBACK, ...LINK_LOCAL, ...MULTICAST, BROADCAST),
  }),
  ...CIDR.methods({
    ip: (prefix) => IP.wrap(prefix),
    masked: (prefix) => CIDR.wrap(masked(prefix)),
    prefixLength: ({ length }) => BigInt(length),
    containsIP: (prefix, other) => contains(prefix, addressOf(other)),
    containsCIDR: (prefix, other) => prefix.length <= prefixOf(other).length && contains(prefix, prefixOf(other)),
  }),
];
