// A `yield` runs the code of the generator's consumer in place. If that code leaves its loop, the exit passes through
// the generator's own loops as a `break` with a label that they do not have.
import ts from "typescript";
import { ABSENT } from "../../../model/ir/constants";
import { refuse, refuseUnless } from "../compile-error";
import { evaluate } from "../expressions";
import { isTransparent } from "../expressions/throw-site";
import { isThrow } from "../exceptions/thrown";
import { type Completion, type Flow, mapCompletions, resultOf } from "../state/control-flow";
import type { Machine } from "../state/symbolic-machine";
import { Cell, type Environment, type Native, type Value } from "../state/value";
import { type Consumer, exitsEarly, iterate } from ".";

const SINK = { name: "yield" } as ts.Symbol;
const sinks = new WeakMap<Value, Sink>();

export const SPREAD_REWRITE = "spread it into an array first: `[...generator]`";

const guardedYields = new WeakMap<Machine, number>();

/** How many of the yields compiled so far have a `finally` that would run if their consumer stopped there. */
export function yieldsBeforeFinally(m: Machine): number {
  return guardedYields.get(m) ?? 0;
}

/** A consumer as its generator sees it. `yield*` passes the same sink on. */
export class Sink implements Consumer {
  /** Stands for the sink among a recursion's arguments and in the generator's environment. */
  readonly token: Native = { kind: "native", name: "yield" };
  /** The generators that are yielding to it. */
  running: readonly ts.Node[] = [];
  readonly append: Consumer["append"];
  private readonly exits = new Map<string, Pick<Completion, "how" | "label">>();
  private readonly caller: { readonly env: Environment; readonly calls: Machine["calls"] };
  private readonly id = new Cell(ABSENT).serial;

  constructor(
    private readonly m: Machine,
    private readonly consumer: Consumer,
    /** The call that created the generator. */
    readonly origin: ts.Node,
  ) {
    this.append = consumer.append;
    this.caller = { env: m.env, calls: m.calls };
    sinks.set(this.token, this);
  }

  visit(item: Value): Flow {
    const { m } = this;
    const { env, calls } = m;
    Object.assign(m, this.caller);
    try {
      return mapCompletions(this.consumer.visit(item), (end) => {
        if (end.how === "normal" || end.how === "throw") return end;
        const label = `${end.how} ${end.label ?? ""} ${this.id}`;
        this.exits.set(label, { how: end.how, label: end.label });
        return { ...end, how: "break", label };
      });
    } finally {
      Object.assign(m, { env, calls });
    }
  }

  /** The generator's flow, as its consumer sees it. */
  unwrapped(flow: Flow): Flow {
    return mapCompletions(flow, (end) => ({ ...end, ...this.exits.get(end.label ?? "") }));
  }

  /** Makes this the sink of the generator whose environment is the current one. */
  declare(): void {
    this.m.env.declare(SINK, new Cell(this.token));
  }
}

function yielded(m: Machine, node: ts.YieldExpression): Flow {
  const sink = sinks.get(m.env.find(SINK)?.initial as Value);
  if (!sink) throw new Error("a yield has no consumer");
  if (!sink.append && isInTry(node, ({ finallyBlock }) => finallyBlock))
    refuse("unsupported-syntax", "a `yield` in `finally` must not run after its consumer has stopped", SPREAD_REWRITE);
  if (
    isInTry(node, ({ tryBlock, finallyBlock }) => finallyBlock && tryBlock) ||
    isInTry(node, ({ catchClause, finallyBlock }) => finallyBlock && catchClause)
  )
    guardedYields.set(m, yieldsBeforeFinally(m) + 1);
  const value = node.expression ? evaluate(m, node.expression) : ABSENT;
  const firstEffect = m.effects.length;
  const flow = node.asteriskToken ? iterate(m, value, sink, node.expression ?? node) : sink.visit(value);
  if (
    !sink.append &&
    isInTry(node, ({ tryBlock, catchClause }) => catchClause && tryBlock) &&
    m.effects.slice(firstEffect).some(isThrow)
  ) {
    refuseUnless(
      { remedies: [["buffered", sink.origin]] },
      "unsupported-syntax",
      "this `catch` must not see the errors of the loop that consumes the generator",
    );
  }
  return node.asteriskToken
    ? flow
    : mapCompletions(flow, (end) => (end.how === "normal" ? { ...end, value: ABSENT } : end));
}

/** Whether the node lies, within its function, in the part of a `try` statement that `partOf` gives. */
function isInTry(node: ts.Node, partOf: (statement: ts.TryStatement) => ts.Node | undefined): boolean {
  const { parent } = node;
  if (ts.isFunctionLike(parent)) return false;
  return (ts.isTryStatement(parent) && partOf(parent) === node) || isInTry(parent, partOf);
}

/** A `yield` inside a larger expression. */
export function yieldExpression(m: Machine, node: ts.YieldExpression): Value {
  const flow = yielded(m, node);
  if (!exitsEarly(flow)) return resultOf(m, flow);
  const sink = sinks.get(m.env.find(SINK)?.initial as Value);
  return refuseUnless(
    { remedies: [["buffered", sink?.origin]] },
    "unsupported-syntax",
    "this `yield` must be a statement, because the loop that consumes it can end early",
  );
}

/** Executes an expression whose value is not used. Returns undefined unless it is a `yield`. */
export function yieldStatement(m: Machine, node: ts.Expression): Flow | undefined {
  if (isTransparent(node)) return yieldStatement(m, node.expression);
  return ts.isYieldExpression(node) ? yielded(m, node) : undefined;
}
