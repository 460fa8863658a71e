// The IP addresses of URLs, in the forms that the URL Standard reads and writes. An invalid one is undefined.

function ipv4Number(part: string): number {
  if (/^0x[\da-f]*$/.test(part)) return parseInt(`0${part.slice(2)}`, 16);
  if (/^0[0-7]*$/.test(part)) return parseInt(part, 8);
  return /^[1-9]\d*$/.test(part) ? parseInt(part, 10) : NaN;
}

/** The last of one to four numbers fills all the remaining bytes. */
export function ipv4Host(host: string): string | undefined {
  const numbers = (host.endsWith(".") ? host.slice(0, -1) : host).split(".").map((part) => ipv4Number(part));
  const limit = [4294967296, 16777216, 65536, 256][numbers.length - 1] ?? 0;
  const last = numbers.at(-1) ?? 0;
  const leading = numbers.slice(0, -1);
  if (!(last < limit) || !leading.every((byte) => byte < 256)) return undefined;
  return [24, 16, 8, 0].map((shift, at) => (leading[at] ?? last >>> shift) & 255).join(".");
}

function hexGroup(value: number): string {
  const digits = [12, 8, 4, 0].map((shift) => "0123456789abcdef".charAt((value >> shift) & 15));
  return digits.join("");
}

/** Rewrites the IPv4 address at the end of an IPv6 address as two groups. */
function withoutDots(address: string): string {
  const start = address.lastIndexOf(":") + 1;
  const end = address.slice(start);
  if (!/^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){4}$/.test(`${end}.`)) return address;
  const [a = 0, b = 0, c = 0, d = 0] = end.split(".").map((byte) => parseInt(byte, 10) & 255);
  return `${address.slice(0, start)}${hexGroup(a * 256 + b)}:${hexGroup(c * 256 + d)}`;
}

/** The address is in lower case, and has no brackets. */
export function ipv6Host(address: string): string | undefined {
  const halves = withoutDots(address).split("::");
  const [head = [], tail = []] = halves.map((half) => (half === "" ? [] : half.split(":")));
  const missing = 8 - head.length - tail.length;
  if (halves.length > 2 || (halves.length === 2 ? missing < 1 : missing !== 0)) return undefined;
  const groups = [...head, ...Array.from({ length: missing }, () => "0"), ...tail];
  if (!groups.every((group) => /^[\da-f]{1,4}$/.test(group))) return undefined;

  const full = `:${groups.map((group) => /[1-9a-f].*/.exec(group)?.[0] ?? "0").join(":")}:`;
  const runs = [
    ":0:0:0:0:0:0:0:0:",
    ":0:0:0:0:0:0:0:",
    ":0:0:0:0:0:0:",
    ":0:0:0:0:0:",
    ":0:0:0:0:",
    ":0:0:0:",
    ":0:0:",
  ];
  const longest = runs.find((run) => full.includes(run));
  const short = longest === undefined ? full : full.replace(longest, "::");
  return `[${short.slice(short.startsWith("::") ? 0 : 1, short.endsWith("::") ? short.length : -1)}]`;
}
