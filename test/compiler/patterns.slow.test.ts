// Node supplies the expected value of every case, on each of the strings.
import { agreed, languageTests, runPolicies, sample, samplePolicy } from "../support/language";

/** Every way to use a pattern, printed. */
const uses = (pattern, flags) => `
  const one = ${pattern(flags)};
  const all = ${pattern(`"g" + ${flags}`)};
  const row = (items: (string | undefined)[]): string => items.map((item) => item ?? "~").join("|");
  deny("test " + one.test(s));
  deny("exec " + row(one.exec(s) ?? []) + " " + s.search(one));
  deny("all " + [...s.matchAll(all)].map((match) => row(match) + match.index).join());
  deny("replace " + s.replace(all, "<$1$&>"));
  deny("split " + row(s.split(one)));`;

const TEXTS = ["", "kube-dns aB1, 'x' \"y'\" 1234567", "a=1\nbb=2\n\nthe the é", 'a=1\r\nbb=\u2028-Xmx1 ab\\"c" aab'];

const CONSTANTS = [
  /^(?!kube-)(?=.*\d)\w+/,
  /(?<=^|\s)-?(\w)(?!b)/,
  /(?<!\\)"|(?<=(\w)(\w+))=/,
  /^(\w+)=(.*)$/m,
  /(["'])(.*?)\1|\b(\w+) \3\b/i,
  /\B(?=(\d{3})+(?!\d))|a*/,
  /(?:(a)|(b*))+?(\d*)?[ =]/,
  /\p{Lu}|(\P{ASCII})/u,
];

/** [source, flags]. The last ones are not valid. */
const AT_RUN_TIME = [
  ...CONSTANTS.slice(0, -1).map(({ source, flags }) => [source, flags]),
  [String.raw`\b(?:DNS|[A-B]+|É)(?:\s|$)`, "i"],
  [String.raw`[^\W\d-]{2,}?\x3d|[\s\S]\u00e9|]|{a|\-|[]|a{1001}`, ""],
  ["", ""],
  ...["(", "a)", "[a", "a**", "[z-a]", "a{2,1}", "\\", "(?i)a", "(?<=a)+", "(?<n>a)(?<n>b)"].map((one) => [one, ""]),
];

describe("every method agrees with Node", () => {
  let results;
  const documents = AT_RUN_TIME.flatMap(([t, maybe], at) =>
    TEXTS.slice(at < CONSTANTS.length + 2 ? 0 : -1).map((s) => sample({ s, t, maybe })),
  );
  beforeAll(async () => {
    const constants = CONSTANTS.map(({ source, flags }, at) => [
      `constant-${at}.ts`,
      samplePolicy(
        `constant-${at}`,
        uses((given) => `new RegExp(${JSON.stringify(source)}, ${given})`, `"${flags}"`),
      ),
    ]);
    const flags = `(maybe === "i" ? "i" : maybe === "m" ? "m" : "")`;
    const dynamic = samplePolicy(
      "dynamic",
      uses((given) => `new RegExp(t, ${given})`, flags),
    );
    results = {
      constant: await runPolicies(
        Object.fromEntries(constants),
        TEXTS.map((s) => sample({ s })),
      ),
      dynamic: await runPolicies({ "dynamic.ts": dynamic }, documents),
    };
  }, 60_000);

  test.each(CONSTANTS.map((pattern, at) => [pattern, at]))("%s", (_, at) => {
    expect(agreed(results.constant.of(`constant-${at}`)).flat()).toContain("test true");
  });

  test("for a run-time pattern, which throws if it is not valid", () => {
    const failures = agreed(results.dynamic.of("dynamic")).filter(([first]) => first.startsWith("policy failed"));
    expect(failures).toHaveLength(10);
  });
});

describe("patterns", () => {
  const documents = [
    { s: "a=1, bb=22", t: "b*=*", words: ["bb", "a.", "1"], maybe: String.raw`(?<key>\w+)=(?<none>x)?` },
    { s: "b=,a=3", t: "*/\n", words: ["a"], maybe: "(=)" },
    { s: "", t: "", words: [] },
  ];
  const outside = `
    const PAIR = /(\\w+)=(\\d*)/g;
    const nextKey = (text: string): string | undefined => PAIR.exec(text)?.[1];
    const escape = (text: string): string => text.replace(/[.*+?^\${}()|[\\]\\\\]/g, "\\\\$&");
    const WORDS = [${Array.from({ length: 20 }, (_, at) => `"=${at + 10}${at === 0 ? "." : ""}"`).join()}].map((word) => new RegExp(escape(word) + "$"));`;
  languageTests(
    documents,
    [
      [
        "a negative assertion does not match inside a character",
        "const text = `a😀${words[0]}`; deny(`${/\\B(?<!\\w)/u.test(text)} ${text.replace(/\\B/gu, '-')} ${text.search(new RegExp(`(?<![^${t}])(?!^)`, 'u'))} ${[...text.matchAll(/(?![^])/gu)].length}`);",
        "false a😀b-b 4 1",
      ],
      [
        "more patterns than OPA's Wasm would cache",
        "const all = Array.from({ length: 150 }, (_, i) => `^${i}x${s.length}?$`); deny(`${all.filter((one, i) => matchesPattern(one, `${i}x${s.length}`) && !matchesPattern(one, '-')).length}`);",
        "150",
      ],
      ["a glob", "deny(`${new RegExp(`^a.*${escape(t).replaceAll('\\\\*', '.*')}$`).test(s)}`);", "true"],
      [
        "escaped words between lookarounds",
        "deny(s.replace(new RegExp(`(?<!\\\\w)(${words.map(escape).join('|')})(?!\\\\w)`, 'g'), (_, word: string, at: number) => `<${word}${at}>`));",
        "a=<12>, <bb5>=22",
      ],
      [
        "the names of a run-time pattern's groups",
        "const pair = new RegExp(maybe ?? ''); const groups = pair.exec(s)?.groups; deny(`${groups?.key} ${groups?.none} ${s.replace(pair, '$<key>$<other>$2$3')}`);",
        "a undefined a$31, bb=22",
      ],
      ["a string where a pattern is expected", "deny(`${s.search(t)} ${s.match(words[1] ?? '')?.[0]}`);", "0 a="],
      [
        "run-time patterns in a list",
        "const all = words.map((word) => new RegExp(word, 'g')); for (const one of all) deny(`${one} ${one.test(s)} ${one.lastIndex} ${one.test(s)}`);",
        ["/bb/g true 7 false", "/a./g true 2 false", "/1/g true 3 false"],
      ],
      [
        "the source of a run-time pattern",
        "deny(new RegExp(`a${t}`).source + new RegExp(s).source);",
        "ab*=*a=1, bb=22",
      ],
      [
        "catching an invalid pattern",
        "try { new RegExp(`${t}*`); deny('valid'); } catch { deny('invalid'); }",
        "invalid",
      ],
      ["syntax that cannot be translated", "try {\nnew RegExp(`${t}\\\\cJ`); } catch {} deny('passed');", "fails at 2"],
      ["patterns that a module builds", "deny(`${WORDS.findIndex((word) => word.test(s))}`);", "12"],
      ["a constant that was escaped", "deny(`${WORDS[0]}`);", "/=10\\.$/"],
      [
        "a loop of exec",
        "const pair = /\\b(?<key>\\w+)=/g; let match; while ((match = pair.exec(s))) deny(`${match.groups?.key} ${match.index} ${pair.lastIndex}`);",
        ["a 0 2", "bb 5 8"],
      ],
      [
        "a match that a loop carries",
        "PAIR.lastIndex = 1; for (let match = PAIR.exec(s); match; match = PAIR.exec(s)) deny(`${match[2]} ${match.index} ${match.input}`);",
        "22 5 a=1, bb=22",
      ],
      [
        "a sticky tokenizer",
        "const token = /\\s*(?:(\\w+)|[=,])/y; const found: string[] = []; while (token.lastIndex < s.length) found.push(token.exec(s)![1] ?? '_'); deny(`<${found.join('')}>`);",
        "<a_1_bb_22>",
      ],
      [
        "a sticky pattern in other methods",
        "const word = /\\w/y; word.lastIndex = 5; deny(`${s.replace(word, '[$`]')} ${word.lastIndex} ${s.match(/[a=]/gy)} ${s.search(/=/y)}`);",
        "a=1, [a=1, ]b=22 6 a,= -1",
      ],
      ["a module's pattern starts each request afresh", "deny(`${nextKey(s)}`);", "a"],
      [
        "a module's pattern keeps its place in a request",
        "deny(`${nextKey(s)} ${[...s.matchAll(PAIR)].length} ${nextKey(s)} ${nextKey(s)} ${nextKey(s)}`);",
        "a 1 bb undefined a",
      ],
      [
        "matches in a list",
        "deny(s.split(',').map((part) => /(?<key>\\w+)=/.exec(part)).filter((match) => match !== null).map(({ groups, index }) => `${groups?.key}${index}`).join() + '.');",
        "a0,bb1.",
      ],
    ],
    outside,
  );
});
