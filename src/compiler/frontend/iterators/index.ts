// The iteration protocol. An iterator exists only at compile time, and runs its consumer's code for each item.
import ts from "typescript";
import { ABSENT, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { MAX_ITERATIONS, MAX_STEPS } from "../../../model/ir/limits";
import { call } from "../../ir/calls";
import { memberOf } from "../builtins";
import { eachShape, possibleKeys } from "../classes/dispatch";
import { ITERATOR } from "../classes/keys";
import { hasProperty } from "../classes/properties";
import { refuse } from "../compile-error";
import { invoke } from "../expressions/functions";
import { nonNullish, readMember } from "../expressions/members";
import { runLoop } from "../loops";
import { limitLoop } from "../loops/conditional-loop";
import { generalLoop } from "../loops/general-loop";
import { sequenceOf } from "../loops/sequences";
import { rangeOf } from "../sources";
import { completion, completionsOf, type Flow, fork, resultOf, resumed } from "../state/control-flow";
import { newArray, newObject, peek, truthOf } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { alternativesOf, type Argument, type Native, reusable, type Value } from "../state/value";

export interface Consumer {
  /** A normal completion asks for the next item, and any other ends the iteration. */
  visit(item: Value): Flow;
  /** Takes many items at once. Only a consumer that does nothing but collect them has this. */
  readonly append?: (items: Expr) => void;
  /** The source that `visit` runs. */
  readonly code?: ts.Node;
}

/** The value of a normal completion is what the iterator returns at its end. */
export type Iterate = (consumer: Consumer, site: ts.Node) => Flow;

/** An iterator, which is also iterable. */
export function newIterator(captures: readonly Value[], iterate: Iterate, next: (site: ts.Node) => Value): Native {
  const method = (name: string, run: NonNullable<Native["call"]>): Native => ({
    kind: "native",
    name,
    call: run,
    captures,
  });
  const iterator: Native = {
    kind: "native",
    name: "an iterator",
    captures,
    iterate,
    member(name): Value | undefined {
      if (name === ITERATOR) return method(name, () => iterator);
      if (name !== "next") return undefined;
      return method(name, (args, site) =>
        args.length === 0
          ? next(site)
          : refuse("unsupported-syntax", "next() compiles with no argument", "use a class"),
      );
    },
  };
  return iterator;
}

export function iteratorResult(value: Value, done: Value): Value {
  return newObject([
    ["value", value],
    ["done", done],
  ]);
}

/** Whether a value can be an iterator, or an object with a `[Symbol.iterator]` method. */
export function usesProtocol(m: Machine, value: Value): boolean {
  return (
    alternativesOf(m.narrow(value)).some((one) => one.kind === "native" && one.iterate) ||
    possibleKeys(m, value).some((keys) => hasProperty(m, keys, ITERATOR))
  );
}

/** Runs a consumer on the items of any iterable. */
export function iterate(m: Machine, iterable: Value, consumer: Consumer, site: ts.Node): Flow {
  const subject = ts.isForOfStatement(site) ? site.expression : site;
  function run(given: Value): Flow {
    const source = m.narrow(given);
    if (source.kind === "choice")
      return fork(
        m,
        source.test,
        () => run(source.whenTrue),
        () => run(source.whenFalse),
      );
    if (source.kind === "native" && source.iterate) return source.iterate(consumer, site);
    return runLoop(m, { over: sequenceOf(m, source, subject), site }, (item) => consumer.visit(item));
  }
  if (!usesProtocol(m, iterable)) return run(iterable);
  return run(
    eachShape(m, nonNullish(m, iterable, subject), (value, keys) => {
      if (!keys || !hasProperty(m, keys, ITERATOR)) return value;
      const iterator = callMethod(m, value, ITERATOR, subject);
      return m.each(iterator, (one) => (one.kind === "native" ? one : handWritten(m, one)));
    }),
  );
}

function callMethod(m: Machine, object: Value, name: string, site: ts.Node): Value {
  return invoke(m, readMember(m, object, literal(name), site), [], site, object);
}

/** An object with a `next` method of the policy's own. */
function handWritten(m: Machine, object: Value): Native {
  const next = (site: ts.Node): Value => callMethod(m, object, "next", site);
  const run: Iterate = (consumer, site) => {
    const flow = pulled(m, next, consumer, site);
    if (exitsEarly(flow) && possibleKeys(m, object).some((keys) => hasProperty(m, keys, "return")))
      refuse("unsupported-syntax", "an iterator's return() cannot be compiled", "use a generator with `finally`");
    return flow;
  };
  return newIterator([object], run, next);
}

export function exitsEarly(flow: Flow): boolean {
  return completionsOf(flow).some(({ how }) => how !== "normal" && how !== "throw");
}

/** No label in the source can have this name. */
const DONE = "the iterator is done";

/** A loop that calls `next` for each item. */
export function pulled(m: Machine, next: (site: ts.Node) => Value, consumer: Consumer, site: ts.Node): Flow {
  const subject = ts.isForOfStatement(site) ? site.expression : site;
  const step = (): Flow => {
    const result = reusable(next(subject));
    const read = (name: string): Value => readMember(m, result, literal(name), subject);
    return fork(
      m,
      truthOf(m, read("done")),
      () => completion(m, "break", read("value"), DONE),
      () => consumer.visit(read("value")),
    );
  };
  const loop = ts.isForOfStatement(site)
    ? { site: limitLoop(m, site, "item", rangeOf(subject)), limit: MAX_ITERATIONS, step }
    : { site, limit: MAX_STEPS, step };
  return resumed(generalLoop(m, loop), ({ label }) => label === DONE);
}

/** A consumer that adds each item to an array. */
export function collector(m: Machine, array: Value, site: ts.Node): Required<Omit<Consumer, "code">> {
  const push = (item: Argument): Value => invoke(m, memberOf(m, "Array", array, "push"), [item], site);
  return {
    visit(item): Flow {
      push(item);
      return completion(m);
    },
    append: (items) => void push({ kind: "spread", items }),
  };
}

export interface Draining {
  /** Stops after this many items. */
  readonly count?: number;
  readonly transform?: (item: Value, index: Expr) => Value;
}

/** An array of the items of a value that uses the protocol. Any other value is returned as it is. */
export function drained(m: Machine, iterable: Value, site: ts.Node, { count, transform }: Draining = {}): Value {
  if (!usesProtocol(m, iterable)) return iterable;
  const array = newArray([]);
  const all = collector(m, array, site);
  const length = (): Expr => peek(m, memberOf(m, "Array", array, "length"));
  const visit = (item: Value): Flow => {
    const pushed = all.visit(transform ? transform(item, length()) : item);
    if (count === undefined) return pushed;
    return fork(
      m,
      call("less", length(), literal(count)),
      () => completion(m),
      () => completion(m, "break", ABSENT),
    );
  };
  if (count !== 0) resultOf(m, iterate(m, iterable, count === undefined && !transform ? all : { visit }, site));
  return array;
}
