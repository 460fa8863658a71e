import { languageTests } from "../support/language";

const DOCUMENTS = [
  { s: "ab-c-d", t: "to", n: 2, words: ["tea", "ten", "to", "tea"], counts: [4, 1, 9, 2], labels: { b: "1", a: "2" } },
  {},
  { s: "-", t: "x", n: 3, words: ["", "constructor", "x"], counts: [0] },
];

const GENERATORS = `
function* naturals(from = 0) { for (let i = from; ; i++) yield i; }
function* take<T>(source: Iterable<T>, count: number) { if (count <= 0) return; for (const item of source) { yield item; if (--count === 0) return; } }
function* checked(all: string[]) { for (const word of all) { if (word === "to") throw new Error("short"); yield word; } return "end"; }
function* halves(size: number): Generator<number> { yield size; if (size > 1) { yield* halves(size >> 1); yield* halves(size - (size >> 1)); } }
function* paths(depth: number): Generator<string> { if (depth === 0) { yield ""; return; } for (const side of "lr") for (const rest of paths(depth - 1)) yield side + rest; }
function* tails(all: string[]): Generator<string> { const [first = "", ...rest] = all; if (first === "to") throw new Error("short"); yield first; if (rest.length > 0) for (const tail of tails(rest)) yield first + "." + tail; }
class Bag { constructor(private readonly all: string[]) {} *[Symbol.iterator]() { yield "first"; yield* this.all; } }`;

describe("generators and iterators", () => {
  languageTests(
    DOCUMENTS,
    [
      [
        "the order of effects",
        "let log = ''; function* steps() { try { for (const count of counts) { log += '<'; yield count; log += '>'; } } finally { log += '.'; } } for (const count of steps()) { log += count; if (count > 8) break; } deny(log);",
        "<4><1><9.",
      ],
      ["a recursion's error that next() never reaches", "deny(`${tails(words).next().value}`);", "tea"],
      [
        "a recursion's error, after the items before it",
        "let log = ''; try { for (const tail of tails(words)) { log += `${tail} `; if (tail === t) break; } } catch (error) { log += (error as Error).message; } deny(log);",
        "tea tea.ten short",
      ],
      [
        "an error that a return avoids",
        "const find = () => { for (const word of checked(words)) if (word.endsWith('n')) return word; return 'none'; }; deny(find());",
        "ten",
      ],
      ["an endless generator", "const [a, b] = naturals(n); deny(`${a} ${b} ${[...take(naturals(), n)]}`);", "2 3 0,1"],
      [
        "other consumers, and a second use",
        "const once = take(words, 3); deny([Array.from(once, (word, i) => word + i), [...once].length, new Set(new Bag(words)).size, new Map(take(Object.entries(labels), 1)).get('a')].join());",
        "tea0,ten1,to2,0,4,2",
      ],
      [
        "yield* of itself",
        "let text = ''; for (const size of halves(n + 1)) { if (size === 2) break; text += size; } deny(text + ' ' + [...halves(n)]);",
        "31 2,1,1",
      ],
      ["a loop over itself", "for (const path of paths(n)) if (path.startsWith('r')) deny(path);", ["rl", "rr"]],
      [
        "next, with an error that comes later",
        "const all = checked(words); const seen = [all.next().value]; try { for (let step = all.next(); !step.done; step = all.next()) seen.push(step.value); } catch { seen.push('caught'); } deny(seen.join() + all.next().done);",
        "tea,ten,caughttrue",
      ],
      [
        "next of an endless generator",
        "const ids = naturals(n); deny(words.map((word) => word + ids.next().value).join());",
        "tea2,ten3,to4,tea5",
      ],
      [
        "a catch that must not see its consumer's error",
        "function* safe() { for (const word of words) try { yield word; } catch { yield 'caught'; } } try { for (const word of safe()) { if (word === t) throw new Error(word); deny(word); } } catch { deny('outside'); }",
        ["tea", "ten", "outside"],
      ],
      [
        "the iterators of collections",
        "const rest = words.values(); const pairs: string[] = []; for (const word of rest) pairs.push(word + rest.next().value); deny(pairs.join() + new Set(counts).keys().next().value + s[Symbol.iterator]().next().value);",
        "teaten,totea4a",
      ],
      [
        "an iterator that is written by hand",
        "const countdown = (from: number) => ({ [Symbol.iterator]() { let left = from; return { next: () => ({ done: left === 0, value: left-- }) }; } }); deny([...countdown(n)].join());",
        "2,1",
      ],
    ],
    GENERATORS,
  );
});
