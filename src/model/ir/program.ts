import type { Json } from "../../support/json";
import type { Span } from "../span";
import type { Clause, Expr, InputName } from "./expr";

/** What a policy does with objects of one kind. */
export interface Program extends ProgramOutline {
  /** In the order in which JavaScript would reach them. */
  readonly effects: readonly Effect[];
  /** Whether a `try` holds a loop that can throw. */
  readonly catchesFromLoop: boolean;
}

/** What it takes to run the program's TypeScript. It is plain data. */
export interface ProgramOutline {
  /** A key of `Kinds`. */
  readonly kind: string;
  readonly reads: ReadonlyMap<InputName, Reads>;
  /** What is read of the cluster's objects, by kind. */
  readonly lookups: ReadonlyMap<string, Reads>;
  /** The counted loops whose length the input decides, and which therefore stop at `MAX_ROUNDS`. */
  readonly limitedLoops: readonly LimitedLoop[];
}

/** A counted loop that would run for more rounds than this fails the policy instead. */
export const MAX_ITERATIONS = 10_000;

/** Offsets into the loop's file. */
export interface LimitedLoop {
  readonly span: Span;
  readonly declarationEnd: number;
  readonly conditionStart: number;
  readonly conditionEnd: number;
}

/** Something that happens once for each way through `path`. */
export type Effect = { readonly path: readonly Clause[]; readonly span: Span } & (
  | { readonly kind: "deny"; readonly value: Expr }
  /** JavaScript throws here. */
  | { readonly kind: "fail" }
  /** `value` lists the objects that a cluster lookup found. A malformed one stops the policy. */
  | { readonly kind: "inspect"; readonly value: Expr; readonly objectKind: string }
);

export type JsonType = "string" | "number" | "boolean" | "array" | "object";

/** The part of an input that a policy reads, from which each engine derives its guard against wrong types. */
export interface Reads {
  /** Empty where anything goes. */
  readonly types: readonly JsonType[];
  /** A number must be whole. */
  readonly whole: boolean;
  /** What it means for the value to be null or, in a field, missing. */
  readonly absence: "undefined" | "zero" | "malformed";
  readonly zero: Json;
  readonly fields: ReadonlyMap<string, Reads>;
  readonly element?: Reads;
  /** The values under keys that are not among `fields`. */
  readonly rest?: Reads;
  /** Which of those keys are read. */
  readonly restKeys: readonly string[] | "all";
  /** In a built-in kind's map, what a null value reads as. */
  readonly nullValue?: Json;
  /** Keys that come first, in this order. The others follow, sorted. */
  readonly leadingKeys: readonly string[];
  readonly arms: readonly Arm[];
}

/** One member of a discriminated union. Its reads hold, too, where `key` has one of its `values`. */
export interface Arm {
  readonly key: string;
  readonly values: readonly string[];
  readonly reads: Reads;
}
