import { conftestModules } from "../../src/targets/conftest";
import { languageTests, samplePolicy, withCompiled } from "../support/language";

const DOCUMENTS = [
  {
    s: "{",
    t: "(a(b)!c)",
    n: 3,
    words: ["a", "b", "", "d", ""],
    counts: [4, 1, -9, 2, -5],
    items: [
      { name: "a", tags: ["b", "c"] },
      { name: "b", tags: ["x"] },
      { name: "c", tags: [] },
    ],
  },
  {},
  { s: "1", t: "(a)", n: 1, words: ["a"], counts: [1, 2], maybe: "m", items: [{ name: "a", tags: [] }] },
  { s: "null", t: "((", n: 9, words: ["", "z"], counts: [-1], items: [{ name: "a" }] },
];

const HELPERS = `
function positive(count: number): number { if (count < 0) throw \`negative \${count}\`; return count; }
function digitsOf(count: number): number { let digits = 0; for (let rest = positive(count); rest > 0; rest = Math.trunc(rest / 2)) digits++; return digits; }`;

describe("throw, catch and finally", () => {
  languageTests(
    DOCUMENTS,
    [
      [
        "any value can be thrown",
        "for (const value of [n, s, undefined, null]) try { throw value; } catch (e) { deny(`${typeof e} ${e}`); } try { throw { code: n }; } catch ({ code }: any) { deny(`code ${code}`); }",
        ["number 3", "string {", "undefined undefined", "object null", "code 3"],
      ],
      [
        "a thrown value fails the policy at its throw",
        "const reason = s;\nif (n > 2)\nthrow reason; deny('ended');",
        "fails at 3",
      ],
      [
        "a rethrow fails the policy at its own line",
        "try { JSON.parse(s); } catch (e) {\nif (n > 2) throw e; } deny('ended');",
        "fails at 2",
      ],
      [
        "the catch sees the variables as they were at the throw",
        "let step = 'start'; const seen: string[] = []; try { step = 'parse'; seen.push(step); JSON.parse(s); step = 'read'; seen.push(step); maybe!.trim(); step = 'done'; } catch { deny(`in ${step}`); } deny(`${step} ${seen}`);",
        ["in parse", "parse parse"],
      ],
      [
        "an object that the block created and shared",
        "let kept = { count: 0 }; try { const own = { count: 1 }; kept = own; JSON.parse(s); own.count = 2; } catch { kept.count += 10; } deny(`${kept.count}`);",
        "11",
      ],
      [
        "the first throw of a loop, with the state of its iteration",
        "let total = 0; const seen = new Set<number>(); try { for (const count of counts) { seen.add(count); total += positive(count); deny(`at ${total}`); } } catch (e) { deny(`${e} after ${total} ${[...seen]}`); }",
        ["at 4", "at 5", "negative -9 after 5 4,1,-9"],
      ],
      [
        "a throw from a callback",
        "try { deny(`${counts.map(positive)}`); } catch (e) { deny(`${e}`); }",
        "negative -9",
      ],
      [
        "a throw from a comparator",
        "try { deny(`${counts.toSorted((a, b) => positive(b) - positive(a))}`); } catch (e) { deny(`${e}`); }",
        "negative -9",
      ],
      [
        "a throw from a while loop",
        "let i = 0; try { while (i < 5) { deny(`before ${i}`); if (words[i++] === '') throw `empty ${i}`; deny(`after ${i}`); } } catch (e) { deny(`${e} ${i}`); }",
        ["before 0", "after 1", "before 1", "after 2", "before 2", "empty 3 3"],
      ],
      [
        "a loop that each iteration of another runs and catches",
        "for (const count of counts) try { deny(`${count} has ${digitsOf(count)}`); } catch (e) { deny(`${e}`); }",
        ["4 has 3", "1 has 1", "negative -9", "2 has 2", "negative -5"],
      ],
      [
        "a comparator that runs a loop",
        "deny(`${counts.map(Math.abs).toSorted((a, b) => digitsOf(a) - digitsOf(b))}`);",
        "1,2,4,5,9",
      ],
      [
        "a throw from a helper that has shared objects of its own",
        "const tally = (all: number[]): number => { const nodes = all.map((value) => ({ value })); for (const node of nodes) node.value += positive(node.value); return nodes.length; }; const own = words.map((word) => ({ word })); for (const one of own) one.word += '.'; try { tally(counts); } catch (e) { deny(`${e} ${own.map((one) => one.word).join('')}`); }",
        "negative -9 a.b..d..",
      ],
      [
        "the line of a failure in nested while loops",
        "let i = 0; while (i < n) { let j = 0;\nwhile (j < i) { words[j]!.trim();\nwords[i + j++]![0]!.trim(); }\ni++; } deny('ended');",
        "fails at 3",
      ],
      [
        "a throw from a recursion",
        "let at = 0; const group = (): number => { let size = 0; while (t[at] !== ')') { const c = t[at++]; if (c === undefined || c === '!') throw `bad ${c}`; size += c === '(' ? group() : 1; } at++; return size; }; try { at++; deny(`${group()}`); } catch (e) { deny(`${e} at ${at}`); }",
        "bad ! at 6",
      ],
      [
        "a recursion that catches from itself",
        "const seen: string[] = []; const size = (name: string): number => { seen.push(name); const item = items.find((one) => one.name === name); if (!item) throw name; let total = 1; for (const tag of item.tags!) { try { total += size(tag); } catch (e) { if (name !== 'a') throw `${e} in ${name}`; deny(`${e}`); } } return total; };\ntry { deny(`${size('a')} ${seen}`); } catch { deny('none'); }",
        ["x in b", "2 a,b,x,c"],
      ],
      [
        "a throw that no call of a recursion catches",
        "const down = (i: number): number => { if (i <= 0) throw i; try { return down(i - 1); }\nfinally { deny(`${i}`); } };\ndown(n);",
        "fails at 1",
      ],
      [
        "finally after each kind of completion",
        "const log: string[] = []; const run = (): string => { for (const count of counts) { try { if (count === 4) continue; if (count === 2) return 'found'; if (count === -1) break; positive(count); } catch { log.push('caught'); } finally { log.push(`end ${count}`); } log.push('next'); } return 'none'; }; deny(`${run()} ${log}`);",
        "found end 4,end 1,next,caught,end -9,next,end 2",
      ],
      [
        "finally cannot change a result, but can replace it",
        "let i = n; const kept = (): number => { try { return i; } finally { i++; } }; const replaced = (): string => { try { JSON.parse(s); return 'parsed'; } finally { if (i > 3) return 'replaced'; } }; deny(`${kept()} ${i} ${replaced()}`);",
        "3 4 replaced",
      ],
      [
        "finally passes a throw on",
        "let cleaned = 0; try { try { for (const count of counts) positive(count); } finally { cleaned++; } deny('fine'); } catch (e) { deny(`${e} ${cleaned}`); }",
        "negative -9 1",
      ],
      [
        "finally keeps the line of a throw",
        "try { if (n === 1) throw s;\nif (n === 3) throw s;\nmaybe!.trim(); } finally {\ntry { throw s; } catch {} } deny('ended');",
        "fails at 2",
      ],
    ],
    HELPERS,
  );
});

