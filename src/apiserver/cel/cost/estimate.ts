// Estimates the most that an expression can cost, from the sizes that a schema allows. The server refuses a CRD by this
// number, so the estimate has the server's inaccuracies too.
import type { Program } from "../compilation";
import type { Environment } from "../environment";
import {
  ACCUMULATOR,
  type Binding,
  type Call,
  type CelNode,
  type Collection,
  type Comprehension,
  type Field,
} from "../syntax/nodes";
import { type CelType, heldTypeOf } from "../types";
import { SchemaPath, type SizeBounds } from "./schema-path";
import {
  actualSize,
  type CallEstimate,
  capped,
  CREATION_COST,
  type EntrySizes,
  exactly,
  type Operand,
  type Size,
  unionOf,
  unionOfEntries,
  UNKNOWN_SIZE,
} from "./sizes";

/** From this version on, the estimate follows sizes through literals, conditions, `dyn()` and local variables. */
const FIRST_MINOR_TO_TRACK_ENTRIES = 33;

/** What is known of a value without running the expression. */
interface Known {
  readonly path?: SchemaPath;
  readonly size?: Size;
  readonly entries?: EntrySizes;
  /** The size of a local variable, which counts only if its path leads nowhere. */
  readonly fallbackSize?: Size;
}

interface Estimate extends Known {
  readonly cost: number;
}

/** Finds what is known of a local variable each time that it is read. */
type Locals = ReadonlyMap<string, () => Known>;

export function estimatedCost(program: Program, bounds: SizeBounds, { language }: Environment): number {
  const tracksEntries = language.profile.minor >= FIRST_MINOR_TO_TRACK_ENTRIES;
  return capped(new Estimator(program, bounds, tracksEntries).visit(program.tree, new Map()).cost);
}

class Estimator {
  constructor(
    private readonly program: Program,
    private readonly bounds: SizeBounds,
    private readonly tracksEntries: boolean,
  ) {}

  visit(node: CelNode, locals: Locals): Estimate {
    const reference = this.program.typing.references.get(node);
    if (reference) return { cost: 1, ...(locals.get(reference.name)?.() ?? { path: SchemaPath.of(reference.name) }) };
    switch (node.kind) {
      case "literal":
        return { cost: 0, size: exactly(actualSize(node.value)) };
      case "name":
        return { cost: 1 };
      case "field":
        return this.field(node, locals);
      case "call":
        return this.call(node, locals);
      case "comprehension":
        return this.comprehension(node, locals);
      case "binding":
        return this.binding(node, locals);
      default:
        return this.collection(node, locals);
    }
  }

  private typeOf(node: CelNode): CelType {
    return this.program.typing.typeOf(node);
  }

  private sizeOf(node: CelNode, { size, path, fallbackSize }: Known): Size | undefined {
    return size ?? path?.sizeIn(this.bounds) ?? (this.isScalar(this.typeOf(node)) ? exactly(1) : fallbackSize);
  }

  private isScalar(type: CelType): boolean {
    const held = heldTypeOf(type);
    if (held) return this.tracksEntries && this.isScalar(held);
    return type.kind === "primitive" && type.name !== "string" && type.name !== "bytes";
  }

  /** Newer servers look a size up at once, and older ones after visiting the other operands. See `SchemaPath`. */
  private sized(node: CelNode, locals: Locals): Estimate {
    const estimate = this.visit(node, locals);
    return this.tracksEntries ? { ...estimate, size: this.sizeOf(node, estimate) } : estimate;
  }

  private field({ holder, name, access }: Field, locals: Locals): Estimate {
    const { cost, path } = this.visit(holder, locals);
    if (access !== "plain") return { cost: cost + (access === "optional" ? 1 : 0) };
    const { kind } = this.typeOf(holder);
    return { cost: cost + (kind === "map" || kind === "object" ? 1 : 0), path: SchemaPath.below(path, name) };
  }

