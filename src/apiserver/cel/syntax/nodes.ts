// The syntax tree of a CEL expression. `at` is an offset into the source.

export type CelNode = Literal | Name | Field | Index | Call | Macro | Collection | Operation;

export interface Literal {
  readonly kind: "literal";
  readonly text: string;
  /** The decoded value of a string literal. */
  readonly value?: string;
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
}

export interface Index {
  readonly kind: "index";
  readonly holder: CelNode;
  readonly key: CelNode;
  readonly isOptional: boolean;
}

export interface Call {
  readonly kind: "call";
  /** The expression before the dot, which may be a namespace such as `sets`. */
  readonly target: CelNode | undefined;
  readonly name: string;
  readonly args: readonly CelNode[];
  readonly at: number;
}

/** A call such as `list.all(x, x > 0)`, whose first arguments declare variables for the others. */
export interface Macro {
  readonly kind: "macro";
  readonly target: CelNode;
  readonly name: string;
  readonly variables: readonly string[];
  readonly bodies: readonly CelNode[];
  readonly at: number;
}

export interface Collection {
  readonly kind: "list" | "map" | "message";
  /** The name of a message's type. */
  readonly type?: CelNode;
  readonly entries: readonly Entry[];
}

export interface Entry {
  /** A list item has no key. The key of a message field is its name, as a literal. */
  readonly key: CelNode | undefined;
  readonly value: CelNode;
  readonly isOptional: boolean;
}

/** A flat sequence of operands and operators. Nothing that reads the tree needs operator precedence. */
export interface Operation {
  readonly kind: "operation";
  readonly parts: readonly (CelNode | string)[];
}

/** The text of a chain of names, such as `google.protobuf.Duration`. */
export function dottedNameOf(node: CelNode | undefined): string | undefined {
  if (node?.kind === "name") return node.name;
  if (node?.kind !== "field" || node.access !== "plain") return undefined;
  const holder = dottedNameOf(node.holder);
  return holder === undefined ? undefined : `${holder}.${node.name}`;
}
