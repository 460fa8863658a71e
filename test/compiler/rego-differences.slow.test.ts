// Known differences between JavaScript and Rego, in OPA's Go interpreter or in Wasm. Each value comes from the input,
// so that the engines compute it and constant folding does not.
import { regoComplaints } from "../../scripts/lint-rego/linters";
import { RUNTIME } from "../../src/compiler/rego/library";
import { folderWith } from "../support/folders";
import { agreed, languageTests, runPolicies, sample, samplePolicy } from "../support/language";

const says = (expression, expected) => [expression, `deny(\`\${${expression}}\`);`, expected];

describe("numbers", () => {
  languageTests(
    [
      {
        n: 1,
        k: 0,
        x: -0.5,
        counts: [2147483648, -2147483648, 9007199254740991, -7],
        words: ["10.0", "", " 1", "0x10", "007", ".5", "5.", "+1", "1e3", "1.0", "1e21", "1e-7", "1e999", "1_0"],
      },
    ],
    [
      says("[Number(words[0]) === n, parseFloat(words[0]) === 10, Number(words[9]) === n]", "false,true,true"),
      says(
        "[Math.floor(x), Math.ceil(x), Math.floor(counts[3] / 2), Math.ceil(counts[3] / 2), Math.trunc(x * 3)]",
        "-1,0,-4,-3,-1",
      ),
      says("[Math.round(x * 5), Math.round(x), Math.round(-x)]", "-2,0,1"),
      says("counts", "2147483648,-2147483648,9007199254740991,-7"),
      says(
        "[counts[2] - n, counts[0] * 1000, counts[2] % 1000, counts[1] * k]",
        "9007199254740990,2147483648000,991,0",
      ),
      says("[(n / 3) * 3 === 1, n / 3 < 0.34, n / 3, n / 10 === 0.1]", "true,true,0.3333333333333333,true"),
      says("[Math.round(x * 1000), Math.ceil((n * 1001) / 1000), x < -0.25]", "-500,2,true"),
      says(
        "[n / k, -n / k, k / k, 5 % k, (x + 6) % 2, n / k > 9, k / k === k / k]",
        "Infinity,-Infinity,NaN,NaN,1.5,true,false",
      ),
      [
        "a test that starts with a minus",
        "for (const count of counts) if (count < 0 && counts.includes(-7) && -2 * count > n) deny(`${count}`);",
        ["-7", "-2147483648"],
      ],
      says("[counts[3] % 3, -counts[3] % -3]", "-1,1"),
      says(
        "[(n / 4) * 10, n * 1000000 - x, n * 1234567 - x, n / 100000, n / 10000000]",
        "2.5,1000000.5,1234567.5,0.00001,1e-7",
      ),
      says("words.map(Number)", "10,0,1,16,7,0.5,5,1,1000,1,1e+21,1e-7,Infinity,NaN"),
      says("words.map((word) => parseInt(word))", "10,NaN,1,16,7,NaN,5,1,1,1,1,1,1,1"),
      says("[Math.max(...counts.slice(9)), Math.min(...counts.slice(9))]", "-Infinity,Infinity"),
      says("Array.from({ length: k }, (_, i) => i).length", "0"),
      says(
        "[counts[0] | k, counts[3] >>> k, counts[3] >> n, n << 31, ~n, counts[2] & 255, n ^ 3]",
        "-2147483648,4294967289,-4,-2147483648,-2,255,2",
      ),
    ],
  );
});

