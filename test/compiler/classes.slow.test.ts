import { languageTests } from "../support/language";

const DOCUMENTS = [
  {
    s: "2*(3+4)-1",
    t: "b",
    n: 2,
    words: ["tea", "ten", "to", "tea"],
    counts: [4, 1, 9, 2],
    labels: { b: "1", a: "2" },
    items: [
      { name: "a", tags: ["b", "c"], size: 1 },
      { name: "b", tags: ["c"] },
      { name: "a", size: 2 },
    ],
  },
  {},
  { s: "(1+", t: "area", n: 7, words: ["", "constructor"], counts: [0], items: [{ name: "x", tags: ["x"] }] },
];

const SHAPES = `
abstract class Shape {
  static readonly UNIT = "cm";
  static describeAll(all: Shape[]) { return all.map((one) => one.describe()).join("; ") + this.UNIT; }
  #id: string;
  constructor(id: string) { this.#id = id; }
  abstract get area(): number;
  describe() { return \`\${this.#id} \${this.area}\`; }
  toString() { return \`<\${this.#id}>\`; }
}
class Rect extends Shape {
  scale = 1;
  constructor(public width: number, readonly height = 3) { super("rect"); }
  get area() { return this.width * this.height * this.scale; }
  grow(by: number) { this.width += by; return this; }
}
class Square extends Rect {
  constructor(side: number) { super(side, side); }
  override describe() { return "square " + super.describe(); }
}
class Dot extends Shape { get area() { return 0; } }
const shapeOf = (size: number): Shape => (size > 4 ? new Square(size) : size > 1 ? new Rect(size) : new Dot("dot"));
const FIXED: Shape[] = [new Dot("origin"), new Square(2)];
class Counter {
  #counts = new Map<string, number>();
  private total = 0;
  add = (word: string) => { this.#counts.set(word, this.count(word) + 1); this.total++; };
  count(word: string) { return this.#counts.get(word) ?? 0; }
  get size() { return this.total; }
  set size(value: number) { this.total = Math.max(0, value); }
}`;

