// An expression as it is written. `at` is a place in its source.

export type Node = Literal | Name | Field | Index | Call | Macro | Collection | Operation;

export interface Literal {
  readonly kind: "literal";
  readonly text: string;
  /** What it stands for, if it is a string. */
  readonly value?: string;
}

export interface Name {
  readonly kind: "name";
  readonly name: string;
  readonly at: number;
}

export interface Field {
  readonly kind: "field";
  readonly holder: Node;
  readonly name: string;
  /** `a.b`, `a.?b` or `has(a.b)`. */
  readonly access: "plain" | "optional" | "test";
}

export interface Index {
  readonly kind: "index";
  readonly holder: Node;
  readonly key: Node;
  readonly isOptional: boolean;
}

export interface Call {
  readonly kind: "call";
  /** What stands before the dot, which may be a namespace such as `sets`. */
  readonly target: Node | undefined;
  readonly name: string;
  readonly args: readonly Node[];
  readonly at: number;
}

/** A call such as `list.all(x, x > 0)`, whose first arguments declare variables for the others. */
export interface Macro {
  readonly kind: "macro";
  readonly target: Node;
  readonly name: string;
  readonly variables: readonly string[];
  readonly bodies: readonly Node[];
  readonly at: number;
}

export interface Collection {
  readonly kind: "list" | "map" | "message";
  /** The name of a message's type. */
  readonly type?: Node;
  readonly entries: readonly Entry[];
}

export interface Entry {
  /** An item of a list has none, and the field of a message has its name as a literal. */
  readonly key: Node | undefined;
  readonly value: Node;
  readonly isOptional: boolean;
}

/** Operands and the signs among them, in their order. Nothing here needs to know which sign binds tighter. */
export interface Operation {
  readonly kind: "operation";
  readonly parts: readonly (Node | string)[];
}

/** The text of a chain of names, such as `google.protobuf.Duration`. */
export function dottedNameOf(node: Node | undefined): string | undefined {
  if (node?.kind === "name") return node.name;
  if (node?.kind !== "field" || node.access !== "plain") return undefined;
  const holder = dottedNameOf(node.holder);
  return holder === undefined ? undefined : `${holder}.${node.name}`;
}
