import { isIP, SocketAddress } from "node:net";

export interface Address {
  readonly width: 32 | 128;
  readonly bits: bigint;
}

export interface Prefix extends Address {
  readonly length: number;
}

/** Parses an IP address. It may have no zone, and no leading zeros in a decimal part. */
export function parseAddress(text: string): Address | undefined {
  const family = text.includes("%") ? 0 : isIP(text);
  if (family === 0) return undefined;
  if (family === 4) return { width: 32, bits: BigInt(`0x${hexOfDotted(text)}`) };
  const digitsOf = (half: string): string =>
    half.replace(/[^:]+:?/g, (group) =>
      group.includes(".") ? hexOfDotted(group) : group.replace(":", "").padStart(4, "0"),
    );
  const [head = "", tail = ""] = text.split("::").map(digitsOf);
  return { width: 128, bits: BigInt(`0x${head.padEnd(32 - tail.length, "0")}${tail}`) };
}

function hexOfDotted(text: string): string {
  return Buffer.from(text.split(".").map(Number)).toString("hex");
}

export function parsePrefix(text: string): Prefix | undefined {
  const [, written = "", length] = /^(.*)\/(0|[1-9]\d*)$/.exec(text) ?? [];
  const address = parseAddress(written);
  return address && Number(length) <= address.width ? { ...address, length: Number(length) } : undefined;
}

/** Prints an address in its canonical form. */
export function addressText({ width, bits }: Address): string {
  const hex = bits.toString(16).padStart(width / 4, "0");
  if (width === 32) return Buffer.from(hex, "hex").join(".");
  return new SocketAddress({ address: hex.replace(/.{4}(?!$)/g, "$&:"), family: "ipv6" }).address;
}

/** Clears the host bits of a prefix. */
export function masked(prefix: Prefix): Prefix {
  const hostBits = BigInt(prefix.width - prefix.length);
  return { ...prefix, bits: (prefix.bits >> hostBits) << hostBits };
}

export function contains(prefix: Prefix, address: Address): boolean {
  return prefix.width === address.width && masked(prefix).bits === masked({ ...address, length: prefix.length }).bits;
}
