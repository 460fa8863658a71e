// The helpers are compiled like any policy's code, and must give the same results there.
import { agreed, runPolicies } from "../support/language";
import { AMOUNTS, BLOCKS, DURATIONS, GLOBS, IMAGES, LABELS, PODS, SELECTORS, SHARES } from "./cases";

/** By helper: the type of its inputs `a` and `b`, what to compute from them, and rows of [a, b, ...expected]. */
const HELPERS = {
  image: [
    "a: string",
    "parseImage(a).registry, parseImage(a).repository, parseImage(a).tag, parseImage(a).digest",
    IMAGES.map(([image, ...parts]) => [image, null, ...parts]),
  ],
  glob: ["a: string; b: string", "matchesGlob(a, b)", GLOBS],
  block: ["a: string; b: string", "cidrContains(a, b)", BLOCKS],
  family: [
    "a: string",
    "ipFamily(a)",
    [
      ["::ffff:1.2.3.4", null, "IPv4"],
      ["::1", null, "IPv6"],
      ["1.2", null, undefined],
    ],
  ],
  duration: ["a: string", "milliseconds(a)", DURATIONS.map(([text, expected]) => [text, null, expected])],
  share: [
    "a: string | Integer; b: Integer",
    'resolveIntOrPercent(a, b, "up"), resolveIntOrPercent(a, b, "down")',
    SHARES,
  ],
  amount: [
    "a: Integer",
    "formatUnits(a), formatMilliUnits(a)",
    AMOUNTS.map(([amount, ...texts]) => [amount, null, ...texts]),
  ],
  selector: [
    "a: LabelSelector; b: Record<string, string>",
    "matchesSelector(a, b)",
    SELECTORS.map(([selector, expected]) => [selector, LABELS, expected]),
  ],
  resources: ["a: PodSpec; b: string", "effectiveRequest(a, b), effectiveLimit(a, b)", PODS.map(([, ...row]) => row)],
  lists: [
    "a: PodSpec",
    "...listedContainers({ metadata: {}, spec: a }).map(({ list, container }) => `${list}/${container.name}`)",
    [
      [
        { containers: [{ name: "a" }], ephemeralContainers: [{ name: "b" }] },
        null,
        "containers/a",
        "ephemeralContainers/b",
      ],
    ],
  ],
};

const helpers = Object.entries(HELPERS);

const POLICY = `
import { cidrContains, definePolicy, effectiveLimit, effectiveRequest, formatMilliUnits, formatUnits, ipFamily,
  listedContainers, matchesGlob, matchesSelector, milliseconds, parseImage, resolveIntOrPercent } from "gatewright";
import type { Integer, KubernetesObject, LabelSelector, PodSpec } from "gatewright";
declare module "gatewright" {
  interface Kinds {
    "test.example/Calls": KubernetesObject & { ${helpers.map(([name, [type]]) => `${name}?: { ${type} }[]`).join("; ")} };
  }
}
export default definePolicy({ id: "calls", description: "", match: "test.example/Calls", check(calls, { deny }) {
  ${helpers
    .map(
      ([
        name,
        [type, expressions],
      ]) => `for (const [row, { ${type.includes("b:") ? "a, b" : "a"} }] of (calls.${name} ?? []).entries())
        deny(\`\${row}: \${[${expressions}].map((value) => String(value)).join(" ")}\`);`,
    )
    .join("\n")}
} });`;

let results;
beforeAll(async () => {
  const documents = helpers.map(([name, [, , rows]]) => ({
    apiVersion: "test.example/v1",
    kind: "Calls",
    metadata: { name },
    [name]: rows.map(([a, b]) => ({ a, b })),
  }));
  results = await runPolicies({ "calls.ts": POLICY }, JSON.parse(JSON.stringify(documents)));
});

test("the helpers compile without a warning", () => {
  expect(results.diagnostics).toEqual([]);
});

test.each(helpers.map(([name, [, , rows]], index) => [name, rows, index]))("%s", (_, rows, index) => {
  const expected = rows.map(([, , ...values], row) => `${row}: ${values.map(String).join(" ")}`);
  expect(agreed(results.of("calls"))[index]).toEqual(expected.sort());
});