describe("strings", () => {
  languageTests(
    [
      {
        s: "ab",
        t: "",
        words: ["😀x", "\ufeff a\u0085", 'q"\\\0\u2028漢<&>\u001f', "É", "$&$$", "a\ud800"],
        counts: [10, 9, 1],
        labels: { b: "", a: "", 10: "", 2: "", z: "", app: "" },
      },
    ],
    [
      says(
        "[s.replaceAll(t, '-'), s.replace(t, '-'), s.replace('a', words[4]), s.replaceAll('b', words[4])]",
        "-a-b-,-ab,a$b,ab$",
      ),
      says("[s.indexOf(t), s.lastIndexOf(t), s.includes(t), t.split(',').length, t.split(t).length]", "0,2,true,1,0"),
      says("[words[3].toLowerCase(), words[3].toLowerCase().toUpperCase()]", "é,É"),
      says("words[1].trim()", "a\u0085"),
      says("words[2] + '\"\\\\\\0\\u2028\\ufeff😀`'", 'q"\\\0\u2028漢<&>\u001f"\\\0\u2028\ufeff😀`'),
      says("JSON.stringify(words[2])", '"q\\"\\\\\\u0000\u2028漢<&>\\u001f"'),
      says("words[5]", "a\ufffd"),
      says(
        "[words[0].length, words[0].indexOf('x'), words[0].slice(2), words[0][0], [...words[0]].length, s.padStart(5, words[0])]",
        "3,2,x,\ufffd,2,😀xab",
      ),
      says(
        "[s[0], s[2], s[-1], s.slice(-1), s.substring(5, -1), words.slice(-9, -5), words['1' as never as number] === words[1]]",
        "a,,,b,ab,😀x,true",
      ),
      says("[counts.toSorted(), counts.toSorted((a, b) => a - b)]", "1,10,9,1,9,10"),
      says("Object.keys(labels)", "2,10,a,app,b,z"),
      [
        "a slice after a startsWith or endsWith test",
        "for (const w of words) { if (w.startsWith('😀')) deny(w.slice(2) + w.slice(3) + w.slice(2, 2)); if (w.endsWith('$')) deny([w.slice(0, -1), w.slice(0, -2), w.slice(1, -1), (w + s).slice(0, -1)].join()); }",
        ["x", "$&$,$&,&$,$&$$a"],
      ],
      [
        "a slice after a failed startsWith test",
        "for (const w of words) if (!w.startsWith('x') && w.endsWith('x')) deny(w.slice(1));",
        "\ufffdx",
      ],
      says("[...new Set([...counts, 9, 0])]", "10,9,1,0"),
      says("[null, [s, t], undefined].join('|') + `${null}`", "|ab,|null"),
    ],
  );
});

describe("absence and types", () => {
  languageTests(
    [
      {
        s: "",
        t: "constructor",
        n: 0,
        port: "1",
        nested: { inner: null },
        items: [{ name: "a" }, { name: "b", size: 1 }],
      },
    ],
    [
      says(
        "[!maybe?.startsWith('a'), !(items[0].size! < 1), !words.includes(maybe!), !labels[maybe!], !maybe?.length]",
        "true,true,true,true,true",
      ),
      says("[items[0].size !== 1, maybe === nested?.inner?.text, maybe !== items[0].name]", "true,true,true"),
      says(
        "[[1, items[0].size].length, items.map(({ size }) => size).length, ((_?: string) => 'called')(maybe)]",
        "2,2,called",
      ),
      says("[labels['constructor'], labels['toString'], nested?.['valueOf' as 'inner']?.text].join('|')", "||"),
      says("[!n, !s, !words, !labels, !nested?.inner, !(n / n)]", "true,true,false,false,true,true"),
      says(
        "[(port as number) > 9, (port as number) < 2, (nested?.inner?.flag as never as number) < 0, (words as never as number) > 5]",
        "false,true,false,false",
      ),
      says(
        "[nested?.inner ?? 'none', nested?.inner?.text ?? 'none'].length + `${nested?.inner === undefined}${'inner' in nested!}`",
        "2truefalse",
      ),
      says(
        "[items[0].tags?.every(Boolean), (items[0].tags ?? []).every(() => false), !items.every(({ size }) => size)]",
        ",true,true",
      ),
      says("[labels[t], t in labels, ({ a: 1 } as Record<string, number>)[t]]", ",false,"),
      says("Object.keys({ ...{ inner: { a: 1 } }, ...{ [s + 'inner']: { b: n } } }.inner)", "b"),
      says(
        "[items.find(({ name }) => name !== s)?.name, Object.fromEntries(items.map(({ name }) => [s, name]))[s]]",
        "a,b",
      ),
      says("({ a: 1 } as { a: number; b?: number }).b === null", "false"),
      [
        "names that Rego reserves",
        "const input = s + 'i', count = words.length, data = { in: n, default: count }; const sum = (not: number, _unused: number) => (not > 0 ? 1 : 2); for (const some of items) for (const every of [data]) deny(input + some.name + every.in + every.default + sum(n, k));",
        ["ia002", "ib002"],
      ],
      [
        "membership in a list literal",
        "const isOne = (name: string, other: string) => [other, 'z'].includes(name) || [name, 'y'].includes(other); const isFar = (size: number) => size === Infinity || size === 7; for (const { name } of items) if (isOne(name, items[0].name) && isFar(1 / n)) deny(name);",
        "a",
      ],
      [
        "a list of a parameter",
        "const numbered = (name: string) => items.map(() => name).map((each, i) => each + i); for (const { name } of items) deny(numbered(name).join());",
        ["a0,a1", "b0,b1"],
      ],
      [
        "tests that a fallback fails, and tests that it passes",
        "for (const { name, size, tags = [] } of items) { if ((size ?? 0) > 0) deny('a' + name); if ((size ?? 0) < 1) deny('b' + name); if (!tags.includes(name)) deny('c' + name); if (tags.includes(name)) deny('d' + name); const rest = name.split('b')[1] ?? 'none'; if (rest !== 'none') deny('e' + name + rest); }",
        ["ab", "ba", "ca", "cb", "eb"],
      ],
      [
        "a loop over keys, of which one is null",
        "for (const key of Object.keys(nested ?? {})) deny(key); for (const item of items) for (const key of Object.keys(item)) deny(item.name + key);",
        ["aname", "bname", "bsize"],
      ],
      [
        "a record of which some fields are read, or all",
        "const parts = (text: string) => ({ low: text.toLowerCase(), up: text.toUpperCase(), twice: text + text }); for (const { name } of items) { deny(parts(name).up); deny(Object.values(parts(name + 'X')).join() + parts(name + 'X').low); }",
        ["A", "B", "ax,AX,aXaXax", "bx,BX,bXbXbx"],
      ],
      [
        "one field of a record that is made from a loop's item, which may be missing",
        "const facts = (of: { size?: number }) => ({ size: of.size, grade: (of.size ?? 0) > 5 ? 'a' : 'b' }); for (const match of items.map(({ name }) => items.find((item) => item.name === name + 'x'))) deny(`${facts(match ?? {}).size}`);",
        ["undefined"],
      ],
      ["the same message twice", "for (const item of items) deny(s);", ""],
    ],
  );
});

