// For each rewrite that a diagnostic can suggest, a policy that draws it. «before|after» marks what the rewrite changes,
// and "⇒" separates the two where either has a bar. A case is a body for `samplePolicy`, with its top-level code after "§".
// One that starts with "definePolicy" is a whole policy.

const whole = (settings) =>
  `definePolicy({ description: "", ${settings}, check(_, { deny }) { deny("a"); } })`.replace("({ ", '({ id: "ID", ');

const VALUES = [
  "deny(`${«Array(...counts)|[...counts]»}`);",
  "deny(s.slice(«...(counts as [number])|counts[0]»));",
  "const f = (a: number) => a; deny(`${f.call(«...([null, ...counts] as [null, number])|null, counts[0]»)}`);",
  "const pairs = words.map((w) => (w > 'a' ? [w, w] : w)); deny(`${new Map(pairs«|.filter((pair) => Array.isArray(pair))» as [string, string][]).size}`);",
  "deny(`${(structuredClone as (...all: unknown[]) => unknown)(words«, {}|»)}`);",
  "deny(`${Object.keys(new Array<number>(n)«|.fill(0)»)}`);",
  "deny(`${«Object.getOwnPropertyNames|Object.keys»(words)}`);",
  "deny(`${«Object.create(labels)|{ ...labels }».a}`);",
  "const one = «Object.freeze|»({ n: 1 }) as { n: number }; one.n = n; deny(`${one.n}`);",
  "let calls = 0; «words.toSorted((a, b) => { calls++; return a.length - b.length; })|for (const _ of words) calls++»; deny(`${calls}`);",
  "const all = «[s, , t]|[s, undefined, t]»; deny(`${all}`);",
  "«const all = [...words]; delete all[0];|const all = words.filter((_, at) => at !== 0);» deny(`${all}`);",
  "«const all = [...words]; (all as unknown as { note: string }).note = s;|const all = { items: [...words], note: s };» deny(JSON.stringify(all));",
  "const all = [...words]; all«['length']|.length» = 1; deny(`${all}`);",
  "deny(`${«t in words|words.includes(t)»}`);",
  "deny(`${(words as unknown) «==|===» anything}`);",
  "deny(«`${labels}`|`${labels.a}`»);",
  "const f = (a: string) => a; deny(`${«[f, s]|[f(t), s]»}`);",
  "const all = words.map((w) => (w > s ? «new Set(words)|[...new Set(words)]» : words)); deny(`${all.map((one) => [...one].length)}`);",
  "deny(JSON.stringify(«{ ...words }|Object.fromEntries(words.entries())»));",
  "const one = { ...labels, «get all() { return 1; }|all() { return 1; }» }; deny(`${Object.keys(one)}`);",
  "deny(JSON.stringify(«{ a: s, ...(n > 1 ? { ...items[0], size: k > 9 ? k : undefined } : items[0]) }|{ a: s, ...items[0], ...(n > 1 ? { size: k > 9 ? k : undefined } : {}) }»));",
  "const one = words.map(() => ({ ...labels, maybe }))[0]; deny(`${«t in one|one.maybe !== undefined»}`);",
  "deny(«labels.constructor.name|`${labels.a}`»);",
  'deny(«"\\ud83d"|"\\ud83d\\ude00"»);',
  "const tag = (parts: TemplateStringsArray) => «words.map(() => parts)[0].raw|parts.raw»[0]; deny(tag`a`);",
  "deny(`${words.map(() => «s.trim|() => s.trim()»).length}`);",
  "«deny(late()); const value = s;|const value = s; deny(late());» function late() { return value; }",
  "const all = words.map((w) => { «var|const» last = w; const get = () => last; «last = s;|» return get; }); deny(all[0]());",
];

