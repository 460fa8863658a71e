// Classes, generators and less common syntax, as templates like those in statement-forms.ts.
import type { Form } from "./scope";

/** Declarations that can also stand at the top level. */
export const CLASSES: readonly Form[] = [
  {
    code: `class @Label {
      static readonly mark = "!";
      size: number = #int;
      constructor(readonly text: string) {}
      get loud(): string { return this.text.toUpperCase() + @Label.mark; }
      with(@other: string): string {
      const @own = this.text;
      #strBody{other:str,own:str}
      }
      toString(): string { return \`<\${this.text}>\`; }
      }`,
    gives: {
      str: "new @Label(#str).with(#str)",
      strs: "#strs.map((@word) => new @Label(@word)).map((@label) => `${@label}${@label.loud}`)",
      int: "new @Label(#str).size",
    },
  },
  {
    code: `abstract class @Rule {
      abstract weigh(text: string): number;
      twice(text: string): number { return this.weigh(text) * 2; }
      }
      class @Fixed extends @Rule {
      constructor(private readonly weight: number) { super(); }
      weigh(): number { return this.weight; }
      }
      class @Measured extends @Rule {
      weigh(@text: string): number { return #int{text:str}; }
      override twice(text: string): number { return super.twice(text) + 1; }
      }
      const @ruleFor = (size: number): @Rule => (size % 2 === 0 ? new @Fixed(size) : new @Measured());`,
    gives: {
      ints: "#ints.map(@ruleFor).map((@rule) => @rule.twice(#str))",
      bool: "(@ruleFor(#int) instanceof @Fixed)",
      strs: "Object.keys(@ruleFor(#int))",
    },
  },
  {
    code: `function* @pieces(@words: string[]): Generator<string> {
      if (#bool{words:strs}) yield #str{words:strs};
      for (const @word of @words) {
      if (#bool{word:str}) return;
      if (#bool{word:str}) yield* #strs{word:str};
      else yield @word;
      }
      }`,
    gives: {
      strs: "[...@pieces(#strs)]",
      set: "new Set(@pieces(#strs))",
      optStr: "(@pieces(#strs).next().value as string | undefined)",
    },
  },
  {
    code: `const @tag = (parts: TemplateStringsArray, ...values: string[]): string => parts.raw.join(values.join());
      function @greet(this: { name: string }, first = "", ...others: string[]): string {
      return this.name + first + others.length;
      }`,
    gives: { str: "@tag`a${#str}\\n${@greet.apply({ name: #str }, #strs)}`" },
  },
];

/** Statements that change what they declare. */
export const CLASS_USES: readonly Form[] = [
  {
    code: `class @Tally {
      private words: string[] = [];
      total = 0;
      add(word: string): this { this.words.push(word); this.total += word.length; return this; }
      get all(): string[] { return [...this.words]; }
      set floor(least: number) { if (this.total < least) this.total = least; }
      }
      const @tally = new @Tally().add(#str);
      for (const @word of #strs) if (#bool{word:str}) @tally.add(@word);
      if (#bool) @tally.floor = #int;`,
    gives: { strs: "@tally.all", int: "@tally.total" },
  },
  {
    code: `let @log = "";
      function* @steps(@counts: number[]): Generator<number> {
      for (const @count of @counts) { yield @count; @log += ","; }
      }
      for (const @step of @steps(#ints)) {
      if (#bool{step:int}) break;
      @log += @step;
      }`,
    gives: { str: "@log" },
  },
  {
    code: `class @Counter extends Map<string, number> {
      bump(@key: string): void { this.set(@key, (this.get(@key) ?? 0) + 1); }
      }
      const @counter = new @Counter(#map);
      for (const @word of #strs) @counter.bump(@word);`,
    gives: { map: "new Map(@counter)", small: "@counter.size" },
  },
  {
    code: `const @nodes = #strs.map((@name) => ({ name: @name }));
      const @marked = new WeakSet<object>(@nodes.slice(#small));
      const @sizes = new WeakMap(@nodes.map((@node) => [@node, @node.name.length]));`,
    gives: { small: "@nodes.filter((node) => @marked.has(node) && @sizes.get(node)).length" },
  },
  {
    code: `let @name: string, @size: number;
      ({ name: @name, size: @size = #int } = #item as { name: string; size?: Integer });`,
    gives: { str: "@name", int: "@size" },
  },
  {
    code: `const @open = new Set<string>(#strs);
      for (const @word of @open) {
      if (#bool{word:str}) @open.delete(#str);
      else if (@word.length < 2) @open.add(@word + "x");
      }`,
    gives: { set: "@open" },
  },
];
