import type { Sort } from "./sorts";

/** `#body` is the hole for a loop's statements. */
export const LOOPS: readonly string[] = [
  "for (const @word of #strs) {\n#body{word:str}\n}",
  "for (const @word of #strs) {\n#body{word:str}\n}",
  "for (const @count of #ints) {\n#body{count:int}\n}",
  "for (const @item of #items) {\n#body{item:item}\n}",
  "for (const @item of #items) {\n#body{item:item}\n}",
  "for (const { name: @name } of #items) {\n#body{name:str}\n}",
  "for (const @found of #ints.map((@at) => #items.at(@at))) {\n#body{found:optItem}\n}",
  "for (const @letter of #str) {\n#body{letter:str}\n}",
  "for (const @member of #set) {\n#body{member:str}\n}",
  "for (const [@key, @count] of #map) {\n#body{key:str,count:int}\n}",
  "for (const [@i, @word] of #strs.entries()) {\n#body{i:small,word:str}\n}",
  "for (const [@key, @value] of Object.entries(#record)) {\n#body{key:str,value:str}\n}",
  "for (const @key in #record) {\n#body{key:str}\n}",
  "for (let @i = 0; @i < #strs.length; @i++) {\n#body{i:small}\n}",
  "for (let @all: string[] = #strs, @i = #offset; @i #upTo @all.length - #offset; @i++) {\nconst @word: string = @all[@i #sign #offset].trim();\n#body{i:small,word:str}\n}",
  "for (let @all: Item[] = #items, @i = @all.length - #offset; @i >= #offset; @i--) {\nconst { name: @name } = @all[@i - #offset];\n#body{i:small,name:str}\n}",
  "for (const @item of #items.filter((@item) => #bool{item:item})) {\n#body{item:item}\n}",
  "for (let @i = #small % 4; @i <= 4; @i += 2) {\n#body{i:small}\n}",
  "for (let @i = #small % 5; @i > 0; @i--) {\n#body{i:small}\n}",
];

export const CALLBACK_LOOPS: readonly string[] = [
  "#strs.forEach((@word, @i) => {\n#body{word:str,i:small}\n});",
  "#items.forEach((@item) => {\n#body{item:item}\n});",
  "#set.forEach((@member) => {\n#body{member:str}\n});",
  "#map.forEach((@count, @key) => {\n#body{count:int,key:str}\n});",
];

/** A variable called `@it` that a loop builds up. */
export interface Accumulator {
  readonly declaration: string;
  readonly updates: readonly string[];
  readonly gives: Readonly<Partial<Record<Sort, string>>>;
  /** What another accumulator may read of it inside the loop. */
  readonly midway?: Readonly<Partial<Record<Sort, string>>>;
  /** An iteration may write only one key of a Map or a record, so the update is written once. */
  readonly isKeyed?: true;
}

