// The Rego must grow no faster than its source.
import { regoOf } from "../golden/programs";
import { samplePolicy, withCompiled } from "../support/language";

const times = (count, part) => Array.from({ length: count }, (_, index) => part(index)).join("\n");

const PROGRAMS = {
  // The front end runs every call, so its time doubles with each helper, and this chain must stay short.
  "helpers that each call the one before twice": (size) => `
    const f0 = (a: string, b: string): boolean => a.startsWith(b);
    ${times(size / 4, (i) => `const f${i + 1} = (a: string, b: string): boolean => f${i}(a, b) || f${i}(b, a + "${i}");`)}
    if (f${size / 4}(s, t)) deny(s);`,
  "the cases of a switch in a predicate": (size) => `
    const fits = (item: Item) => { switch (item.name) { ${times(size, (i) => `case "c${i}": return (item.size ?? 0) > ${i};`)} default: return false; } };
    if (!items.every(fits)) deny(s);`,
  "early returns": (size) => `
    const rank = (c: number) => { ${times(size, (i) => `if (c === ${i} || c < -${i + 1}) return "r${i}";`)} return "none"; };
    for (const c of counts) deny(rank(c));`,
  "conditional additions to a string": (size) => `
    for (const c of counts) { let text = ""; ${times(size, (i) => `if (c > ${i}) text += "x";`)} deny(text); }`,
  "nested conditionals": (size) => `
    for (const c of counts) deny(${times(size, (i) => `c > ${i} ? (`)} "deep" ${times(size, (i) => `) : s + "${i}"`)});`,
  "denials that share a value": (size) => `
    for (const item of items) {
      const tags = (item.tags ?? []).filter((tag) => tag.startsWith(s) && !words.includes(tag));
      ${times(size, (i) => `if (tags.length > ${i}) deny("d${i}");`)}
    }`,
};

const [SMALL, LARGE] = [8, 32];
let bytes;

beforeAll(async () => {
  const files = Object.values(PROGRAMS).flatMap((program, at) =>
    [SMALL, LARGE].map((size) => [`p-${at}-${size}.ts`, samplePolicy(`p-${at}-${size}`, program(size))]),
  );
  bytes = await withCompiled(Object.fromEntries(files), ({ policies }) =>
    Object.fromEntries(
      policies.map((policy) => [policy.id, regoOf({ policy, enforcement: "deny", params: {} }).length]),
    ),
  );
});

test.each(Object.keys(PROGRAMS).map((title, at) => [title, at]))("%s", (_, at) => {
  // The margin is for numbers with more digits.
  expect(bytes[`p-${at}-${LARGE}`]).toBeLessThan(1.1 * (LARGE / SMALL) * bytes[`p-${at}-${SMALL}`]);
});
