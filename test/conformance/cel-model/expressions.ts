// Generates CEL expressions of a wanted type from the library's own signatures. Some parts have a wrong type on purpose.
import { allOverloads } from "../../../src/apiserver/cel/library";
import { A, B } from "../../../src/apiserver/cel/library/define";
import { operatorSignOf } from "../../../src/apiserver/cel/syntax/nodes";
import { BOOL, type CelType, DOUBLE, INT, listOf, STRING, typeText } from "../../../src/apiserver/cel/types";
import { type Random, weighted } from "../../../src/commands/parity/fuzz/random";
import { once } from "../../../src/support/memo";

/** An expression that reads a variable, and its type as `typeText` prints it. */
export type Readable = readonly [source: string, type: string];

export interface Vocabulary {
  readonly readables: readonly Readable[];
  /** The fields of each type of object, each with its type. */
  readonly fields: ReadonlyMap<string, readonly Readable[]>;
}

interface Signature {
  readonly name: string;
  readonly isMethod: boolean;
  readonly params: readonly string[];
  readonly result: string;
}

const SIMPLE_TYPES = ["bool", "int", "string", "double"] as const;
export const PRINTABLE_TYPES = [
  ...SIMPLE_TYPES,
  "uint",
  "bytes",
  "duration",
  "timestamp",
  "list(int)",
  "list(string)",
  "map(string, int)",
] as const;

const LITERALS: Readonly<Record<string, readonly string[]>> = {
  bool: ["true", "false"],
  int: ["0", "1", "2", "3", "-1", "40", "9223372036854775807"],
  uint: ["0u", "7u"],
  double: ["0.0", "2.5", "-1234.125", "1e21"],
  string: [
    "''",
    "'a'",
    "'a,b'",
    "' é😀 '",
    "'12'",
    "'1.5Gi'",
    "'1h'",
    "'^[a-z]+$'",
    "'1.2.3-rc.1'",
    "'10.0.0.1'",
    "'%s'",
    "'UTC'",
    `'${"long ".repeat(9)}'`,
  ],
  bytes: ["b''", "b'ab'"],
  duration: ["duration('90m')", "duration('-1.5s')"],
  timestamp: ["timestamp('2024-02-29T23:04:05.25+01:00')", "timestamp(0)"],
  "kubernetes.Quantity": ["quantity('1Gi')", "quantity('700m')", "quantity('100Ti')", "quantity('1.5e3')"],
  "kubernetes.Semver": ["semver('1.2.3')", "semver('v1.02', true)"],
  "kubernetes.URL": ["url('https://a.example:8/b c?d=1')"],
  "kubernetes.NamedFormat": ["format.dns1123Label()", "format.uuid()"],
  "net.IP": ["ip('10.0.0.1')", "ip('::1')"],
  "net.CIDR": ["cidr('10.0.0.0/8')", "cidr('fe80::/64')"],
};

/** Every function and operator, with some choices for its type parameters. */
const signatures = once((): readonly Signature[] => {
  const choices = [
    [INT, INT],
    [STRING, INT],
    [STRING, STRING],
    [DOUBLE, BOOL],
    [listOf(INT), STRING],
  ] as const;
  const all = allOverloads().flatMap(({ name, isMethod, params, result }) =>
    choices.map(([a, b]) => {
      const filled = (type: CelType): CelType =>
        type === A ? a : type === B ? b : { ...type, params: type.params.map(filled) };
      return { name, isMethod, params: params.map((type) => typeText(filled(type))), result: typeText(filled(result)) };
    }),
  );
  // The messages of `validate` are our own, and the authorizer has its own tests.
  const wanted = all.filter(
    (one) => !/^@(?!in$)|^validate$|authorization/.test(one.name) && !one.params.join().includes("authorization"),
  );
  return [...new Map(wanted.map((one) => [JSON.stringify(one), one])).values()];
});

