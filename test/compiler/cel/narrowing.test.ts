// In CEL, a value whose narrowed type does not hold is an error. So none may be computed where JavaScript would not.
import { languageTests } from "../../support/language";

const [SIZED, TAGGED, ON] = [
  { name: "a", size: 2 },
  { name: "b", tags: ["X"] },
  { name: "c", on: true },
];

const found = (body, fallback = '"none"') =>
  `const find = () => { for (const [i, item] of items.entries()) { ${body} } return ${fallback}; }; deny(\`\${find()}\`);`;

languageTests(
  [[TAGGED, SIZED, ON], [ON, TAGGED], [SIZED, ON, SIZED, TAGGED], [SIZED, SIZED, TAGGED], []].map((items) => ({
    items,
  })),
  [
    ["a return after a break", found("if (item.on) break; if (item.tags) return item.tags.join().toLowerCase();"), "x"],
    ["a break after a return", found("if (item.tags) return item.tags.join(); if (item.on) break;"), "X"],
    ["a return that uses the index", found("if (item.on) break; if (item.size) return item.size + i;"), "3"],
    [
      "a return from an inner loop",
      found(
        "if (item.on) break; for (const other of items) { if (other.on) break; if (other.size) return other.size + 1; }",
      ),
      "3",
    ],
    [
      "a variable that one of two exits sets",
      `let text = "";
      outer: for (const _ of [1, ...counts]) for (const item of items) {
        if (item.on) continue outer;
        if (item.tags) { text = item.tags.join(); break; }
      }
      deny(text);`,
      "X",
    ],
    [
      "an exit that depends on a sum of narrowed values",
      `let total = 0;
      for (const item of items) { if (item.size === undefined || total > 2) break; total += item.size; }
      deny(\`\${total}\`);`,
      "0",
    ],
    [
      "a denial that depends on a sum of narrowed values",
      `let total = 0;
      for (const item of items) { deny(\`\${total}\`); if (total > 2 || item.size === undefined) break; total += item.size; }`,
      "0",
    ],
    [
      "a return that depends on a list of narrowed values",
      `const seen: string[] = [];
      const find = () => {
        for (const item of items) { if (seen.length > 1) return seen.join(); if (!item.tags) break; seen.push(item.tags.join()); }
        return "none";
      };
      deny(find());`,
      "none",
    ],
  ],
);
