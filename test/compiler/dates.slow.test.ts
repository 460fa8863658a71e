import { languageTests } from "../support/language";

const says = (expression, expected) => [expression, `deny(\`\${${expression}}\`);`, expected];

const TEXTS = [
  ...["2024", "2024-02", "2023-02-30", "2024-02-29T24:00Z", "1969-12-31t23:59:59.9999z", "-000001-01-01T00:00-0130"],
  ...["+275760-09-13T00:00:00.001Z", "2024-13-01", "2024-01-01T10:60Z", "next week", ""],
];

languageTests(
  [
    { s: "2024-02-29T23:30:15.25-01:00", t: "2024-03-04", n: 14, x: -1.5, words: TEXTS },
    { s: "soon", t: "1900-03-01", n: -1, x: 1e16 },
    { s: "March 4, 2024", t: "2024-03-04T10:00" },
  ],
  [
    says(
      "words.map((word) => Date.parse(word))",
      "1704067200000,1706745600000,1677715200000,1709251200000,-1,-62198749800000,NaN,NaN,NaN,NaN,NaN",
    ),
    [
      "the getters, printing and conversions",
      "const d = new Date(s); deny([d.getUTCFullYear(), d.getUTCMonth(), d.getUTCDate(), d.getUTCDay(), d.getUTCHours(), d.getUTCMinutes(), d.getUTCSeconds(), d.getUTCMilliseconds(), d.toUTCString(), d.toJSON(), d < new Date(t), +new Date(t) - d.valueOf(), +new Date(x), isNaN(+d), d instanceof Date].join('|'));",
      "2024|2|1|5|0|30|15|250|Fri, 01 Mar 2024 00:30:15 GMT|2024-03-01T00:30:15.250Z|true|257384750|-1|false|true",
    ],
    [
      "a setter changes its own Date and no copy",
      "const d = new Date(s), copy = new Date(d), alias = d; d.setUTCMonth(n, 31); d.setUTCHours(-1, x); copy.setUTCFullYear(n); deny([alias.toJSON(), copy.toJSON(), Date.UTC(99, n)].join());",
      "2025-03-30T22:59:15.250Z,0014-03-01T00:30:15.250Z,951868800000",
    ],
    [
      "a loop over days",
      "const days: number[] = []; for (const d = new Date(s); d < new Date(t); d.setUTCDate(d.getUTCDate() + 1)) days.push(d.getUTCDay()); deny(days.join());",
      "5,6,0",
    ],
    [
      "sorting dates",
      "deny(words.slice(0, 4).map((word) => new Date(word)).sort((a, b) => b.getTime() - a.getTime()).map((d) => d.getUTCMonth()).join());",
      "2,1,0,2",
    ],
    [
      "an invalid date cannot be printed",
      "try { deny(new Date(NaN * n).toISOString()); } catch { deny('caught'); }",
      "caught",
    ],
    [
      "a time without a zone, which no catch excuses",
      "try {\ndeny(`${Date.parse(t + 'T10:00')}`); } catch { deny('caught'); }",
      "fails at 2",
    ],
  ],
);