/** The outer name of a type, and its last parameter. */
function partsOf(type: string): readonly [string, string] {
  const [, outer = type, inner = ""] = /^(list|optional|map|type)\((?:(?<=map\()\w+, )?(.*)\)$/.exec(type) ?? [];
  return [outer, inner];
}

export class ExpressionGenerator {
  private nameCount = 0;

  constructor(
    private readonly random: Random,
    private readonly vocabulary: Vocabulary,
    /** How often a part has another type than the one that is wanted, in percent. */
    private readonly mistakes: number,
  ) {}

  expression(wanted: string, depth: number, readables = this.vocabulary.readables): string {
    const { random } = this;
    const type = random.percent(this.mistakes)
      ? random.pick(["null", "dyn", "optional(int)", ...PRINTABLE_TYPES])
      : wanted;
    const part = (partType: string): string => this.expression(partType, depth - 1, readables);
    const read = (): string | undefined => this.read(type, readables);
    if (type === "dyn") return read() ?? `dyn(${part(random.pick(PRINTABLE_TYPES))})`;
    if (depth <= 0) return (random.percent(75) ? read() : undefined) ?? this.literal(type, part, readables);
    return random.oneOf(
      weighted(4, read),
      weighted(1, () => this.literal(type, part, readables)),
      weighted(10, () => this.call(type, part)),
      weighted(4, () => this.macro(type, depth, readables)),
      weighted(1, () => `dyn(${part(type)})`),
      weighted(1, () => `(${part("bool")} ? ${part(type)} : ${part(type)})`),
      weighted(2, () => (type === "bool" ? `(${part(type)} ${random.pick(["&&", "||"])} ${part(type)})` : undefined)),
    );
  }

  /** Prefers the variables of macros, and their fields. */
  private read(type: string, readables: readonly Readable[]): string | undefined {
    const [outer, held] = partsOf(type);
    const isTest = type === "bool" && this.random.percent(40);
    const fitting = readables.filter(([source, one]) =>
      isTest || outer === "optional" ? source.includes(".") && (isTest || one === held) : one === type,
    );
    const [source] = this.random.pick(this.random.percent(50) ? fitting.slice(-2) : fitting) ?? [];
    if (source === undefined) return undefined;
    if (isTest) return `has(${this.random.percent(25) ? source.replace(/\.(?=.*\.)/, ".?") : source})`;
    return outer === "optional" ? source.replace(this.random.pick([/\./, /\.(?=\w+$)/]), ".?") : source;
  }

  private literal(type: string, part: (type: string) => string, readables: readonly Readable[]): string {
    const { random } = this;
    const [outer, inner] = partsOf(type);
    const item = (): string => (random.percent(10) ? `?${part(`optional(${inner})`)}` : part(inner));
    if (outer === "list") return `[${random.several(0, 3, item).join(", ")}]`;
    // A map with one entry has only one order.
    if (outer === "map") return `{${part(/\((\w+)/.exec(type)?.[1] ?? "string")}: ${part(inner)}}`;
    if (outer === "optional") return random.percent(20) ? "optional.none()" : `optional.of(${part(inner)})`;
    if (outer === "type") return random.pick(["int", "string", "list"]);
    return random.pick(LITERALS[type] ?? []) ?? this.read(type, readables) ?? "null";
  }

  private call(type: string, part: (type: string) => string): string | undefined {
    const { random } = this;
    const fitting = signatures().filter(({ result }) => result === type);
    // A function with many overloads should not crowd the others out, apart from the common operators.
    const names = [...new Set(fitting.map(({ name }) => name))];
    const name = random.pick(random.percent(35) ? names.filter((one) => operatorSignOf(one) !== undefined) : names);
    const signature = random.pick(fitting.filter((one) => one.name === name));
    if (!signature || name === undefined) return undefined;
    const operands = signature.params.map(part);
    const [first = "", ...rest] = operands;
    const sign = operatorSignOf(name);
    if (signature.isMethod) return `(${first}).${name}(${rest.join(", ")})`;
    if (sign === undefined) return `${name}(${operands.join(", ")})`;
    if (sign === "?:") return undefined;
    if (sign.startsWith("[")) return `(${first})${sign.slice(0, -1)}${rest.join()}]`;
    return rest.length === 0 ? `(${sign}(${first}))` : `(${first} ${sign} ${rest.join()})`;
  }

  private macro(type: string, depth: number, readables: readonly Readable[]): string | undefined {
    const { random } = this;
    const [outer, inner] = partsOf(type);
    const collections = readables.map(([, one]) => one).filter((one) => /^(list|map)\(/.test(one));
    const rangeType =
      outer === "optional"
        ? `optional(${random.pick(SIMPLE_TYPES)})`
        : (random.pick(random.percent(50) ? collections.slice(-2) : collections) ?? "list(int)");
    const [rangeKind, itemType] = partsOf(rangeType);
    const range = this.expression(rangeType, random.percent(70) ? 0 : depth - 1, readables);
    const [first, second] = [`v${this.nameCount++}`, `v${this.nameCount++}`];
    const isPair = outer === "map" || (outer !== "optional" && random.percent(15));
    const keyType = rangeKind === "map" ? "string" : "int";
    const declared: Readable[] = isPair
      ? [
          [first, keyType],
          [second, itemType],
        ]
      : [[first, rangeKind === "map" ? keyType : itemType]];
    const fields = declared.flatMap(([name, one]) =>
      (this.vocabulary.fields.get(one) ?? []).map(([field, fieldType]): Readable => [`${name}.${field}`, fieldType]),
    );
    const use = (name: string, ...types: string[]): string => {
      const bodies = types.map((one) => this.expression(one, depth - 1, [...readables, ...declared, ...fields]));
      return `(${range}).${name}(${[...declared.map(([variable]) => variable), ...bodies].join(", ")})`;
    };
    const filter = random.percent(30) ? ["bool"] : [];
    if (type === "bool") return use(random.pick(["all", "all", "exists", "exists_one"]), "bool");
    if (outer === "optional") return random.percent(50) ? use("optMap", inner) : use("optFlatMap", type);
    if (outer === "map" && rangeKind === "map")
      return random.percent(50) ? use("transformMap", ...filter, inner) : use("transformMapEntry", ...filter, type);
    if (outer !== "list") return undefined;
    if (isPair) return use("transformList", ...filter, inner);
    if (declared[0]?.[1] !== inner) return use("map", ...filter, inner);
    return random.percent(15) ? use("sortBy", random.pick(SIMPLE_TYPES)) : use("filter", "bool");
  }
}
