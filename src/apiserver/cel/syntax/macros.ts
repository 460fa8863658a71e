// Expands macros into the loops that the server runs and counts. With the wrong number of arguments, a macro is an
// unknown function.
import type { Value } from "../values";
import { ACCUMULATOR, type Call, type CelNode, type Comprehension, type Feature } from "./nodes";
import { CelSyntaxError, checkDepth } from "./tokens";

/** Makes the parts of one macro's expansion, all at the macro's position. */
class Expansion {
  constructor(
    private readonly source: Call,
    private readonly feature: Feature | undefined,
    readonly target: CelNode,
    readonly variables: readonly string[],
    /** The macro's last argument. */
    readonly body: CelNode,
    /** The argument between the variables and the body, if there is one. */
    readonly filter: CelNode | undefined,
  ) {}

  literal(value: Value): CelNode {
    return { kind: "literal", value, at: this.source.at };
  }

  name(name = ACCUMULATOR): CelNode {
    return { kind: "name", name, at: this.source.at };
  }

  get variable(): string {
    return this.variables[0] ?? "";
  }

  call(name: string, ...args: CelNode[]): CelNode {
    return { kind: "call", name, args, at: this.source.at };
  }

  method(target: CelNode, name: string, ...args: CelNode[]): CelNode {
    return { kind: "call", target, name, args, at: this.source.at };
  }

  collection(kind: "list" | "map", ...items: CelNode[]): CelNode {
    return { kind, entries: items.map((value) => ({ value, isOptional: false })), at: this.source.at };
  }

  binding(name: string, value: CelNode, body: CelNode): CelNode {
    return { kind: "binding", macro: this.source.name, feature: this.feature, name, value, body, at: this.source.at };
  }

  /** By default the loop visits every item of the target, and gives the accumulator. */
  loop(initial: CelNode, step: CelNode, rest: Partial<Pick<Comprehension, "range" | "condition" | "result">>): CelNode {
    const { source, feature, target: range, variables } = this;
    const usual = { range, condition: this.literal(true), result: this.name() };
    const macro = { macro: source.name, feature, at: source.at };
    return { kind: "comprehension", ...macro, variables, initial, step, ...usual, ...rest };
  }

  /** A step that leaves the accumulator as it is unless the condition holds. */
  stepIf(condition: CelNode | undefined, step: CelNode): CelNode {
    return condition ? this.call("_?_:_", condition, step, this.name()) : step;
  }

  listing(item: CelNode, condition: CelNode | undefined, range = this.target): CelNode {
    const step = this.call("@append", this.name(), this.collection("list", item));
    return this.loop(this.collection("list"), this.stepIf(condition, step), { range });
  }

  mapping(...inserted: CelNode[]): CelNode {
    const step = this.call("@insert", this.name(), ...inserted);
    return this.loop(this.collection("map"), this.stepIf(this.filter, step), {});
  }

  ifPresent(wrap: (bound: CelNode) => CelNode): CelNode {
    const bound = this.binding(this.variable, this.method(this.target, "value"), this.body);
    return this.call("_?_:_", this.method(this.target, "hasValue"), wrap(bound), this.call("optional.none"));
  }
}

type Expand = (parts: Expansion) => CelNode;

const all: Expand = (parts) =>
  parts.loop(parts.literal(true), parts.call("_&&_", parts.name(), parts.body), {
    condition: parts.call("@not_strictly_false", parts.name()),
  });

const exists: Expand = (parts) =>
  parts.loop(parts.literal(false), parts.call("_||_", parts.name(), parts.body), {
    condition: parts.call("@not_strictly_false", parts.call("!_", parts.name())),
  });

const existsOne: Expand = (parts) =>
  parts.loop(parts.literal(0n), parts.stepIf(parts.body, parts.call("_+_", parts.name(), parts.literal(1n))), {
    result: parts.call("_==_", parts.name(), parts.literal(1n)),
  });

const map: Expand = (parts) => parts.listing(parts.body, parts.filter);
const filter: Expand = (parts) => parts.listing(parts.name(parts.variable), parts.body);
const transformMap: Expand = (parts) => parts.mapping(parts.name(parts.variable), parts.body);
const transformMapEntry: Expand = (parts) => parts.mapping(parts.body);
const optMap: Expand = (parts) => parts.ifPresent((bound) => parts.call("optional.of", bound));
const optFlatMap: Expand = (parts) => parts.ifPresent((bound) => bound);
const bind: Expand = (parts) => parts.binding(parts.variable, parts.filter ?? parts.body, parts.body);