const CLASSES = `
class ParseError extends Error {
  constructor(message: string, readonly position: number) { super(message); this.name = "ParseError"; }
}
class EarlyEnd extends ParseError { override name = "EarlyEnd"; }
class Legacy extends RangeError {
  constructor() { super("old"); Object.setPrototypeOf(this, Legacy.prototype); Error.captureStackTrace?.(this, Legacy); this.name = new.target.name; }
}
function depthOf(text: string): number {
  let at = 0;
  const group = (): number => {
    let depth = 0;
    for (at++; text[at] !== ")"; at++) {
      if (at >= text.length) throw new EarlyEnd("unclosed", at);
      if (text[at] === "!") throw new ParseError("unexpected !", at);
      if (text[at] === "(") depth = Math.max(depth, group());
    }
    return depth + 1;
  };
  return group();
}`;

describe("error objects", () => {
  languageTests(
    DOCUMENTS,
    [
      [
        "the built-in classes",
        "const all = [new Error(s), new TypeError(), RangeError(`${n}`), new AggregateError([1, n], 'many')]; deny(all.map((e) => `${e}|${e.name}|${e.message}|${e instanceof Error}|${e instanceof RangeError}|${Object.keys(e)}`).join(' '));",
        "Error: {|Error|{|true|false| TypeError|TypeError||true|false| RangeError: 3|RangeError|3|true|true| AggregateError: many|AggregateError|many|true|false|",
      ],
      [
        "a cause",
        "try { try { JSON.parse(s); } catch (cause) { throw new Error('bad settings', { cause }); } } catch (e) { if (e instanceof Error) deny(`${e.message}, ${String(e.cause)}`); }",
        "bad settings, SyntaxError: invalid JSON",
      ],
      [
        "the engine's own errors",
        "for (const run of [() => JSON.parse(s), () => maybe!.length, () => s.repeat(2 - n), () => matchesPattern(t + '(', s)]) try { run(); } catch (e) { deny(`${e} ${e instanceof Error} ${e instanceof SyntaxError}`); }",
        [
          "SyntaxError: invalid JSON true true",
          "TypeError: a value is undefined or has the wrong type true false",
          "RangeError: a value is out of range true false",
          "SyntaxError: invalid syntax true true",
        ],
      ],
      [
        "a caught error can be changed and thrown again",
        "try { try { JSON.parse(s); maybe!.trim(); } catch (e) { (e as Error).message = `in s: ${(e as Error).message}`; throw e; } } catch (e) { deny(e instanceof Error ? e.message : String(e)); }",
        "in s: invalid JSON",
      ],
      [
        "subclasses thrown by a recursive parser",
        "for (const text of [t, '((', '()']) try { deny(`depth ${depthOf(text)}`); } catch (e) { if (!(e instanceof ParseError)) throw e; deny(`${e} at ${e.position} ${e instanceof EarlyEnd} ${Object.keys(e)}`); }",
        ["ParseError: unexpected ! at 5 false position,name", "EarlyEnd: unclosed at 2 true position,name", "depth 1"],
      ],
      [
        "a subclass that restores its prototype",
        "try { if (n > 2) throw new Legacy(); } catch (e) { deny('' + e + (e instanceof RangeError)); }",
        "Legacy: oldtrue",
      ],
      [
        "a message or a cause that is assigned later is not listed",
        "const error = new TypeError(); error.message = s; error.cause = n; deny(`${error.toString()} ${error.cause} ${Object.keys(error).length}`);",
        "TypeError: { 3 0",
      ],
      [
        "errors that are collected",
        "const errors: Error[] = []; for (const word of words) try { if (!word) throw new ParseError('empty', 0); JSON.parse(word); } catch (e) { errors.push(e as Error); } deny(errors.map((e) => e.name).join());",
        "SyntaxError,SyntaxError,ParseError,SyntaxError,ParseError",
      ],
      [
        "an error fails the policy where it is thrown, not where it is created",
        "const error = new Error(s);\nif (n > 2) throw error; deny('ended');",
        "fails at 2",
      ],
    ],
    CLASSES,
  );
});

describe("the compiled form", () => {
  const LOOP =
    "for (const item of items) { let i = 0; while (item.tags![i]!.trim() !== words[i]!.trim()) i++; if (i > n) deny('late'); if (i < k) deny('early'); }";
  const STACK = "try { JSON.parse(s); } catch (e) { deny(`${(e as Error).stack}`); }";
  let compiled;
  beforeAll(async () => {
    const files = { "loop.ts": samplePolicy("loop", LOOP), "stack.ts": samplePolicy("stack", STACK) };
    compiled = await withCompiled(files, (result) => result);
  });

  test("has one failure for a loop, which one rule runs for all the others", () => {
    const [policy] = compiled.policies;
    expect(policy.programs[0].effects.map(({ kind }) => kind)).toEqual(["fail", "deny", "deny"]);
    const rego = [...conftestModules([{ policy, enforcement: "deny", params: {} }]).values()].join("\n");
    // One is the definition.
    expect(rego.match(/\brun_i_loop\w*\(/g)).toHaveLength(2);
  });

  test("has no stack trace", () => {
    expect(compiled.diagnostics.map(({ message }) => message)).toEqual(["a stack trace differs between engines"]);
  });
});