const BUILTINS = [
  "deny(`${s.localeCompare(t, «'sv'|'en'»)}`);",
  "deny(«x.toLocaleString('de')|x.toFixed(1)»);",
  "deny(«new Intl.ListFormat('fr').format(words)|words.join(' et ')»);",
  "deny(x.toFixed(«n|3»));",
  "deny(`${«n ** 0.25 < k|n < k ** 4»}`);",
  "deny(`${«Date.now()|Date.parse(t)»}`);",
  "deny(`${+new Date(«n, k|Date.UTC(n, k)»)}`);",
  "deny(`${new Date(t).«getDay|getUTCDay»()}`);",
  "deny(`${«new Date(t).getTimezoneOffset()|k»}`);",
  "deny(`${new Date(t)«|.toISOString()»}`);",
  "deny(`${JSON.parse(t, «function (key) { return this[key]; }|(_, value) => value»)}`);",
  "deny(`${deepEqual(«new Set(words)|[...new Set(words)]», words)}`);§import { deepEqual } from 'gatewright';",
  "deny(`${deepEqual(words.map((w) => «() => w|w»), words)}`);§import { deepEqual } from 'gatewright';",
  "deny(`${deepEqual([new Date(n)«|.getTime()»], [new Date(k)«|.getTime()»])}`);§import { deepEqual } from 'gatewright';",
  "deny(«structuredClone(new Error(s))|new Error(s)».message);",
  "class Sizes extends Map<string, number> {} deny(`${«structuredClone|new Sizes»(new Sizes([[s, n]])).size}`);",
  "deny(`${«Buffer.from(s)|[...Buffer.from(s)]».toReversed()[0]}`);",
  "deny(`${(n > 1 ? «Buffer.from(s)|[...Buffer.from(s)]» : counts)[0]}`);",
  "const all = Uint8Array.from(counts); deny(`${«all.byteLength|all.slice().length»}`);",
  "const all = Uint8Array.from(counts); const rest = all.«subarray|slice»(1); all[1] = 9; deny(`${rest[0]}`);",
  "const all = n > 1 ? «Uint8Array.from(counts)|[...counts]» : [1]; deny(all.join());",
  "deny(JSON.stringify(«Uint8Array.from(counts)|Array.from(Uint8Array.from(counts))»));",
  "try { JSON.parse(s); } catch (error) { deny(`${(error as Error).«stack|message»}`); }",
  "deny(«EOL|path.sep»);§import «{ EOL } from 'node:os'|path from 'node:path'»;",
];

const PATTERNS = [
  "deny(s.replaceAll(/a/«|g», t));",
  "deny(`${/a/«d|».test(s)}`);",
  "deny(`${/\\ud83d\\ude00+/«|u».test(s)}`);",
  "deny(`${new RegExp('«[\\\\q{ab}c]⇒(?:ab|c)»', 'v').test(s)}`);",
  "deny(`${new RegExp(t, «'v'|'u'»).test(s)}`);",
  "const pattern = /a/«|g»; pattern.lastIndex = 1; deny(`${pattern.test(s)}`);",
];

