// Statements as templates. `#block` is a hole for statements, and `#jump` for a return, break or continue.
import type { Form } from "./scope";

/** Statements that contain other statements. */
export const BRANCHES: readonly Form[] = [
  { code: "if (#bool) {\n#block\n}" },
  { code: "if (#bool) {\n#block\n} else {\n#block\n}" },
  { code: "if (#bool) {\n#block\n} else if (#Str) {\n#block\n}" },
  { code: "if (#bool) #jump" },
  { code: "if (#bool) {\n#block\n#jump\n}" },
  {
    code: `const @partsOf = (@of: { name?: string; size?: number }) => ({ size: @of.size, grade: @of.size ? "a" : "b" });
      for (const @found of #strs.map((@word) => #items.find((@item) => @item.name === @word))) {
      const @size = \`\${@partsOf(@found ?? {}).size}\`;
      #block{found:optItem,size:str}
      }`,
  },
  {
    code: `let @state: number = #small;
      for (const @a of [1, 2]) for (const @b of [3, 5]) {
      if (#bool{state:small}) break;
      @state = (@state * @state + @a * @b) % 7;
      }`,
    gives: { small: "@state" },
  },
  { code: "#rare if (#bool && #bool) throw new Error(#str);" },
  // A narrowed value is copied, since a function declaration would not see the narrowing.
  { code: "const @text = #optStr;\nif (@text !== undefined) {\nconst @known = @text;\n#block{known:str}\n}" },
  { code: "const @count = #optInt;\nif (@count) {\nconst @known = @count;\n#block{known:int}\n}" },
  {
    code: `const @value = #either as string | number | undefined;
      if (typeof @value === "number") {
      const @count = @value;
      #block{count:int}
      } else if (@value) {
      const @text = @value;
      #block{text:str}
      }`,
  },
  {
    code: `const @value: unknown = #unknown;
      if (typeof @value === "object" && @value !== null && "a" in @value) {
      const @field: unknown = @value.a;
      #block{field:unknown}
      }`,
  },
  {
    code: `const @value: unknown = #unknown;
      if (Array.isArray(@value)) {
      const @words = @value.filter((@each): @each is string => typeof @each === "string");
      #block{words:strs}
      }`,
  },
  {
    code: `const @shape = (#bool ? { kind: "text", text: #str } : { kind: "count", count: #int }) as { kind: "text"; text: string } | { kind: "count"; count: number };
      if (@shape.kind === "text") {
      const @text = @shape.text;
      #block{text:str}
      } else if ("count" in @shape) {
      const @count = @shape.count;
      #block{count:int}
      }`,
  },
  {
    code: `const @match = #groupedRegex.exec(#str);
      if (@match) {
      const [@all, @group] = @match;
      #block{all:str,group:optStr}
      }`,
  },
  {
    code: `switch (#str as string) {
      case "a":
      case "": {
      #block
      break;
      }
      case "b": {
      #block
      }
      default: {
      #block
      }
      }`,
  },
  {
    code: `switch (#small as number) {
      case 0: {
      #block
      }
      default: {
      if (#bool) break;
      #block
      }
      case 2: {
      #block
      }
      }`,
  },
  { code: "@section: {\nif (#bool) break @section;\n#block\n}" },
  { code: "try {\nconst @parsed: unknown = JSON.parse(#raw);\n#report{parsed:unknown}\n} catch {\n#block\n}" },
];

/** Tests that narrow a value. `#then` is the hole for statements that are only right where the test holds. */
export const NARROWINGS: readonly string[] = [
  "const @text = #optStr;\nif (@text) {\n#then{text:str}\n}",
  "const @text = #optStr;\nif (@text !== undefined && #bool) {\n#then{text:str}\n}",
  "const @count = #optInt;\nif (@count !== undefined) {\n#then{count:int}\n}",
  "const @words = #optStrs;\nif (@words) {\n#then{words:strs}\n}",
  "const @found = #optItem;\nif (@found) {\n#then{found:item}\n}",
  'const @value = #either as string | number | undefined;\nif (typeof @value === "string") {\n#then{value:str}\n}',
];

