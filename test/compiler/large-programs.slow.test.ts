// Large but realistic code and input. These tests time out if the work grows much faster than the size.
import { languageTests } from "../support/language";

const times = (count, part, separator = "\n") =>
  Array.from({ length: count }, (_, index) => part(index)).join(separator);

languageTests(
  [{ s: "name-9999", t: "x".repeat(5_300_000), n: 29, words: ["name-7", "other"], counts: [3, 40] }, {}],
  [
    [
      "a list of 10,000 strings",
      `const names = [${times(10_000, (i) => `"name-${i}"`, ",")}]; deny(\`\${names.includes(s)} \${words.filter((w) => !names.includes(w))}\`);`,
      "true other",
    ],
    [
      "a table of 2,000 entries",
      `const sizes: Record<string, number> = { ${times(2000, (i) => `"name-${i}": ${i}`, ",")} }; deny(\`\${words.map((w) => sizes[w])}\`);`,
      "7,",
    ],
    [
      "a Set and a Map of 600",
      `const all = new Set([${times(600, (i) => i * 2, ",")}]), by = new Map([${times(600, (i) => `[${i}, "v${i}"]`, ",")}]); for (const c of counts) if (all.has(c)) deny(\`\${by.get(c)}\`);`,
      "v40",
    ],
    ["a string of 5 MB", "deny(`${t.startsWith('xx')} ${t.endsWith('y')}`);", "true false"],
    [
      "40 conditional additions to a string",
      `for (const c of counts) { let text = ""; ${times(40, (i) => `if (c > ${i}) text += "x";`)} deny(\`\${text.length}\`); }`,
      ["3", "40"],
    ],
    [
      "40 conditional additions to a sum",
      `let total = 0; for (const c of counts) { ${times(40, (i) => `if (c > ${i}) total += 1;`)} } deny(\`\${total}\`);`,
      "43",
    ],
    [
      "40 conditional additions to a list",
      `const all: number[] = []; for (const c of counts) { ${times(40, (i) => `if (c === ${i + 1}) all.push(${i});`)} } deny(all.join());`,
      "2,39",
    ],
    [
      "40 early returns",
      `const f = (c: number) => { ${times(40, (i) => `if (c === ${i} || c < -${i + 1}) return "r${i}";`)} return "none"; }; deny(counts.map(f).join());`,
      "r3,none",
    ],
    [
      "40 tests in a predicate",
      `const ok = (c: number) => { ${times(40, (i) => `if (c % 41 === ${i}) return c > ${i % 3};`)} return false; }; deny(counts.map(ok).join());`,
      "true,false",
    ],
    ["a switch of 60 cases", `switch (n) { ${times(60, (i) => `case ${i}: deny("c${i}"); break;`)} }`, "c29"],
    [
      "helpers that are 12 deep",
      `function f0(c: number) { return c > 5 ? 1 : 0; } ${times(12, (i) => `function f${i + 1}(c: number) { return c > ${i} ? f${i}(c) + 1 : 0; }`)} deny(counts.map(f12).join());`,
      "0,13",
    ],
  ],
);
