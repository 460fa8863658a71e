import { conftestModules } from "../../../src/targets/conftest";
import { admissionOf } from "../../../src/targets/vap";
import { samplePolicy, withCompiled } from "../../support/language";

const times = (count, part) => Array.from({ length: count }, (_, index) => part(index)).join("\n");

/** Each helper calls the one before twice, with different arguments. */
const diamond = (depth) =>
  `const f0 = (a: string, b: string): boolean => a.startsWith(b);
  ${times(depth, (i) => `const f${i + 1} = (a: string, b: string): boolean => f${i}(a, b) || f${i}(b, a + "${i}");`)}`;

const instanceOf = (body, outside) =>
  withCompiled({ "p.ts": samplePolicy("p", body, outside) }, ({ policies: [policy] }) => ({
    policy,
    enforcement: "deny",
    params: {},
  }));

const cpuSeconds = (since) => Object.values(process.cpuUsage(since)).reduce((sum, part) => sum + part) / 1e6;

test.each([
  ["in a loop", "for (const item of items) if (f30(item.name, s)) deny(item.name);"],
  ["outside a loop", "if (f30(s, t)) deny(s);"],
])("helpers that would be written out 2^30 times %s are left to Rego, in seconds", async (_, body) => {
  const start = process.cpuUsage();
  const instance = await instanceOf(body, diamond(30));
  expect(admissionOf(instance)).toEqual({ obstacle: expect.stringContaining("CEL has no functions") });
  expect([...conftestModules([instance]).values()].join().length).toBeLessThan(50_000);
  expect(cpuSeconds(start)).toBeLessThan(20);
});

test.each([
  ["denials", (count) => times(count, (i) => `for (const item of items) if (item.size === ${i}) deny("size ${i}");`)],
  [
    "values that are each used twice",
    (count) =>
      `for (const v0 of words) { ${times(count, (i) => `const v${i + 1} = v${i}.trim() + v${i}.toLowerCase();`)} deny(v${count}); }`,
  ],
])("twice as many %s give at most twice the CEL", async (_, body) => {
  const lengths = [];
  for (const count of [15, 30]) {
    const { policy } = admissionOf(await instanceOf(body(count)));
    lengths.push(JSON.stringify(policy.spec.variables).replace(/\\n */g, "").length);
  }
  expect(lengths[1]).toBeLessThan(2.2 * lengths[0]);
});
