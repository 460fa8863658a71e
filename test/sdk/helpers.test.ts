import { BlockList, isIP } from "node:net";
import fc from "fast-check";
import * as sdk from "gatewright";
import { parseGoDuration } from "../../src/apiserver/cel/syntax/time";
import { globsToPattern } from "../../src/model/scope-terms";
import { AMOUNTS, BLOCKS, DURATIONS, GLOBS, IMAGES, LABELS, SELECTORS, SHARES } from "./cases";

const stringFrom = (pieces, maxLength) => fc.string({ unit: fc.constantFrom(...pieces), maxLength });

test.each(IMAGES)("parseImage(%j)", (image, registry, repository, tag, digest) => {
  expect(sdk.parseImage(image)).toEqual({ registry, repository, tag, digest });
});

describe("matchesGlob", () => {
  test.each(GLOBS)("%j on %j is %j", (glob, text, expected) => {
    expect(sdk.matchesGlob(glob, text)).toBe(expected);
  });

  test("means what a glob in the configuration means", () => {
    const property = fc.property(stringFrom("a.**", 5), stringFrom("ab.", 5), (glob, text) => {
      expect(sdk.matchesGlob(glob, text)).toBe(new RegExp(globsToPattern([glob])).test(text));
    });
    fc.assert(property, { numRuns: 300 });
  });
});

describe("matchesSelector", () => {
  test.each(SELECTORS)("%j is %j", (selector, expected) => {
    expect(sdk.matchesSelector(selector, LABELS)).toBe(expected);
  });

  test("absent labels are treated as empty", () => {
    const results = SELECTORS.map(([selector]) => sdk.matchesSelector(selector, undefined));
    expect(results).toEqual(SELECTORS.map(([selector]) => sdk.matchesSelector(selector, {})));
  });
});

describe("addresses", () => {
  test.each(BLOCKS)("%j holds %j: %j", (cidr, inner, expected) => {
    expect(sdk.cidrContains(cidr, inner)).toBe(expected);
  });

  test.each([
    ["10.1.2.3", "IPv4"],
    ["::ffff:a01:203", "IPv4"],
    ["::10.1.2.3", "IPv6"],
    ["::ffff:0:a01:203", "IPv6"],
    ["10.1.2", undefined],
    ["10.0.0.0/8", undefined],
  ])("the family of %j is %j", (text, family) => {
    expect(sdk.ipFamily(text)).toBe(family);
  });

  test("isIp agrees with Node", () => {
    const groups = fc.array(fc.constantFrom("", "1", "ab", "ffff", "fffff", "1.2.3.4"), { maxLength: 9, size: "max" });
    const property = fc.property(groups, (parts) => {
      expect(sdk.isIp(parts.join(":"))).toBe(isIP(parts.join(":")) !== 0);
    });
    fc.assert(property, { numRuns: 1000 });
  });

  test.each([
    ["ipv4", 4, 8, (parts) => parts.join(".")],
    ["ipv6", 8, 16, (parts) => parts.map((part) => part.toString(16)).join(":")],
  ])("cidrContains agrees with Node on %s addresses that differ in one bit", (family, count, width, print) => {
    const parts = fc.array(fc.integer({ min: 1, max: 2 ** width - 1 }), { minLength: count, maxLength: count });
    const property = fc.property(parts, fc.nat(count * width), fc.nat(count * width - 1), (base, length, bit) => {
      const other = print(base.with(Math.floor(bit / width), base[Math.floor(bit / width)] ^ (1 << (bit % width))));
      const list = new BlockList();
      list.addSubnet(print(base), length, family);
      expect(sdk.cidrContains(`${print(base)}/${length}`, other)).toBe(list.check(other, family));
    });
    fc.assert(property);
  });
});

describe("milliseconds", () => {
  test.each([...DURATIONS, [undefined, undefined]])("%j is %j", (duration, expected) => {
    expect(sdk.milliseconds(duration)).toBe(expected);
  });

  test("agrees with exact arithmetic", () => {
    const unit = fc.constantFrom("ns", "us", "ms", "s", "m", "h");
    const term = fc.tuple(stringFrom("0019", 8), fc.constantFrom("", "."), stringFrom("0059", 12), unit);
    const property = fc.property(fc.array(term, { maxLength: 3 }), (terms) => {
      const duration = terms.flat().join("");
      const nanoseconds = parseGoDuration(duration);
      const exact = nanoseconds === undefined ? undefined : Number((nanoseconds + 999_999n) / 1_000_000n);
      expect(sdk.milliseconds(duration)).toBe(exact);
    });
    fc.assert(property, { numRuns: 1000 });
  });
});

test.each([...SHARES, [undefined, 10, undefined, undefined]])(
  "%j of %d is %j up and %j down",
  (value, total, up, down) => {
    expect(["up", "down"].map((rounding) => sdk.resolveIntOrPercent(value, total, rounding))).toEqual([up, down]);
  },
);

describe("formatting a quantity", () => {
  test.each(AMOUNTS)("%d is %j, or in thousandths %j", (amount, whole, thousandths) => {
    expect([sdk.formatUnits(amount), sdk.formatMilliUnits(amount)]).toEqual([whole, thousandths]);
  });

  test("round-trips through units and milliUnits", () => {
    const property = fc.property(fc.nat(8000), fc.constantFrom(2, 10), fc.nat(12), (digits, base, power) => {
      const amount = digits * base ** (base === 2 ? power * 3 : power);
      expect(sdk.units(sdk.formatUnits(amount))).toBe(amount);
      expect(sdk.milliUnits(sdk.formatMilliUnits(amount))).toBe(amount);
    });
    fc.assert(property);
  });
});
