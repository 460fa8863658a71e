// The syntax tree of a CEL expression. `at` is an offset into the source.
import type { CelFeature } from "../../../kubernetes/cel";
import type { Value } from "../values";

export type CelNode = Literal | Name | Field | Call | Collection | Comprehension | Binding;

export interface Literal {
  readonly kind: "literal";
  readonly value: Value;
  readonly at: number;
}

export interface Name {
  readonly kind: "name";
  readonly name: string;
  readonly at: number;
}

export interface Field {
  readonly kind: "field";
  readonly holder: CelNode;
  readonly name: string;
  /** `a.b`, `a.?b` or `has(a.b)`. */
  readonly access: "plain" | "optional" | "test";
  readonly at: number;
}

/** An operator is a call too, with CEL's name for it, such as `_+_` or `_[_]`. `&&` and `||` take any number of terms. */
export interface Call {
  readonly kind: "call";
  /** The expression before the dot, which may be a namespace such as `sets`. */
  readonly target?: CelNode;
  readonly name: string;
  readonly args: readonly CelNode[];
  readonly at: number;
}

export interface Collection {
  readonly kind: "list" | "map" | "message";
  /** The name of a message's type. */
  readonly typeName?: string;
  readonly entries: readonly Entry[];
  readonly at: number;
}

export interface Entry {
  /** A list item has no key. The key of a message field is its name, as a literal. */
  readonly key?: CelNode;
  readonly value: CelNode;
  readonly isOptional: boolean;
}

/** A part of the language that only some fields have, whatever the version. */
export type Extension = "bindings" | "patches";

export type Feature = CelFeature | Extension;

interface MacroExpansion {
  readonly macro: string;
  readonly feature?: Feature;
  readonly at: number;
}

/** The variable that holds the result of a comprehension so far. */
export const ACCUMULATOR = "@result";

/** The loop that a macro such as `all` or `map` stands for. */
export interface Comprehension extends MacroExpansion {
  readonly kind: "comprehension";
  readonly range: CelNode;
  /** An item or a key; or else an index or a key, and then the value. */
  readonly variables: readonly string[];
  readonly initial: CelNode;
  /** The loop ends early if this is false. */
  readonly condition: CelNode;
  readonly step: CelNode;
  readonly result: CelNode;
}

export interface Binding extends MacroExpansion {
  readonly kind: "binding";
  readonly name: string;
  readonly value: CelNode;
  readonly body: CelNode;
}

/** In the order of the source. */
export function childrenOf(node: CelNode): readonly CelNode[] {
  switch (node.kind) {
    case "literal":
    case "name":
      return [];
    case "field":
      return [node.holder];
    case "call":
      return node.target ? [node.target, ...node.args] : node.args;
    case "comprehension":
      return [node.range, node.initial, node.condition, node.step, node.result];
    case "binding":
      return [node.value, node.body];
    default:
      return node.entries.flatMap(({ key, value }) => (key ? [key, value] : [value]));
  }
}

/** The text of a chain of names, such as `google.protobuf.Duration`. */
export function dottedNameOf(node: CelNode | undefined): string | undefined {
  if (node?.kind === "name") return node.name;
  if (node?.kind !== "field" || node.access !== "plain") return undefined;
  const holder = dottedNameOf(node.holder);
  return holder === undefined ? undefined : `${holder}.${node.name}`;
}

/** How an operator is written, such as `+` for `_+_`. Undefined for the name of a function. */
export function operatorSignOf(name: string): string | undefined {
  if (name === "@in") return "in";
  return /^[_!-]_?\W|^[!-]_$/.test(name) ? name.replaceAll("_", "") : undefined;
}

export function stringIn(node: CelNode | undefined): string | undefined {
  return node?.kind === "literal" && typeof node.value === "string" ? node.value : undefined;
}