const sortBy: Expand = (parts) => {
  const keys = parts.listing(parts.body, undefined, parts.name("@unsorted"));
  return parts.binding("@unsorted", parts.target, parts.method(parts.name("@unsorted"), "@sortBy", keys));
};

type Macro = readonly [name: string, variables: 1 | 2, arities: readonly number[], expand: Expand, feature?: Feature];

const TWO_VARIABLES = "twoVariableComprehensions";

const MACROS: readonly Macro[] = [
  ["all", 1, [2], all],
  ["exists", 1, [2], exists],
  ["exists_one", 1, [2], existsOne],
  ["filter", 1, [2], filter],
  ["map", 1, [2, 3], map],
  ["optMap", 1, [2], optMap],
  ["optFlatMap", 1, [2], optFlatMap],
  ["all", 2, [3], all, TWO_VARIABLES],
  ["exists", 2, [3], exists, TWO_VARIABLES],
  ["exists_one", 2, [3], existsOne, TWO_VARIABLES],
  ["existsOne", 2, [3], existsOne, TWO_VARIABLES],
  ["transformList", 2, [3, 4], map, TWO_VARIABLES],
  ["transformMap", 2, [3, 4], transformMap, TWO_VARIABLES],
  ["transformMapEntry", 2, [3, 4], transformMapEntry, TWO_VARIABLES],
  ["sortBy", 1, [2], sortBy, "extendedLists"],
];
const BIND: Macro = ["bind", 1, [3], bind, "bindings"];

export const MACRO_NAMES: readonly string[] = ["has", ...MACROS.map(([name]) => name)];

/** The shortest usage example of a macro, or undefined if there is no macro of that name. */
export function macroUsage(name: string): string | undefined {
  if (name === "has") return "has(a.b)";
  const [, count] = MACROS.find(([known]) => known === name) ?? [];
  return count === undefined ? undefined : `a.${name}(${count === 1 ? "x" : "key, value"}, …)`;
}

/** `depth` counts what the server counts towards its limit: selections, method calls, and most operators. */
export function withMacrosExpanded(node: CelNode, depth = 0): CelNode {
  const isCounted = node.kind === "field" || (node.kind === "call" && (node.target ?? /^(_[^&|]|@in)/.test(node.name)));
  const ownDepth = isCounted ? depth + 1 : depth;
  checkDepth(ownDepth, node.at);
  const below = (child: CelNode): CelNode => withMacrosExpanded(child, ownDepth);
  switch (node.kind) {
    case "field":
      return { ...node, holder: below(node.holder) };
    case "call":
      return expanded({ ...node, target: node.target && below(node.target), args: node.args.map(below) });
    case "list":
    case "map":
    case "message": {
      const entries = node.entries.map((one) => ({ ...one, key: one.key && below(one.key), value: below(one.value) }));
      return { ...node, entries };
    }
    default:
      return node;
  }
}

function expanded(call: Call): CelNode {
  const { target, name, args, at } = call;
  const body = args.at(-1);
  if (!body) return call;
  if (!target) {
    if (name !== "has" || args.length > 1) return call;
    if (body.kind === "field" && body.access === "plain") return { ...body, access: "test" };
    throw new CelSyntaxError("has() takes a field, as in has(a.b); test for a key with 'key' in a", at);
  }
  const candidates = target.kind === "name" && target.name === "cel" ? [BIND, ...MACROS] : MACROS;
  const macro = candidates.find(([known, , arities]) => known === name && arities.includes(args.length));
  if (!macro) return call;
  const [, count, , expand, feature] = macro;
  const variables = args.slice(0, count).flatMap((arg) => (arg.kind === "name" ? [arg.name] : []));
  if (new Set(variables).size < count) {
    const wanted = count === 1 ? "the name of a variable" : "the names of two variables";
    throw new CelSyntaxError(`${name}() with ${args.length} arguments starts with ${wanted}; write that first`, at);
  }
  return expand(new Expansion(call, feature, target, variables, body, args.slice(count, -1)[0]));
}
