// Functions that are built from other functions, and the other constructs that hard policies reach for.
import { languageTests } from "../support/language";

const DOCUMENTS = [
  { s: "(a(bc)d)", t: '{"a":[1,2],"doc":"x"}', n: 3, words: ["a", "bb", "a"], counts: [1, 2, 3] },
  { t: "[null]" },
];

describe("closures", () => {
  languageTests(
    DOCUMENTS,
    [
      [
        "each wraps the one before",
        "let show = (text: string) => text; for (const w of words) { const inner = show; show = (text) => inner(text) + w; } deny(show('>'));",
        ">abba",
      ],
      [
        "of several kinds, which call each other",
        "let test: Test = (x) => x === 'a'; for (const w of words) test = w.length > 1 ? either(test, (x) => x === w) : not(test); deny(`${test('a')} ${test('bb')}`);",
        "true false",
      ],
      [
        "a continuation",
        "function down(left: number, done: (text: string) => string): string { return left > 0 ? down(left - 1, (text) => done(text + left)) : done('>'); } deny(down(n, (text) => text));",
        ">123",
      ],
      [
        "two functions that each call themselves and the other",
        "const rest = [...'a+!(b+!c)+d']; function atom(): string { const next = rest.shift(); if (next === '!') return `-${atom()}`; if (next !== '(') return `${next}`; const inner = sum(); rest.shift(); return inner; } function sum(): string { let left = atom(); while (rest[0] === '+' && n > 0) { rest.shift(); left = `[${left} ${sum()}]`; } return left; } deny(sum());",
        "[a [-[b -c] d]]",
      ],
      [
        "a module's functions can be compared, and be members of a Set",
        "const all = words.map((w) => (w === 'a' ? not : either)); const own = (test: Test): Test => test; const chosen = n > 0 ? not : own; deny(`${all.filter((one) => one === not).length} ${new Set(all).size} ${all.indexOf(either)} ${chosen === not} ${own === not} ${either === (not as unknown)}`);",
        "2 2 1 true false false",
      ],
      [
        "global functions in data",
        "const named = new Map<string, (...all: number[]) => number>([['a', Math.min], ['bb', Math.max], ['c', Math.ceil]]); const all = words.map((w) => named.get(w) ?? Math.abs); deny(`${all.map((one) => one(...counts, 7))} ${all[1] === Math.max} ${Math.min(n, 9)} ${typeof all[0]}`);",
        "1,7,1 true 3 function",
      ],
      [
        "a recursion that spreads its rest parameter",
        "const longest = (best: string, ...rest: string[]): string => rest.length === 0 ? best : longest(rest[0]!.length > best.length ? rest[0]! : best, ...rest.slice(1)); deny(`${longest('', ...words)} ${longest(s)}`);",
        "bb (a(bc)d)",
      ],
      [
        "recursive methods that take different numbers of a spread's items",
        "class Rules { none() { return 'none'; } all(...parts: string[]) { return parts.join('+'); } two(a?: string, b?: string): string { return `${a}${b}${this.run('none', [])}`; } run(name: 'none' | 'all' | 'two', parts: string[]): string { return (this[name] as (...all: string[]) => string)(...parts); } } deny(counts.map((count) => new Rules().run(count === 1 ? 'none' : count === 2 ? 'all' : 'two', words)).join(' ') + '.');",
        "none a+bb+a abbnone.",
      ],
      [
        "deny in data",
        "const sinks = words.map((w) => ({ w, report: deny })); for (const { w, report } of sinks) if (w.length > 1) report(w);",
        "bb",
      ],
      ["one combinator, nested in itself", "deny(`${not(not(not(not(not((x) => x === s)))))(s)}`);", "false"],
      ["a recursive grammar of combinators", "deny(`${group(s, 0)}`);", "8"],
      [
        "combinators that make new closures at each level",
        "const bind = (a: Parser, next: () => Parser): Parser => (text, at) => { const end = a(text, at); return end < 0 ? at : next()(text, end); }; const run = (one: Parser): Parser => bind(one, () => run(one)); deny(`${run(char(/[^)]/))(`ab${s}`.replace('(', ')'), 0)}`);",
        "2",
      ],
    ],
    `type Test = (text: string) => boolean;
    const not = (test: Test): Test => (text) => !test(text);
    const either = (a: Test, b: Test): Test => (text) => a(text) || b(text);
    type Parser = (text: string, at: number) => number;
    const char = (pattern: RegExp): Parser => (text, at) => (pattern.test(text.charAt(at)) ? at + 1 : -1);
    const then = (a: Parser, b: Parser): Parser => (text, at) => { const next = a(text, at); return next < 0 ? next : b(text, next); };
    const or = (a: Parser, b: Parser): Parser => (text, at) => { const next = a(text, at); return next < 0 ? b(text, at) : next; };
    const many = (one: Parser): Parser => (text, at) => { for (let next = one(text, at); next >= 0; next = one(text, at)) at = next; return at; };
    const group: Parser = (text, at) => then(char(/\\(/), then(many(or(char(/\\w/), group)), char(/\\)/)))(text, at);`,
  );
});