/** Statements that declare something for later statements to use. */
export const DECLARATIONS: readonly Form[] = [
  { code: "const @text = #optStr;\nif (!@text) #jump", gives: { optStr: "@text" } },
  { code: "const [@first = #str, , ...@rest] = #strs;", gives: { str: "(@first as string)", strs: "@rest" } },
  { code: "const [@name, @tag] = #str.split(#separator);", gives: { optStr: "@tag", str: '(@name ?? "")' } },
  { code: "const [@low = 0, @high = @low] = #ints;", gives: { int: "(@high - @low)" } },
  { code: "const { app: @app = #str, ...@others } = #record;", gives: { str: "(@app as string)", record: "@others" } },
  { code: "const { [#str as string]: @value = #str } = #record;", gives: { str: "(@value as string)" } },
  {
    code: "const { name: @name, ...@rest } = #item;",
    gives: { str: "@name", item: '({ ...@rest, name: "rest" } as Item)' },
  },
  {
    code: "const { inner: { count: @count = #int }, list: [@head] } = { inner: { count: #optInt }, list: #strs };",
    gives: { int: "(@count as number)", optStr: "@head" },
  },
  {
    code: "let @text: string = #str;\nif (#bool) @text += #str;\nelse @text = #str{text:str};",
    gives: { str: "@text" },
  },
  {
    code: `let @count: number = #int;
      @count -= #int{count:int};
      if (#bool{count:int}) @count++;
      @count %= 1000;
      @count *= 3;`,
    gives: { int: "@count" },
  },
  { code: "let @text = #optStr as string | undefined;\n@text ??= #str;", gives: { str: "(@text as string)" } },
  { code: "let @text: string = #str;\n@text ||= #str;\n@text &&= #str{text:str};", gives: { str: "@text" } },
  {
    code: `let @a: number = #int;
      let @b: number = #int;
      if (#bool) [@a, @b] = [@b, @a];
      const @c = @a-- - ++@b;`,
    gives: { int: "(@a - @b + @c)" },
  },
  {
    code: `let @text: string;
      switch (#small as number) {
      case 1:
      @text = #str;
      break;
      default:
      @text = #str;
      }`,
    gives: { str: "@text" },
  },
  {
    code: `const @list: string[] = [...#strs];
      if (#bool) @list.push(#str, #str);
      @list.unshift(#str);
      const @last = @list.pop();
      if (#bool) @list.sort();`,
    gives: { strs: "@list", optStr: "@last" },
  },
  {
    code: "const @list: string[] = [#str];\nconst @alias = @list;\nif (#bool) @alias.push(...#strs);",
    gives: { strs: "@list" },
  },
  {
    code: `const @copy: Record<string, string> = { ...#record };
      @copy[#str] = #str;
      if (#bool) delete @copy[#str];`,
    gives: { record: "@copy" },
  },
  {
    code: `const @state = { count: #int as number, names: [] as string[] };
      if (#bool) @state.count += #int;
      if (#bool) @state.names.push(#str);`,
    gives: { int: "@state.count", strs: "@state.names" },
  },
  {
    code: `const @seen = new Set<string>(#strs);
      if (#bool) @seen.add(#str);
      const @had = @seen.delete(#str);`,
    gives: { set: "@seen", bool: "@had" },
  },
  {
    code: `const @sizes = new Map<string, number>(#map);
      @sizes.set(#str, #int);
      if (#bool) @sizes.delete(#str);`,
    gives: { map: "@sizes" },
  },
  {
    code: "let @parsed: unknown;\ntry {\n@parsed = JSON.parse(#raw);\n} catch {\n@parsed = #optStr;\n}",
    gives: { unknown: "@parsed" },
  },
  {
    code: "let @size: number;\ntry {\n@size = (#optStr)!.length + #int;\n} catch {\n@size = #int;\n}",
    gives: { int: "@size" },
  },
  {
    code: `const @words: string[] = #strs
      .filter((@word) => #bool{word:str})
      .map((@word) => #str{word:str});`,
    gives: { strs: "@words" },
  },
  {
    code: `let @calls = 0;
      const @count = (@step: number): number => (@calls += @step);
      const @early = #bool && @count(#int) > 1;
      @count(#int);`,
    gives: { int: "@calls", bool: "@early" },
  },
  {
    code: "#rare const @size: number = (#optStr)!\n.trim()\n.length +\n#strs[#small]\n.length;",
    gives: { int: "@size" },
  },
  { code: "#rare const @name: string = #bool\n? #items[1]\n.name\n: (#optStrs)!\n.join();", gives: { str: "@name" } },
  {
    code: "let @count: number = #int % 100;\n@count **= 2;\n@count |= #small;\n@count >>= 1;\n@count /= 4;",
    gives: { real: "@count" },
  },
  {
    code: "const @list: number[] = [...#ints];\nconst @head = @list.shift();\nif (#bool) @list.reverse();",
    gives: { ints: "@list", optInt: "@head" },
  },
];

/** Functions and constants, which can also stand at the top level. */
/** Only a module's functions have an identity. */
export const TOP_LEVEL_FORMS: readonly Form[] = [
  {
    code: `// general
      const @keep = (text: string): string => text;
      function @change(@text: string): string {
      #strBody{text:str}
      }`,
    gives: {
      bool: "((#bool ? @keep : @change) === @keep)",
      small: "new Set(#strs.map((@word) => (#bool{word:str} ? @keep : @change))).size",
      strs: "#strs.map((@word) => (#bool{word:str} ? @keep : @change)).filter((one) => one !== @keep).map((one) => one(#raw))",
    },
  },
];