describe("classes", () => {
  languageTests(
    DOCUMENTS,
    [
      ["methods and getters", "deny(new Rect(n).grow(1).grow(n).describe());", "rect 15"],
      [
        "virtual dispatch in data",
        "deny(Shape.describeAll(counts.map(shapeOf)));",
        "rect 12; dot 0; square rect 81; rect 6cm",
      ],
      [
        "instances of a module",
        "for (const one of FIXED) if (one.area > n) deny(`${one} ${one.describe()}`);",
        "<rect> square rect 4",
      ],
      [
        "instanceof",
        "deny(counts.map(shapeOf).map((one) => one instanceof Square ? 's' : one instanceof Rect ? one.width + 1 : typeof one).join() + [words instanceof Array, labels instanceof Map, typeof Dot]);",
        "5,object,s,3true,false,function",
      ],
      [
        "hidden keys",
        "const one = shapeOf(n); const { width, ...rest } = new Rect(n); deny([Object.keys(one), JSON.stringify(one), Object.values({ ...one }), Object.keys(rest), t in one, 'describe' in one, Object.hasOwn(one, 'describe')].join(' '));",
        'width,height,scale {"width":2,"height":3,"scale":1} 2,3,1 height,scale false true false',
      ],
      [
        "private fields, setters and arrow functions",
        "const counter = new Counter(); words.forEach(counter.add); counter.size -= n; deny(`${counter.count('tea')} ${counter.size}`);",
        "2 2",
      ],
      [
        "instances that are changed in an array",
        "const all = counts.map(shapeOf); for (const one of all) if (one instanceof Rect) one.grow(n); all.find((one) => one instanceof Square)?.grow(1); deny(all.map((one) => one.area).join());",
        "18,0,108,12",
      ],
      [
        "instances that are changed in a Map",
        "const byName = new Map<string, Rect>(); for (const { name, size = 0 } of items) { if (!byName.has(name)) byName.set(name, new Rect(0)); byName.get(name)!.grow(size); } deny([...byName].map(([name, one]) => name + one.area).join());",
        "a9,b0",
      ],
      [
        "conversions",
        "class Size { constructor(private bytes: number) {} valueOf() { return this.bytes; } toString() { return this.bytes + 'B'; } } const [a, b] = [new Size(n), new Size(3)]; deny(`${a} ${a < b} ${+a + +b} ${counts.map((c) => new Size(c))} ${String(b)} ${'' + b}`);",
        "2B true 5 4B,1B,9B,2B 3B 3",
      ],
      [
        "the order of initialization",
        "const log: string[] = []; const note = (text: string) => log.push(text); class A { static { note('static'); } a = note('a'); constructor() { note('A'); } } const B = class extends A { b = note('b'); constructor(readonly c: number) { note('before'); super(); note('B' + this.c); } }; new B(n); deny(log.join());",
        "static,before,a,A,b,B2",
      ],
      [
        "a constructor that lets this escape",
        "class Tree { children: Tree[] = []; depth: number; constructor(readonly name: string, parent?: Tree) { parent?.children.push(this); this.depth = (parent?.depth ?? 0) + 1; } } const root = new Tree('root'); let last = root; for (const word of words) last = new Tree(word, word === 'to' ? root : last); deny(root.children.map((one) => one.name + one.depth + one.children.length).join());",
        "tea21,to21",
      ],
      [
        "mixins, and classes as values",
        "const loud = (Base: typeof Dot) => class extends Base { override describe() { return super.describe().toUpperCase(); } }; const Kind = n > 2 ? Dot : loud(Dot); deny(new Kind(t).describe() + shapeOf(n).constructor.name);",
        "B 0Rect",
      ],
      [
        "this and accessors in object literals",
        "const make = (name: string) => ({ name, hits: 0, hit() { this.hits++; return this; }, get label() { return this.name + this.hits; }, set label(text: string) { this.name = text; } }); const one = make(t).hit(); one.label = 'z'; deny([one.label, Object.entries({ ...one }).length, words.map(make).map((each) => each.label)].join(' '));",
        "z1 4 tea0,ten0,to0,tea0",
      ],
      [
        "a method without its object",
        "class Tag { name = t;\nshow() { return this.name; } }\nconst { show } = new Tag(); deny(show());",
        "fails at 2",
      ],
      [
        "the identity of classes and of a module's instances",
        "const picked = counts.map((count) => FIXED[count % 2]); deny([picked.map((one) => one === FIXED[0]), new Set(picked).size, new Dot('origin') === picked[0], shapeOf(n).constructor === Rect].join());",
        "true,false,false,true,2,false,true",
      ],
      [
        "Object.assign on an instance",
        "class Options { name = ''; size = 5; constructor(given: Partial<Item>) { Object.assign(this, given); } twice() { return this.name + this.size * 2; } } deny(items.map((item) => new Options(item).twice()).join());",
        "a2,b10,a4",
      ],
    ],
    SHAPES,
  );
});

const PARSER = `
interface Term { value(): number }
class Num implements Term { constructor(private n: number) {} value() { return this.n; } toString() { return String(this.n); } }
abstract class Binary implements Term { constructor(protected left: Term, protected right: Term) {} abstract value(): number; toString() { return \`[\${this.left} \${this.right}]\`; } }
class Add extends Binary { value() { return this.left.value() + this.right.value(); } }
class Sub extends Binary { value() { return this.left.value() - this.right.value(); } }
class Mul extends Binary { value() { return this.left.value() * this.right.value(); } }
class Parser {
  private pos = 0;
  constructor(private readonly text: string) {}
  private eat(token: string) { if (this.text[this.pos] !== token) return false; this.pos++; return true; }
  sum(): Term { let left = this.product(); for (;;) { const isPlus = this.eat("+"); if (!isPlus && !this.eat("-")) return left; const right = this.product(); left = isPlus ? new Add(left, right) : new Sub(left, right); } }
  private product(): Term { const left = this.atom(); return this.eat("*") ? new Mul(left, this.atom()) : left; }
  private atom(): Term { if (!this.eat("(")) return new Num(this.text[this.pos++]?.length ? parseInt(this.text[this.pos - 1]!) : 0); const inner = this.sum(); this.eat(")"); return inner; }
}`;

describe("recursive methods", () => {
  languageTests(
    DOCUMENTS,
    [
      [
        "a parser and its tree",
        "const tree = new Parser(s).sum(); deny(`${tree} ${tree.value()}`);",
        "[[2 [3 4]] 1] 13",
      ],
      [
        "a recursive constructor",
        "class Level { below: Level[]; constructor(readonly depth: number) { this.below = depth > 0 ? [new Level(depth - 1)] : []; } get size(): number { return this.below.reduce((sum, one) => sum + one.size, 1); } } deny(`${new Level(n).size}`);",
        "3",
      ],
    ],
    PARSER,
  );
});
