import type { Json } from "../../support/json";
import type { Span } from "../span";
import type { Clause, Expr, InputName } from "./expr";
import type { Limit } from "./limits";

/** The compiled form of a policy for one kind of object. */
export interface Program extends ProgramOutline {
  /** The effects, in JavaScript's execution order. */
  readonly effects: readonly Effect[];
  /** Whether a `try` block contains a loop that can throw. */
  readonly catchesFromLoop: boolean;
}

/** The plain data that the reference engine needs in order to run the program's TypeScript. */
export interface ProgramOutline {
  /** A key of `Kinds`. */
  readonly kind: string;
  readonly reads: ReadonlyMap<InputName, Reads>;
  /** The fields that are read from cluster objects, by kind. */
  readonly lookups: ReadonlyMap<string, Reads>;
  readonly limits: readonly Limit[];
}

/** A side effect, which happens once for each iteration that satisfies the path condition `path`. */
export type Effect = { readonly path: readonly Clause[]; readonly span: Span } & (
  | { readonly kind: "deny"; readonly value: Expr }
  /** JavaScript throws. `value` is the file and line to report, which may lie anywhere in the code at `span`. */
  | { readonly kind: "fail"; readonly value: Expr }
  /** `value` lists the objects that a cluster lookup returned. A malformed object stops the policy. */
  | { readonly kind: "inspect"; readonly value: Expr; readonly objectKind: string }
);

export type JsonType = "string" | "number" | "boolean" | "array" | "object";

/** The part of an input that a policy reads. Each engine derives its type guards from this. */
export interface Reads {
  /** The allowed JSON types. An empty list allows any type. */
  readonly types: readonly JsonType[];
  /** Whether a number must be an integer. */
  readonly whole: boolean;
  /** How a null value or a missing field is treated. */
  readonly absence: "undefined" | "zero" | "malformed";
  readonly zero: Json;
  readonly fields: ReadonlyMap<string, Reads>;
  readonly element?: Reads;
  /** The values under keys that are not among `fields`. */
  readonly rest?: Reads;
  /** Which of those other keys are read. */
  readonly restKeys: readonly string[] | "all";
  /** For a map in a built-in kind, the value that a null entry is read as. */
  readonly nullValue?: Json;
  /** The keys that are listed first, in this order. The other keys follow in sorted order. */
  readonly leadingKeys: readonly string[];
  readonly arms: readonly Arm[];
  readonly repeats?: Repetition;
}

/** An object whose type contains itself has the reads of a definition. */
export interface Repetition {
  /** An index into `definitions`. */
  readonly definition: number;
  /** A repetition inside a definition leaves these out, and uses those of the repetition that led to it. */
  readonly definitions?: readonly Reads[];
}

/** One member of a discriminated union. Its `reads` also apply when `key` has one of its `values`. */
export interface Arm {
  readonly key: string;
  readonly values: readonly string[];
  readonly reads: Reads;
}
