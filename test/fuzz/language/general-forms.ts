// Statements that need the compiler's general techniques: any loop, recursion, shared objects and exceptions.
import type { Form } from "./scope";

/** Each loop advances before its block, so that a jump cannot make it endless. */
const LOOPS: readonly Form[] = [
  {
    code: "const @rest: string[] = [...#strs];\nwhile (@rest.length > 1) {\nconst @word: string = @rest.pop()!;\nif (#bool{word:str}) continue;\n#block{word:str}\n}",
    gives: { strs: "@rest" },
  },
  {
    code: "let @i: number = 0;\nwhile (@i++ < #small % 4) {\n#block{i:small}\nif (#bool{i:small}) break;\n}",
    gives: { small: "@i" },
  },
  {
    code: "let @left: number = #small % 5;\nlet @text: string = #str;\ndo {\nif (#bool{text:str}) continue;\n@text = @text.toUpperCase() + #raw;\n} while (--@left > 0);",
    gives: { small: "@left", str: "@text" },
  },
  {
    code: `const @stack: string[] = [];
      for (const @word of #strs) {
      if (#bool{word:str}) @stack.push(@word);
      else if (@stack.pop() === #optStr) #jump
      }`,
    gives: { strs: "@stack" },
  },
  {
    code: "const @hash: number = #ints.reduce((@sum, @count) => (#bool{count:int} ? @sum * 3 + @count : @count - @sum) % 101, 1) + 0;",
    gives: { int: "@hash" },
  },
  {
    code: `let [@a, @b]: number[] = [#small, 1];
      for (const @word of #strs) [@a, @b] = [@b, (@a + @b + #small{word:str}) % 7];`,
    gives: { small: "@a" },
  },
  {
    code: `const @queue: string[] = [#str];
      for (const @word of @queue) for (const @next of #strs) if (@queue.length < 5 && !@queue.includes(@next) && #bool{word:str}) @queue.push(@next);`,
    gives: { strs: "@queue" },
  },
];

const RECURSIONS: readonly Form[] = [
  {
    code: `const @fold = (@text: string, ...@rest: string[]): string =>
      @rest.length === 0 ? @text : @fold(#bool{text:str} ? @text + @rest[0] : #str, ...@rest.slice(1, 4));`,
    gives: { str: "@fold(#str, ...#strs)" },
  },
  {
    code: `type @Nested = string | @Nested[];
      let @nested: @Nested = #str;
      for (const @word of #strs.slice(0, 3)) @nested = #bool{word:str} ? [@word, @nested] : [@nested];`,
    gives: { str: "String(@nested)", bool: "((@nested as unknown) == #str)" },
  },
  {
    code: `const @outer = (@left: number): string => (@left <= 0 ? #raw : @left % 2 ? @outer(@left - 1) + "o" : @inner(@left, 1));
      const @inner = (@left: number, @again: number): string => @outer(@left - 1) + (@again > 0 && #bool ? @inner(@left - 1, @again - 1) : "i");`,
    gives: { str: "@outer(#small % 5)" },
  },
  {
    code: `let @wrapped = (@text: string): string => @text;
      for (const @word of #strs.slice(0, 4)) {
      const @inner = @wrapped;
      @wrapped = #bool{word:str} ? (@text) => @inner(@text) + @word : (@text) => @inner(@text.trim());
      }`,
    gives: { str: "@wrapped(#str)" },
  },
  {
    code: "const @down = (@left: number, @done: (@text: string) => string): string => (@left > 0 ? @down(@left - 1, (@text) => @done(@text + @left)) : @done(#str));",
    gives: { str: "@down(#small % 4, (text) => text)" },
  },
  {
    code: "const @joined = (@words: string[]): string => (@words.length === 0 ? #str : `${#str}${@words[0]}` + @joined(@words.slice(1, 4)));",
    gives: { str: "@joined(#strs)" },
  },
  {
    code: `const @seen = new Set<string>();
      const @visit = (@word: string, @depth: number): void => {
      if (@seen.has(@word) || @depth > 2) return;
      @seen.add(@word);
      for (const @next of #strs.slice(0, 3)) if (#bool{word:str,next:str}) @visit(@next, @depth + 1);
      };
      @visit(#str, 0);`,
    gives: { set: "@seen" },
  },
  {
    code: `const @even = (@n: number): boolean => (@n > 0 ? @odd(@n - 1) : #bool);
      const @odd = (@n: number): boolean => @n > 0 && @even(@n - 1);`,
    gives: { bool: "@even(#small % 6)" },
  },
  {
    code: `const @climb = (@n: number): string => {
      if (#bool{n:small}) throw \`at \${@n}\`;
      try {
      return @n > 0 ? @climb(@n - 1) : #str;
      } catch (@error) {
      if (@n % 2 === 0) throw @error;
      return \`\${@error} \${@n}\`;
      }
      };`,
    gives: { str: "@climb((#small % 3) * 2 + 1)" },
  },
  {
    code: `function* @tails(@words: string[]): Generator<string> {
      const [@first = "", ...@rest] = @words.slice(0, 3);
      if (#bool{first:str}) throw new Error(@first);
      yield @first;
      if (@rest.length > 0) for (const @tail of @tails(@rest)) yield \`\${@first}.\${@tail}\`;
      }
      let @log: string = "";
      try {
      if (#bool) @log += @tails(#strs).next().value;
      for (const @tail of @tails(#strs)) {
      @log += @tail;
      if (#bool{tail:str}) break;
      }
      } catch (@error) {
      @log += \`\${@error}\`;
      }`,
    gives: { str: "@log" },
  },
  {
    code: `type @Parser = (text: string, at: number) => number;
      const @char = (other: string): @Parser => (text, at) => (at < Math.min(4, text.length) && text[at] !== other ? at + 1 : -1);
      const @bind = (first: @Parser, next: () => @Parser): @Parser => (text, at) => {
      const end = first(text, at);
      return end < 0 ? at : next()(text, end);
      };
      const @many = (one: @Parser): @Parser => @bind(one, () => @many(one));
      const @end: number = @many(@char(#separator))(#raw, 0);`,
    gives: { small: "@end" },
  },
];