  private call(node: Call, locals: Locals): Estimate {
    const { name, operands: nodes, overloads } = this.program.typing.callOf(node);
    const receiver = nodes.length > node.args.length ? node.target : undefined;
    const estimates = node.args.map((arg) => this.sized(arg, locals));
    if (receiver) estimates.unshift(this.sized(receiver, locals));
    const operands = nodes.map((operand, at) => this.operand(operand, estimates[at] ?? {}));
    const operandCost = estimates.reduce((sum, { cost }) => sum + cost, 0);
    const [first] = estimates;

    if (name === "_&&_" || name === "_||_") return { cost: operandCost };
    if (name === "dyn" && this.tracksEntries)
      return { cost: operandCost + 1, size: first?.size, entries: first?.entries };
    if (name === "_?_:_") {
      const [condition = 0, ...branches] = estimates.map(({ cost }) => cost);
      const size = operands
        .slice(1)
        .map((branch) => branch.size)
        .reduce(unionOf);
      const entries = unionOfEntries(operands[1]?.entries, operands[2]?.entries);
      return { cost: condition + Math.max(...branches), size, entries };
    }

    const calls = overloads.map(({ cost }): CallEstimate => cost?.estimate?.(...operands) ?? { cost: 1 });
    const cost = capped(operandCost + Math.max(...calls.map((call) => call.cost)));
    if (calls.some(({ isItem }) => isItem)) {
      const item = { cost, path: SchemaPath.below(first?.path, "@items"), size: first?.entries?.value };
      return this.tracksEntries ? { ...item, size: this.sizeOf(node, item) } : item;
    }
    const sizes = calls.flatMap(({ size }) => size ?? []);
    const entries = calls.find((call) => call.entries)?.entries;
    return { cost, size: sizes.length > 0 ? sizes.reduce(unionOf) : undefined, entries };
  }

  private operand(node: CelNode, known: Known): Operand {
    return {
      type: this.typeOf(node),
      size: this.sizeOf(node, known) ?? UNKNOWN_SIZE,
      itemSize: known.path?.sizeIn(this.bounds, "@items") ?? UNKNOWN_SIZE,
      entries: known.entries,
      literal: node.kind === "literal" && typeof node.value === "bigint" ? Number(node.value) : undefined,
    };
  }

  private collection({ kind, entries }: Collection, locals: Locals): Estimate {
    const [keys, values]: [Estimate[], Estimate[]] = [[], []];
    for (const { key, value } of entries) {
      if (key && kind === "map") keys.push(this.sized(key, locals));
      values.push(this.sized(value, locals));
    }
    const cost = [...keys, ...values].reduce<number>((sum, part) => sum + part.cost, CREATION_COST[kind]);
    if (kind === "message") return { cost };
    const union = (parts: readonly Estimate[]): Size =>
      parts.length === 0 ? exactly(0) : parts.map(({ size }) => size ?? UNKNOWN_SIZE).reduce(unionOf);
    const isList = kind === "list";
    const entrySizes = { isList, key: isList ? exactly(1) : union(keys), value: union(values) };
    return { cost, size: exactly(entries.length), entries: this.tracksEntries ? entrySizes : undefined };
  }

  private comprehension(node: Comprehension, locals: Locals): Estimate {
    const [range, initial] = [this.visit(node.range, locals), this.visit(node.initial, locals)];
    const accumulator = this.tracksEntries ? { fallbackSize: initial.size, entries: initial.entries } : {};
    const outer = new Map(locals).set(ACCUMULATOR, () => accumulator);
    const inner = new Map([...outer, ...this.loopVariables(node, range)]);
    const [condition, step] = [this.visit(node.condition, inner), this.visit(node.step, inner)];
    const result = this.visit(node.result, outer);
    const count = this.sizeOf(node.range, range) ?? UNKNOWN_SIZE;
    const cost = capped(range.cost + initial.cost + result.cost + count.max * (condition.cost + step.cost));
    const isScalar = this.tracksEntries && node.initial.kind === "literal";
    return isScalar ? { cost, size: initial.size } : { cost, size: count, entries: step.entries };
  }

  private loopVariables(node: Comprehension, { path, entries }: Known): Locals {
    const [first = "", second] = node.variables;
    const { kind } = this.typeOf(node.range);
    const isList = entries?.isList ?? kind === "list";
    if (!this.tracksEntries) {
      const step = isList ? "@items" : "@keys";
      return new Map([[first, (): Known => (isList || kind === "map" ? { path: SchemaPath.below(path, step) } : {})]]);
    }
    const variable = (step: string, fallbackSize: Size | undefined): (() => Known) => {
      const known = { path: SchemaPath.below(path, step), fallbackSize };
      return () => known;
    };
    if (second === undefined)
      return new Map([[first, isList ? variable("@items", entries?.value) : variable("@keys", entries?.key)]]);
    return new Map([
      [first, variable(isList ? "@indices" : "@keys", entries?.key)],
      [second, variable("@items", entries?.value)],
    ]);
  }

  /** The server writes a binding as a loop over an empty list. */
  private binding(node: Binding, locals: Locals): Estimate {
    const value = this.sized(node.value, locals);
    const known = { path: value.path, entries: value.entries, fallbackSize: value.size };
    const body = this.sized(node.body, this.tracksEntries ? new Map(locals).set(node.name, () => known) : locals);
    const cost = CREATION_COST.list + value.cost + body.cost;
    return this.tracksEntries ? { cost, size: body.size, entries: body.entries } : { cost, size: exactly(0) };
  }
}