export const ACCUMULATORS: readonly Accumulator[] = [
  {
    declaration: "let @it: number = #int;",
    updates: ["@it += #int;", "@it -= #int;", "@it++;", "@it = #int + @it;"],
    gives: { int: "@it" },
    midway: { int: "@it" },
  },
  { declaration: "let @it = 0;", updates: ["@it += #whole;"], gives: { whole: "@it" }, midway: { whole: "@it" } },
  { declaration: "let @it = 1;", updates: ["@it *= #int % 2;", "@it *= -1;"], gives: { int: "@it" } },
  {
    declaration: "let @it = false;",
    updates: ["@it = true;", "@it ||= #bool;", "@it = @it || #bool;"],
    gives: { bool: "(@it as boolean)" },
    midway: { bool: "(@it as boolean)" },
  },
  {
    declaration: "let @it = #bool as boolean;",
    updates: ["@it = false;", "@it &&= #bool;"],
    gives: { bool: "(@it as boolean)" },
  },
  {
    declaration: "const @it: string[] = [];",
    updates: ["@it.push(#str);", "@it.push(#str, #str);", "@it.push(...#strs);"],
    gives: { strs: "@it" },
    midway: { small: "@it.length" },
  },
  { declaration: "const @it: number[] = [...#ints];", updates: ["@it.unshift(#int);"], gives: { ints: "@it" } },
  { declaration: "let @it: Item[] = [];", updates: ["@it = [...@it, #item];"], gives: { items: "@it" } },
  {
    declaration: "const @it: string[] = [];",
    updates: ["const @key: string = #str;\nif (!@it.includes(@key)) @it.push(@key);"],
    gives: { strs: "@it" },
    isKeyed: true,
  },
  {
    declaration: "let @it: string = #str;",
    updates: ["@it += #str;", "@it = `${@it},${#int}`;"],
    gives: { str: "@it" },
    midway: { small: "(@it.length % 9)" },
  },
  { declaration: 'let @it = "";', updates: ["@it = #str + @it;"], gives: { str: "@it" } },
  {
    declaration: "let @it = -Infinity;",
    updates: ["@it = Math.max(@it, #whole);", "const @next: number = #whole;\nif (@next > @it) @it = @next;"],
    gives: { whole: "@it" },
    midway: { whole: "@it" },
  },
  { declaration: "let @it: number = #real;", updates: ["@it = Math.min(#real, @it);"], gives: { real: "@it" } },
  {
    declaration: 'let @it = "";',
    updates: ["const @next: string = #str;\nif (@next.length >= @it.length) @it = @next;"],
    gives: { str: "@it" },
    isKeyed: true,
  },
  {
    declaration: "let @it: string | undefined;",
    updates: ["@it ??= #str;", "if (@it === undefined) @it = #str;"],
    gives: { optStr: "@it" },
    isKeyed: true,
  },
  {
    declaration: "let @it: string | undefined;",
    updates: ["@it = #str;", "@it = #optStr;"],
    gives: { optStr: "@it" },
    midway: { optStr: "(@it as string | undefined)" },
  },
  { declaration: "let @it: Item | undefined;", updates: ["@it = #item;"], gives: { optItem: "@it" } },
  {
    declaration: "const @it = { total: 0, names: [] as string[] };",
    updates: ["@it.total += #int;", "@it.names.push(#str);"],
    gives: { int: "@it.total", strs: "@it.names" },
  },
  {
    declaration: "const @it = new Set<string>();",
    updates: ["@it.add(#str);"],
    gives: { set: "@it" },
    midway: { bool: "@it.has(#str)", small: "@it.size" },
  },
  {
    declaration: "const @it = new Map<string, number>();",
    updates: [
      "@it.set(#str, #int);",
      "const @key: string = #str;\n@it.set(@key, (@it.get(@key) ?? 0) + #int);",
      "const @key: string = #str;\n@it.set(@key, Math.max(@it.get(@key) ?? 0, #int));",
      "const @key: string = #str;\nif (!@it.has(@key)) @it.set(@key, #int);",
    ],
    gives: { map: "@it" },
    midway: { optInt: "@it.get(#str)" },
    isKeyed: true,
  },
  {
    declaration: "const @it: Record<string, number> = {};",
    updates: ["@it[#str] = #int;", "const @key: string = #str;\n@it[@key] = (@it[@key] ?? 0) + 1;"],
    gives: { tally: "@it" },
    isKeyed: true,
  },
  {
    declaration: "const @it: Record<string, string[]> = {};",
    updates: [
      "(@it[#str] ??= []).push(#str);",
      "const @key: string = #str;\nif (!@it[@key]) @it[@key] = [];\n@it[@key].push(#str);",
    ],
    gives: { strs: "Object.entries(@it).map(([key, group]) => `${key}=${group}`)", optStrs: "@it[#str]" },
    isKeyed: true,
  },
  {
    declaration: "const @it = new Map<string, string[]>();",
    updates: [
      "const @key: string = #str;\n@it.set(@key, [...(@it.get(@key) ?? []), #str]);",
      "const @key: string = #str;\nconst @group: string[] = @it.get(@key) ?? [];\n@group.push(#str);\n@it.set(@key, @group);",
    ],
    gives: { strs: "[...@it].map(([key, group]) => `${key}=${group}`)", optStrs: "@it.get(#str)" },
    isKeyed: true,
  },
];