const SHARED_OBJECTS: readonly Form[] = [
  {
    code: `const @steps = #strs.map((@word): ((a: number, b: number) => number) => (#bool{word:str} ? Math.min : #bool ? Math.max : Math.abs));
      const @results: number[] = @steps.map((@step, @at) => @step(#small, @at));`,
    gives: { ints: "@results" },
  },
  {
    code: `const @url = new URL(#bool ? "https://me@example.com:8443/a?b=1&a=2&b=3#1" : "redis://cache/0");
      if (#bool) @url.hash = #str;
      if (#bool) @url.search = #str;
      if (#bool) @url.searchParams.set(#raw, #str);
      for (const [@name] of @url.searchParams) if (#bool{name:str}) @url.searchParams.delete(@name);
      if (#bool) @url[#urlPart] = #bool ? #str : "80";`,
    gives: { str: "@url.href" },
  },
  {
    code: `const @nodes = #strs.map((@name) => ({ name: @name, count: 0 }));
      const @byName = new Map(@nodes.map((@node) => [@node.name, @node]));
      for (const @word of #strs) {
      const @found = @byName.get(@word);
      if (@found) @found.count += #small{word:str};
      }
      const @counts: number[] = @nodes.map((@node) => @node.count);`,
    gives: { ints: "@counts" },
  },
  {
    code: `interface @Link { word: string; next?: @Link }
      let @head: @Link | undefined;
      for (const @word of #strs) if (#bool{word:str}) @head = { word: @word, next: @head };
      const @words: string[] = [];
      for (let @at = @head; @at; @at = @at.next) @words.push(@at.word);`,
    gives: { strs: "@words" },
  },
];

const EXCEPTIONS: readonly Form[] = [
  {
    code: "let @note: string = #str;\ntry {\n@note = #str;\n#block\nif (#bool) throw #str;\n@note = (#optStr)!.trim();\n} catch (@error) {\n@note += `${@error}`;\n}",
    gives: { str: "@note" },
  },
  {
    code: `const @log: string[] = [];
      try {
      for (const @word of #strs) {
      @log.push(@word);
      if (#bool{word:str}) throw new RangeError(#str{word:str});
      }
      JSON.parse(#raw);
      } catch (@error) {
      if (@error instanceof RangeError || @error instanceof SyntaxError) @log.push(@error.name, @error.message);
      else throw @error;
      }`,
    gives: { strs: "@log" },
  },
  {
    code: "let @steps: number = 0;\ntry {\n@steps++;\nif (#bool) #jump\n#block\n@steps += 2;\n} finally {\n@steps *= 2;\n#block{steps:small}\n}",
    gives: { small: "@steps" },
  },
  {
    code: `let @at: number = 0;
      try {
      try {
      while (@at++ < 3) {
      if (#bool{at:small}) throw new TypeError(#str, { cause: @at });
      #block{at:small}
      }
      } finally {
      @at += 10;
      }
      } catch (@error) {
      const @text: string = \`\${@error} \${(@error as Error).cause}\`;
      #block{text:str}
      }`,
    gives: { small: "@at" },
  },
  {
    code: `const @reasonFor = (@text: string): string => {
      try {
      if (#bool{text:str}) throw #bool ? new Error(@text) : new URIError();
      if (#bool{text:str}) throw #bool ? new EvalError(@text) : new ReferenceError(#str);
      return @text.repeat(#small % 3);
      } catch (@error) {
      return String(@error);
      }
      };`,
    gives: { str: "@reasonFor(#str)" },
  },
];

/** The comment marks them as beyond CEL. */
export const GENERAL_STATEMENTS: readonly Form[] = [...LOOPS, ...RECURSIONS, ...SHARED_OBJECTS, ...EXCEPTIONS].map(
  (form) => ({ ...form, code: `// general\n${form.code}` }),
);