const CLASSES = [
  "class A { «constructor() { return { a: 1 }; }|static make() { return { a: 1 }; }» } deny(JSON.stringify(«new A()|A.make()»));",
  "class A { static size = 0; } class B extends A { «|static size = 0;» } for (const _ of words) B.size++; deny(`${B.size}`);",
  "class A { static size = 0; } class B extends A { «|static size = 0;» } if (n > 5) B.size = k; deny(`${B.size}`);",
  "class A { «accessor|» size = 1; } deny(`${new A().size}`);",
  "«class A { [s]() {} } new A();|const all = new Map([[s, 1]]);» deny(s);",
  "class A «extends Array {}|{ items = [s]; }» deny(JSON.stringify(new A()));",
  "class A { name = ''; constructor() { «Object.assign(this, labels)|this.name = labels.a»; } } deny(JSON.stringify({ ...new A() }));",
  "const base = { size: () => 1 }; const one = { size() { return «super|base».size(); } }; deny(`${one.size()}`);",
  "class A { «[key: string]: string|all: Record<string, string> = {}» } const a = new A(); a«|.all»[s] = t; deny(s);",
  "class A { name = ''; constructor() { «Object.assign(this, labels)|this.name = labels.a»; } } for (const key in new A()) deny(key);",
  "«class A { static size = 1; }|const A = { size: 1 };» deny(`${Object.keys(A)}.`);",
  "«class A { static size = 1; }|const A = { size: 1 };» deny(`${Object.hasOwn(A, 'size')}`);",
  "deny(`${«Object.hasOwn(new Error(s), 'cause')|new Error(s).cause !== undefined»}`);",
  "«class A { static size = 1; }|const A = { size: 1 };» deny(JSON.stringify({ ...A }));",
  "class A { size?: number = 1; } const all = words.map(() => new A()); for (const a of all) «delete a.size|a.size = undefined»; deny(`${all.length}`);",
  "const all = words.map((w) => { «class A { get() { return w; } }|» return new A(«|w»); }); deny(all[0].get());§«|class A { constructor(readonly w: string) {} get() { return this.w; } }»",
  "«function A() {}|class A {}» deny(JSON.stringify(new (A as unknown as new () => object)()));",
];

const GENERATORS = [
  "function* steps() { deny(t); yield s; } «steps()|[...steps()].values()».next();",
  "function* steps() { try { yield s; yield t; } finally { if (n > 5) throw new Error(t); } } const all = «steps()|[...steps()].values()»; all.next(); for (const one of all) { deny(one); break; }",
  "function* steps() { try { yield s; } finally { yield t; } } for (const one of «steps()|[...steps()]») { deny(one); break; }",
  "const all = new Set(words); const keys = «all.keys()|[...all.keys()].values()»; all.add(s); deny(`${keys.next().value}`);",
  "«function* sums(): Generator<number, void, number> { yield (yield 0) + 1; } const one = sums();|class Sums { next(a: number) { return { value: a + 1 }; } } const one = new Sums();» deny(`${one.next(n).value}`);",
  "«const all = { [Symbol.iterator]: () => ({ next: () => ({ done: false, value: s }), return() { deny(t); return { done: true, value: s }; } }) };|function* one() { try { yield s; } finally { deny(t); } } const all = one();» for (const _ of all) break;",
];

const POLICIES = [
  "«return n < 3;|if (!(n < 3)) deny(t);»",
  "«return words;|for (const w of words) deny(w);»",
  "deny(`${«FIRST|JSON.parse(t)»}`);§«const FIRST: unknown = JSON.parse('{');|»",
  "deny(«helper|own»(s));§«declare function helper(text: string): string;|const own = (text: string) => text;»",
  whole('match: "*"').replace('"ID"', '«"Not_Kebab"|"ID"»'),
  whole("match: [«|'*'»]"),
  whole("match: '*', gatekeeperKind: «'no-tag'|'K8sNoTag'»"),
  whole("match: '*', params: { most: «Infinity|100» }"),
  whole("match: '*'«, message: '', valid: () => true|»"),
  'definePolicy({ id: "ID", description: "", match: "*", «|operations: ["DELETE"], »check(_, { deny, request }) { if (request.operation === "DELETE") deny("a"); } })',
  'definePolicy({ id: "ID", description: "", match: "*", check({ kind }, { deny, cluster }) { deny(`${cluster.list(«kind as "Pod"|"Pod"»).length}`); } })',
  'definePolicy({ id: "ID", description: "", match: «"Deployment"|"apps/Deployment"», check(_, { deny }) { deny("a"); } })',
  'definePolicy({ id: "ID", description: "", match: "ID.example/Pair", check({ pair }, { deny }) { deny(`${pair[0]}`); } });\ndeclare module "gatewright" { interface Kinds { "ID.example/Pair": { pair: «[string, number]⇒(string | number)[]» } } }',
];

export const SUGGESTED_REWRITES = [...VALUES, ...BUILTINS, ...PATTERNS, ...CLASSES, ...GENERATORS, ...POLICIES];
