// The tests for IP addresses of `node:net`.

export function isIPv4(address: string): boolean {
  return /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){4}$/.test(`${address}.`);
}

export function isIPv6(address: string | undefined): boolean {
  const bare = (address ?? "").replace(/%[\dA-Za-z.:-]+$/, "");
  const start = bare.lastIndexOf(":") + 1;
  // An IPv4 address at the end stands for two groups.
  const halves = (isIPv4(bare.slice(start)) ? `${bare.slice(0, start)}0:0` : bare).split("::");
  const groups = halves.flatMap((half) => (half === "" ? [] : half.split(":")));
  const isComplete = halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  return isComplete && groups.every((group) => /^[\dA-Fa-f]{1,4}$/.test(group));
}

export function isIP(address: string): number {
  return isIPv4(address) ? 4 : isIPv6(address) ? 6 : 0;
}

export default { isIP, isIPv4, isIPv6 };