describe("patterns", () => {
  languageTests(
    [{ s: "b", words: ["\v", "\u00a0", "\ufeff", "\r", "\u2028", "😀", "\u212a", "\u017f", "A", "\b", ":", "a\n"] }],
    [
      ...[
        ["/^\\s$/", "0,1,2,3,4"],
        ["/^.$/u", "0,1,2,5,6,7,8,9,10"],
        ["/^[ks]$|^a$/i", "8"],
        ["/^\\u0041$|[\\b]/", "8,9"],
        ["/^[^]$/u", "0,1,2,3,4,5,6,7,8,9,10"],
        ["/[]/", ""],
        ["/[[:alpha:]]?/", "10,11"],
        ["/a$|\\bA\\b|\\d/", "8"],
        ["/^(?<name>\\w)/", "8,11"],
      ].map(([pattern, matching]) => says(`words.flatMap((word, i) => (${pattern}.test(word) ? [i] : []))`, matching)),
      says(
        "[/(a)?(b)/.exec(s)?.[1] === undefined, /(?:b(x*))?/.exec(s)?.[1] === '', /(?:a(x*))?/.exec(s)?.[1] === undefined]",
        "true,true,true",
      ),
    ],
  );
});

describe("JSON", () => {
  const invalid = [
    "[1,]",
    "[1 2]",
    "01",
    "1.",
    "{} x",
    "{}{}",
    "",
    " ",
    '{"a"}',
    '{"a":1,}',
    '["a":1]',
    '{"a","b"}',
    '{"a":1,"b"}',
    '{"a":1,2}',
    "[1]]",
    "[[1]",
    "[}",
    "1,2",
    '"\n"',
    '"\\x"',
    "nul",
    "-",
    "+1",
    "\ufeff1",
    '{"a":"b":"c"}',
    "[1 2,]",
    "truefalse",
  ];
  const valid = [
    "1",
    "-0.0e+1",
    " null ",
    '"\\ud800"',
    '{"a":1,"a":2}',
    "[[],{}]",
    '{"a":{"b":[true,"]"]},"":0}',
    '"😀\\u00e9\\/"',
  ];
  languageTests(
    [{ words: [...invalid, ...valid] }],
    [
      [
        "only valid JSON parses",
        "deny(words.map((word) => { try { return typeof JSON.parse(word); } catch { return ''; } }).join(''));",
        "numbernumberobjectstringobjectobjectobjectstring",
      ],
      [
        "values match JavaScript's",
        "deny(words.slice(-8).map((word) => `${JSON.parse(word)?.a ?? JSON.parse(word)}`).join('|'));",
        "1|0|null|\ufffd|2|,[object Object]|[object Object]|😀é/",
      ],
    ],
  );
});

