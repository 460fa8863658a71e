// What the front end recognizes as it runs a policy. Each group has near misses, for which it must do the general thing.
import { optimize } from "../../src/compiler/optimize";
import { printProgram } from "../../src/model/ir/printer";
import { agreed, runPolicies, sample, samplePolicy } from "../support/language";

/** A loop with a step has one failure of its own, for too many iterations. */
const canFail = ({ effects, limits }) => effects.filter(({ kind }) => kind === "fail").length > limits.length;
const prints = (pattern) => (program) => pattern.test(printProgram(program));
const names = (sorted) => `deny(${sorted}.map(({ name }) => name).join());`;

const GROUPS = {
  "an index that is in bounds cannot fail": {
    isGeneral: canFail,
    recognized: [
      "for (let i = 1; i < words.length; i++) deny(words[i - 1].trim() + words[i].trim());",
      "for (let i = 0; i < words.length - 1; i += 2) deny(words[i + 1].trim());",
      "for (let i = words.length - 1; i >= 0; i--) deny(words[i].trim());",
      "for (let i = 0; i < words.length; i++) for (let j = i + 1; j < words.length; j++) deny(words[j].trim() + i);",
      "words.forEach((word, i) => { if (i !== 0) deny(words[i - 1].trim() + word); });",
      "if (words.length > 0) deny(words[words.length - 1].trim());",
      "if (n >= 0 && n < words.length) deny(words[n].trim());",
      "const parts = s.split('-'); if (parts.length === 2) deny(parts[1].trim());",
    ],
    missed: [
      "for (let i = 0; i < words.length; i++) deny(words[i - 1].trim());",
      "for (let i = 0; i <= words.length; i++) deny(words[i].trim());",
      "for (let i = 0; i < words.length; i += 2) deny(words[i + 1].trim());",
      "for (let i = 0; i < counts.length; i++) deny(words[i].trim());",
      "if (n !== 0 && n < words.length) deny(words[n].trim());",
      "if (x >= 0 && x < words.length) deny(words[x].trim());",
      "if (words.length > 0 || n > 0) deny(words[0].trim());",
      "const sizes = items.map(({ size }) => size); if (sizes.length > 0) deny(sizes[0]!.toFixed(1));",
    ],
  },
  "an item is known to have passed its list's filter": {
    isGeneral: canFail,
    recognized: [
      "deny(items.filter((item) => item.tags).map((item) => item.tags!.length).join());",
      "const tagged = items.filter((item) => item.tags); for (const item of tagged.filter(({ on }) => !on)) deny(item.tags!.join());",
      names("items.filter((item) => item.tags).toSorted((a, b) => a.tags!.length - b.tags!.length)"),
      "deny(items.filter((item) => item.tags).toReversed().slice(1).map((item) => item.tags!.length).join());",
    ],
    missed: [
      "deny(items.filter((item) => item.tags || item.on).map((item) => item.tags!.length).join());",
      "deny(items.filter((item, i) => i > 0 || item.tags).map((item) => item.tags!.length).join());",
      "deny([...items.filter((item) => item.tags), ...items].map((item) => item.tags!.length).join());",
      "deny(items.filter((item) => item.tags).map((item) => items[item.name.length] ?? item).map((item) => item.tags!.length).join());",
    ],
  },
  "a comparator of keys needs no ranking": {
    isGeneral: prints(/length\(\[j for/),
    recognized: [
      names("items.toSorted((a, b) => (a.size ?? 0) - (b.size ?? 0) || b.name.length - a.name.length)"),
      names(
        "items.toSorted((a, b) => Number(!a.on) - Number(!b.on) || (a.name < b.name ? -1 : a.name > b.name ? 1 : 0))",
      ),
      "deny(counts.toSorted((a, b) => { if (a % 2 !== b % 2) return (a % 2) - (b % 2); return b - a; }).join());",
      "deny(counts.toSorted((a, b) => a - b).join());",
      "deny([3, 10, 4, 1].toSorted((a, b) => (a % 2) - (b % 2) || b - a).join());",
    ],
    missed: [
      names("items.toSorted((a, b) => a.name.length - b.name.length || a.name.localeCompare(b.name))"),
      names("items.toSorted((a, b) => (a.name < b.name ? 1 : a.name > b.name ? -1 : 0))"),
      names("items.toSorted((a, b) => a.tags!.length - b.tags!.length)"),
      names("items.toSorted((a, b) => a.name.length - b.name.length || a.tags!.length - b.tags!.length)"),
    ],
  },
  "replacing a prefix or a suffix needs no pattern": {
    isGeneral: prints(/submatches/),
    recognized: ["deny(s.replace(/^v/, ''));", "deny(s.replaceAll(/\\.git$/g, '!'));", "deny(s.replace(/😀$/u, ''));"],
    missed: [
      "deny(s.replace(/^v/i, ''));",
      "deny(s.replace(/^v+/, ''));",
      "deny(s.replace(/^v|t$/, ''));",
      "deny(s.replace(/v\\$/, ''));",
      "deny(s.replace(/^v$/, ''));",
      "deny(s.replace(/^v/, '$&$&'));",
    ],
  },
};

const DOCUMENTS = [
  {},
  { s: "vv-1.git", n: -1, x: 0.5, words: ["a"], counts: [3, 10], items: [{ name: "only" }] },
  {
    s: "V😀",
    n: 1,
    words: ["a", "b", "c"],
    items: [
      { name: "b", on: true },
      { name: "aa", tags: ["x"] },
    ],
  },
  {
    s: "v",
    words: ["a", "b"],
    counts: [4, 1, 10, 3, 1],
    items: [
      { name: "c", size: 2, tags: ["x", "y"] },
      { name: "bb", size: 2, tags: [], on: true },
      { name: "a", size: 2, tags: ["x"] },
      { name: "d", size: -1, tags: [] },
    ],
  },
].map(sample);

const cases = Object.entries(GROUPS)
  .flatMap(([title, { isGeneral, ...kinds }]) =>
    Object.entries(kinds).flatMap(([kind, bodies]) => bodies.map((body) => ({ title, isGeneral, kind, body }))),
  )
  .map((one, at) => ({ ...one, id: `case-${at}` }));

let results;

beforeAll(async () => {
  const files = cases.map(({ id, body }) => [`${id}.ts`, samplePolicy(id, body)]);
  results = await runPolicies(Object.fromEntries(files), DOCUMENTS);
});

for (const { title, isGeneral, kind, body, id } of cases) {
  test(`${title}, ${kind}: ${body}`, () => {
    agreed(results.of(id));
    const [program] = optimize(results.policies.find((policy) => policy.id === id)).programs;
    expect(isGeneral(program) ? "missed" : "recognized").toBe(kind);
  });
}