export const FUNCTIONS: readonly Form[] = [
  {
    code: "function @describe(@text: string, @count: number = 2): string {\n#strBody{text:str,count:int}\n}",
    gives: { str: "@describe(#str, #optInt)" },
  },
  {
    code: "const @measure = (@item: Item, @text?: string): number => {\n#intBody{item:item,text:optStr}\n};",
    gives: { int: "@measure(#item, #optStr)" },
  },
  {
    code: `function @accepts(@words: string[], { least: @least }: { least: number }): boolean {
      #boolBody{words:strs,least:int}
      }`,
    gives: { bool: "@accepts(#strs, { least: #int })" },
  },
  {
    code: `const @lookUp = (@key: string, ...@others: string[]): string | undefined => {
      #optStrBody{key:str,others:strs}
      };`,
    gives: { optStr: "@lookUp(#str, ...#strs)" },
  },
  {
    code: `const @factsOf = (@item: Item): { label: string; count: number; note: string | undefined } => ({
      label: #str{item:item}, count: #int{item:item}, note: #optStr{item:item},
      });`,
    gives: { str: "@factsOf(#item).label", int: "@factsOf(#item).count", optStr: "@factsOf(#item).note" },
  },
  {
    code: `const @partsOf = (@of: Partial<Item>): { name?: string; grade: string } => ({
      name: @of.name, grade: (@of.name ?? "") === #str ? "a" : "b",
      });`,
    gives: { str: "@partsOf(#optItem ?? {}).grade", optStr: "@partsOf(#optItem ?? {}).name" },
  },
  {
    code: "const @pairOf = (@text: string): [string, number] => [#str{text:str}, #int{text:str}];",
    gives: { str: "@pairOf(#str)[0]", map: "new Map(#strs.map(@pairOf))" },
  },
  {
    code: "const @isGood = (@word: string): boolean => #bool{word:str};",
    gives: { bool: "@isGood(#str)", strs: "#strs.filter(@isGood)" },
  },
  {
    code: "const @adding = (@suffix: string) => (@word: string): string => #str{word:str,suffix:str} + @suffix;",
    gives: { str: "@adding(#str)(#str)", strs: "#strs.map(@adding(#str))" },
  },
  {
    code: `function @countOf<T>(@list: T[], @test: (each: T) => boolean): number {
      let @total = 0;
      for (const @each of @list) if (@test(@each)) @total++;
      return @total;
      }`,
    gives: {
      small: "@countOf(#strs, (@word: string) => #bool{word:str})",
      int: "@countOf(#items, (@item: Item) => #bool{item:item})",
    },
  },
  {
    code: 'function @isText(@value: unknown): @value is string {\nreturn typeof @value === "string";\n}',
    gives: { bool: "@isText(#unknown)", strs: "[#unknown, #either].filter(@isText)" },
  },
  {
    code: "const @limits: Record<string, number> = { b: 2, a: #int, 10: 0 };",
    gives: { tally: "@limits", optInt: "@limits[#str]" },
  },
  { code: 'const @known = new Set<string>(["a", #str, "web"]);', gives: { set: "@known", bool: "@known.has(#str)" } },
  {
    code: 'const @rules = [{ pattern: #regex, name: "one" }, { pattern: #regex, name: "two" }] as const;',
    gives: {
      optStr: "@rules.find((@rule) => @rule.pattern.test(#str))?.name",
      strs: "@rules.filter(({ pattern }) => !pattern.test(#str)).map(({ name }): string => name)",
    },
  },
  {
    code: "const @tests: Record<string, (text: string) => boolean> = { a: (@text) => #bool{text:str}, b: (@text) => #bool{text:str} };",
    gives: { optBool: "@tests[#str]?.(#str)", bool: "Object.values(@tests).some((@test) => @test(#str))" },
  },
  {
    code: "enum @Level { Low, High = 5, Highest }",
    gives: { int: "((#bool ? @Level.Low : @Level.Highest) as number)", optStr: "@Level[#small as number]" },
  },
  {
    code: 'enum @Tier { Web = "web", Other = "a" }',
    gives: { str: "(@Tier.Web as string)", strs: "(Object.values(@Tier) as string[])" },
  },
  {
    code: "const @tools = {\nwidth(@text: string): number {\n#intBody{text:str}\n},\nlabel: #str as string,\n};",
    gives: { int: "@tools.width(#str)", str: "@tools.label" },
  },
  {
    code: "function @parse(@text: string): unknown {\ntry {\nreturn JSON.parse(@text);\n} catch {\nreturn #optStr{text:raw};\n}\n}",
    gives: { unknown: "@parse(#raw)" },
  },
];
