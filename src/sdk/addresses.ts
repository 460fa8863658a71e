// The API server still accepts leading zeros in the addresses of its older fields, and reads them as decimal.
const OCTET = "0*(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])";
const DOTTED = `${OCTET}(\\.${OCTET}){3}`;
const GROUP = "(0*[1-9a-fA-F][0-9a-fA-F]{0,3}|0+)";
const IPV4 = new RegExp(`^${DOTTED}$`);
const FULL_IPV6 = new RegExp(`^(${GROUP}:){6}(${GROUP}:${GROUP}|${DOTTED})$`);
const SHORT_IPV6 = new RegExp(`^(${GROUP}(:${GROUP}){0,6})?::((${GROUP}:){0,6}(${GROUP}|${DOTTED}))?$`);

/** Where IPv4 lies within IPv6: ::ffff:0:0/96. */
const IPV4_PREFIX = "0".repeat(80) + "1".repeat(16);

const NIBBLES = "0000 0001 0010 0011 0100 0101 0110 0111 1000 1001 1010 1011 1100 1101 1110 1111".split(" ");

/** Whether the string is an IPv4 or IPv6 address, with no zone, port or brackets. */
export function isIp(text: string): boolean {
  return IPV4.test(text) || FULL_IPV6.test(text) || (SHORT_IPV6.test(text) && groupCount(text) < 8);
}

/** Whether the string is an address and a prefix length, such as "10.0.0.0/8". Bits past the prefix may be set. */
export function isCidr(text: string): boolean {
  if (!/^[^/]+\/\d+$/.test(text)) return false;
  const [address = "", length = ""] = text.split("/");
  return isIp(address) && Number(length) <= (address.includes(":") ? 128 : 32);
}

/** Undefined if the string is not an address. An IPv4-mapped address, such as ::ffff:10.1.2.3, counts as IPv4. */
export function ipFamily(text: string): "IPv4" | "IPv6" | undefined {
  if (IPV4.test(text)) return "IPv4";
  if (!isIp(text)) return undefined;
  return addressBits(text).startsWith(IPV4_PREFIX) ? "IPv4" : "IPv6";
}

/**
 * Whether an address, or the whole of another block, lies in the block `cidr`. False if either is not valid, or if
 * their families differ: "::/0" holds no IPv4 address.
 */
export function cidrContains(cidr: string, ipOrCidr: string): boolean {
  if (!isCidr(cidr) || !(isIp(ipOrCidr) || isCidr(ipOrCidr))) return false;
  const outer = prefixBits(cidr);
  const inner = prefixBits(ipOrCidr);
  return inner.startsWith(outer) && inner.startsWith(IPV4_PREFIX) === outer.startsWith(IPV4_PREFIX);
}

/** An embedded IPv4 address counts as two groups. */
function groupCount(address: string): number {
  return address.split(":").filter((group) => group !== "").length + (address.includes(".") ? 1 : 0);
}

/** The network prefix of a block, or all of an address, as a string of binary digits in IPv6 form. */
function prefixBits(block: string): string {
  const [address = "", length = "128"] = block.split("/");
  return (address.includes(":") ? "" : IPV4_PREFIX) + addressBits(address).slice(0, parseInt(length, 10));
}

/** The address as a string of 32 or 128 binary digits. */
function addressBits(address: string): string {
  const [head = "", tail = ""] = address.split("::").map((half) => half.split(":").map(groupBits).join(""));
  return address.includes(":") ? head + tail.padStart(128 - head.length, "0") : head;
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
