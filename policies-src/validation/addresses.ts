// What an IP address means. Each function takes text that `isIp` or `isCidr` accepts.
import { ipFault, isIpv4 } from "./names";

/** An IPv4 address that is written as IPv6, such as ::ffff:10.1.2.3, counts as IPv4. */
export function familyOf(address: string): "IPv4" | "IPv6" {
  return isIpv4(address) || /^[0:]*:0*ffff:([^:]+\.[^:]+|[^:]+:[^:]+)$/i.test(address) ? "IPv4" : "IPv6";
}

const UNROUTABLE_IPV4 = /^([0:]*:0*ffff:)?(0+\.0+\.0+\.0+$|0*127\.|0*169\.0*254\.|0*224\.0+\.0+\.)/i;
const UNROUTABLE_IPV4_IN_HEX = /^[0:]*:0*ffff:(0+:0+|0*(7f[0-9a-f]{2}|a9fe):[0-9a-f]+|0*e000:0*[0-9a-f]{1,2})$/i;
const UNROUTABLE_IPV6 = /^([0:]+$|[0:]*:0*1$|0*fe[89ab][0-9a-f]:|0*ff[0-9a-f]2:)/i;

/** For an address that other machines must reach. It takes any text. */
export function routableIpFault(text: string): string | undefined {
  const isUnroutable = UNROUTABLE_IPV4.test(text) || UNROUTABLE_IPV4_IN_HEX.test(text) || UNROUTABLE_IPV6.test(text);
  return (
    ipFault(text) ??
    (isUnroutable ? "is unspecified, loopback or link-local; use an address that other machines can reach" : undefined)
  );
}

/** Where IPv4 lies within IPv6: ::ffff:0:0/96. */
const IPV4_PREFIX = "0".repeat(80) + "1".repeat(16);

/** Whether `inner` is a part of `outer`, and not all of it. */
export function isStrictlyWithin(inner: string, outer: string): boolean {
  const [innerPrefix = "", outerPrefix = ""] = [inner, outer].map(prefixOf);
  if (innerPrefix.startsWith(IPV4_PREFIX) !== outerPrefix.startsWith(IPV4_PREFIX)) return false;
  return innerPrefix !== outerPrefix && innerPrefix.startsWith(outerPrefix);
}

/** The bits that a block fixes, as binary digits of IPv6. */
function prefixOf(block: string): string {
  const [address = "", length = ""] = block.split("/");
  return (isIpv4(address) ? IPV4_PREFIX : "") + bitsOf(address).slice(0, parseInt(length, 10));
}

const NIBBLES = "0000 0001 0010 0011 0100 0101 0110 0111 1000 1001 1010 1011 1100 1101 1110 1111".split(" ");

/** The address as a string of 32 or 128 binary digits. */
function bitsOf(address: string): string {
  const [head = "", tail = ""] = address.split("::").map((half) => half.split(":").map(groupBits).join(""));
  return isIpv4(address) ? head : head + tail.padStart(128 - head.length, "0");
}

function groupBits(group: string): string {
  if (group === "") return "";
  const nibbles = group.includes(".")
    ? group.split(".").flatMap((octet) => [Math.floor(parseInt(octet, 10) / 16), parseInt(octet, 10) % 16])
    : group
        .padStart(4, "0")
        .slice(-4)
        .split("")
        .map((digit) => parseInt(digit, 16));
  return nibbles.map((nibble) => NIBBLES[nibble] ?? "").join("");
}