describe("collections and buffers", () => {
  languageTests(DOCUMENTS, [
    [
      "a subclass of Map",
      "class Groups extends Map<number, string[]> { at(key: number) { if (!this.has(key)) this.set(key, []); return this.get(key)!; } } const all = new Groups(); for (const w of words) all.at(w.length).push(w); deny(`${[...all].join(' ')} ${all instanceof Map}`);",
      "1,a,a 2,bb true",
    ],
    [
      "a subclass of Set, whose add the constructor calls",
      "class Tags extends Set<string> { add(tag: string) { return super.add(tag.toUpperCase()); } } deny([...new Tags(words)].join() + '.');",
      "A,BB.",
    ],
    [
      "the matches of a pattern, consumed by a recursion",
      "const depth = (rest: string[]): number => { let most = 0; for (let next; (next = rest.shift()) && next !== ')'; ) most = Math.max(most, 1 + depth(rest)); return most; }; deny(`${depth(s.match(/[()]/g) ?? [])}`);",
      "2",
    ],
    [
      "a search for an object that was made in place",
      "const one = { s }; deny(`${[{ s }, { s: t }].includes(n > 0 ? one : { s })}`);",
      "false",
    ],
    [
      "a stored pattern, printed",
      "deny(words.map((w) => (w === 'a' ? /a/ : /b/i)).map((one) => one.toString()).join() + '.');",
      "/a/,/b/i,/a/.",
    ],
    [
      "a Set or else an array",
      "const by = new Map([['a', new Set(words)]]); for (const key of ['a', 'b']) deny(`${key}: ${[...(by.get(key) ?? [])]}`); for (const w of n > 1 ? new Set(words) : words) deny(w + '.');",
      ["a: a,bb", "b: ", "a.", "bb."],
    ],
    [
      "a state whose optional fields are added by spreads",
      "type State = { size: number; long?: true; short?: true }; const last = words.reduce<State>((state, w) => (w.length > 1 ? { ...state, long: true } : { ...state, short: true, size: state.size + 1 }), { size: 0 }); deny(JSON.stringify(last));",
      '{"size":2,"short":true,"long":true}',
    ],
    [
      "a clone of records, which is then changed",
      "const all: { size: number }[] = []; for (const size of counts) all.push({ size }); const copy = structuredClone(all); const big = copy.find(({ size }) => size > 1); if (big) big.size = 0; deny(`${JSON.stringify([all, copy])}`);",
      '[[{"size":1},{"size":2},{"size":3}],[{"size":1},{"size":0},{"size":3}]]',
    ],
    [
      "pointers that are all constants",
      "const all = ['b', 'a'].toSorted().map((name) => ({ name })); const seen = new Set([...all.slice(0), ...all]); const sizes = new Map(all.slice(1).map((one) => [one, n])); deny(`${seen.size} ${all.map((one) => `${seen.has(one)} ${sizes.get(one)}`)}`);",
      "2 true undefined,true 3",
    ],
    [
      "a recursion whose Set is a default parameter",
      "const count = (at: number, seen = new Set<number>()): number => { if (seen.has(at)) return 0; seen.add(at); return 1 + count((at + 1) % (n || 1), seen); }; deny(`${count(0)}`);",
      "3",
    ],
    [
      "set and subarray",
      "const all = new Uint8Array(n + 1); all.set(counts, 1); deny(`${all.subarray(-2)}.`);",
      "2,3.",
    ],
    [
      "an offset that is no number",
      "try { Buffer.from(counts).readUIntBE(counts[99]!, 1); } catch (error) { deny(`${error instanceof TypeError}`); }",
      "true",
    ],
    [
      "sorting the entries of a changed copy of JSON",
      "const all = { ...JSON.parse(t) }; if (Array.isArray(all.a)) all.a.push([n]); deny(Object.entries(all).sort().join(' '));",
      "a,1,2,3 doc,x",
    ],
    [
      "`==` between an untyped value and a scalar",
      "const all: unknown[] = [...Object.values(JSON.parse(t)), {}, [n], null]; deny(['1,2', 'x', '[object Object]', 3].map((one) => all.findIndex((other) => other == one)).join());",
      "0,1,2,3",
    ],
    [
      "printing arrays that nest without bound",
      "type Nested = string | Nested[]; let all: Nested = s; for (const w of words) all = [w, all, []]; deny(`<${all}>`);",
      "<a,bb,a,(a(bc)d),,,>",
    ],
    [
      "sorting a Float64Array",
      "deny(Float64Array.from([NaN, ...counts, -Infinity, 1.5]).sort().join());",
      "-Infinity,1,1.5,2,3,NaN",
    ],
    [
      "copying a part of changed JSON that may have been replaced",
      'const all: { doc?: object; copy?: object }[] = JSON.parse(`[{"doc":{"b":${n}}}, {}]`); for (const one of all) { if (one.doc == undefined) one.doc = {}; one.copy = Object.assign({}, one.doc); (one.copy as Record<string, number>).n = n; } deny(JSON.stringify(all.map((one) => one.copy)));',
      '[{"b":3,"n":3},{"n":3}]',
    ],
    ["reading past the end of a Buffer", "\ndeny(`${Buffer.from(counts).readUInt32BE()}`);", "fails at 2"],
    [
      "a reviver, which sees the innermost values first",
      "const keys: string[] = []; const value = JSON.parse(t, (key, part) => (keys.push(key), key === 'doc' ? undefined : part)); deny(`${keys} ${JSON.stringify(value)}`);",
      '0,1,a,doc, {"a":[1,2]}',
    ],
    [
      "a reviver that drops an item",
      "\ndeny(typeof JSON.parse(t, (key, part) => (key === '0' ? undefined : part)));",
      "fails at 2",
    ],
  ]);
});
