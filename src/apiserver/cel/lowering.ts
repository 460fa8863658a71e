// @bufbuild/cel has no optional syntax and no two-variable macros, so they are rewritten into calls that it can run.
// The functions whose names start with `__` are in library/.
import { type Call, type Collection, dottedNameOf, type Macro, type CelNode } from "./syntax/nodes";

const FIELD_READERS = { plain: "__select", optional: "__selectOptional", test: "__has" };

/** These two methods evaluate their argument lazily, so they cannot be defined as functions. */
export const LAZY_METHODS: ReadonlyMap<string, string> = new Map([
  ["or", "__held"],
  ["orValue", "__unwrapped(__held)"],
]);

/** Prints the expression in the subset of CEL that @bufbuild/cel can parse. */
export function lower(node: CelNode): string {
  switch (node.kind) {
    case "literal":
      return node.text;
    case "name":
      return node.name;
    case "field": {
      const dotted = dottedNameOf(node);
      if (dotted?.startsWith("google.protobuf.")) return dotted;
      return `${FIELD_READERS[node.access]}(${lower(node.holder)}, "${node.name}")`;
    }
    case "index":
      return `${node.isOptional ? "__indexOptional" : "__index"}(${listed([node.holder, node.key])})`;
    case "operation":
      return `(${node.parts.map((part) => (typeof part === "string" ? part : lower(part))).join(" ")})`;
    case "call":
      return callText(node);
    case "macro":
      return macroText(node);
    default:
      return collectionText(node);
  }
}

function listed(nodes: readonly CelNode[]): string {
  return nodes.map(lower).join(", ");
}

function callText({ target, name, args }: Call): string {
  if (!target) return `${name}(${listed(args)})`;
  const held = LAZY_METHODS.get(name);
  if (held === undefined) return `${lower(target)}.${name}(${listed(args)})`;
  return `[${lower(target)}].map(__held, __isNone(__held) ? ${listed(args)} : ${held})[0]`;
}

function macroText({ target, name, variables, bodies }: Macro): string {
  const [first = "", second] = variables;
  const [range, texts] = [lower(target), bodies.map(lower)];
  if (second === undefined) {
    const args = [first, ...texts].join(", ");
    if (name === "optMap") return `__present(${range}).map(${args}).first()`;
    if (name === "optFlatMap") return `(__present(${range}).map(${args}) + [optional.none()])[0]`;
    return `__counted(${range}).${name}(${args})`;
  }

  const bound = (body: string): string => `[__pair[0]].map(${first}, [__pair[1]].map(${second}, ${body})[0])[0]`;
  const eachPair = (macro: string, parts: readonly string[]): string =>
    `__pairs(__counted(${range})).${macro}(__pair, ${parts.map(bound).join(", ")})`;
  switch (name) {
    case "transformList":
      return eachPair("map", texts);
    case "transformMap":
      return `__merge(${eachPair("map", [...texts.slice(0, -1), `{${first}: ${texts.at(-1) ?? ""}}`])})`;
    case "transformMapEntry":
      return `__merge(${eachPair("map", texts)})`;
    default:
      return eachPair(name, texts);
  }
}

function collectionText({ kind, type, entries }: Collection): string {
  const items = entries.map(({ key, value, isOptional }) => ({
    parts: key ? [lower(key), lower(value)] : [lower(value)],
    isOptional,
  }));
  const written = (some: typeof items): string => {
    const inner = some.map(({ parts }) => parts.join(": ")).join(", ");
    return kind === "list" ? `[${inner}]` : `${dottedNameOf(type) ?? ""}{${inner}}`;
  };
  if (!items.some(({ isOptional }) => isOptional)) return written(items);
  if (kind === "message") throw new Error("@bufbuild/cel does not support an optional field in a message");
  const pieces = items.map((item) =>
    item.isOptional ? `${kind === "list" ? "__present" : "__entry"}(${item.parts.join(", ")})` : written([item]),
  );
  return kind === "list" ? `(${pieces.join(" + ")})` : `__merge([${pieces.join(", ")}])`;
}