test("a comparison of comparisons survives opa fmt, and a test that needs no loop comes before it", async () => {
  const body = `for (const word of words) {
    if (word !== "" && (words.length > 1) === (words[0] === "a")) deny(word);
  }`;
  const { of, modules } = await runPolicies(
    { "both.ts": samplePolicy("both", body) },
    [{ words: ["a", "b"] }, { words: ["b", "a"] }].map(sample),
  );
  expect(agreed(of("both"))).toEqual([["a", "b"], []]);
  expect(await regoComplaints(folderWith(Object.fromEntries(modules)))).toEqual([]);
});

test("a list of strings becomes a set only if it is searched and nothing else", async () => {
  const names = "const names = items.filter(({ tags }) => tags?.some((tag) => tag !== t)).map(({ name }) => name);";
  const bodies = {
    searched: `${names} deny(\`\${names.includes(s)} \${new Set(names).has(t)}\`);`,
    counted: `${names} deny(\`\${names.includes(s)} \${names.length}\`);`,
    numbers: "deny(`${counts.map((count) => count / 2).includes(x)}`);",
  };
  const items = ["a", "a"].map((name) => ({ name, tags: ["x", "y"] }));
  const files = Object.entries(bodies).map(([id, body]) => [`${id}.ts`, samplePolicy(id, body)]);
  const { of, modules } = await runPolicies(Object.fromEntries(files), [
    sample({ s: "a", items, counts: [3], x: 1.5 }),
  ]);
  expect(Object.keys(bodies).map((id) => agreed(of(id))[0])).toEqual([["true false"], ["true 2"], ["true"]]);
  const hasSet = (id) => [...modules].some(([path, text]) => path.includes(id) && /^names contains /m.test(text));
  expect(Object.keys(bodies).filter(hasSet)).toEqual(["searched"]);
});

test("nothing is split by an empty separator, which makes Gatekeeper 3.21 hang", async () => {
  const body = `for (const word of words) {
    deny(\`\${word.split("")} \${[...word]} \${word.split(words[1] ?? "")} \${parseInt(word)} \${JSON.stringify(word)}\`);
  }`;
  const { of, modules } = await runPolicies({ "apart.ts": samplePolicy("apart", body) }, [sample({ words: ["1\nb"] })]);
  expect(agreed(of("apart"))).toEqual([['1,\n,b 1,\n,b 1,\n,b 1 "1\\nb"']]);
  const code = [
    ...modules.values(),
    ...Object.values(RUNTIME).flatMap(({ rules }) => rules.map(({ text }) => text)),
  ].join("\n");
  expect(code.replace(/^#.*/gm, "")).not.toMatch(/\bsplit\((\w+|\w[\w.(]*\)+), ""\)/);
});

test("a field that no item of a parameter has can still be read", async () => {
  const settings = `params: {
    rules: [{ name: "a" }, { name: "b" }] as { name: string; most?: number }[],
    byName: { a: {}, b: {} } as Record<string, { owner?: string }>,
  }, check({ spec }, { deny, params })`;
  const body = `if (params.rules.find((rule) => rule.name === t)?.most === undefined) deny("no most");
    if (params.byName[t]?.owner?.startsWith("x")) deny("an owner");`;
  const source = samplePolicy("sparse", body).replace("check({ spec }, { deny })", settings);
  const { of } = await runPolicies({ "sparse.ts": source }, [sample({ t: "a" })]);
  expect(agreed(of("sparse"))).toEqual([["no most"]]);
});

test("a constant of the wrong type is not folded in a branch that is never taken", async () => {
  const body = `const value = ((t.split(",")[1] as string | undefined) ?? Math.trunc(8080 / 7)) as string | number | undefined;
    if (typeof value === "number") deny("a number");
    else if (value) {
      const found: unknown = (/0/.test(value) ? [...words] : items.some(() => n > 0)) as unknown;
      if (Array.isArray(found)) deny("a list");
    }`;
  const documents = [{ t: "a,0" }, { t: "a" }].map(sample);
  const { of } = await runPolicies({ "dead.ts": samplePolicy("dead", body) }, documents);
  expect(agreed(of("dead"))).toEqual([["a list"], ["a number"]]);
});
