// Inserts calls of `Limits` into a policy's source. Line numbers do not change.
import {
  type ExceptionSite,
  type IndexLimit,
  type Limit,
  type LoopLimit,
  MAX_ITERATIONS,
  type PatternCreation,
  type PatternLimit,
  type Range,
  type RecursionLimit,
} from "../../model/ir/limits";
import { spanLocation } from "../../model/span";

/** Text to put before and after a range of the source. */
interface Wrapper extends Range {
  readonly before: string;
  readonly after: string;
}

export function withLimits(source: string, limits: readonly Limit[]): string {
  const wrappers = limits.flatMap((limit, id) => {
    if ("code" in limit) return aroundException(limit);
    if (limit.kind === "length") return { ...limit.holder, before: "$limits.shortening(", after: ")" };
    if (limit.kind === "exponent") return { ...limit.operand, before: " $limits.exponent(", after: ")" };
    if (limit.kind === "pattern" || "pattern" in limit) return aroundPattern(limit);
    if (limit.kind === "record")
      return { ...limit.holder, before: "$limits.record(", after: `, ${JSON.stringify(limit.name)})` };
    if (limit.kind === "index") return aroundIndex(limit);
    return "body" in limit ? aroundBody(limit) : aroundLoop(limit, id);
  });
  // Where two ranges meet at one offset, the inner closes first and opens last.
  const outermostFirst = wrappers.sort((a, b) => a.start - b.start || b.end - a.end);
  const insertions = [
    ...outermostFirst.toReversed().map(({ end, after }) => ({ at: end, text: after })),
    ...outermostFirst.map(({ start, before }) => ({ at: start, text: before })),
  ].sort((a, b) => a.at - b.at);
  return insertions.reduceRight((text, { at, text: added }) => text.slice(0, at) + added + text.slice(at), source);
}

function aroundLoop({ kind, statement, subject }: LoopLimit, id: number): Wrapper[] {
  const [count, step] = [`$count${id}`, `$step${id}`];
  // A loop is entered once more than it iterates.
  const limit = kind === "after test" ? MAX_ITERATIONS : MAX_ITERATIONS + 1;
  // The function is declared at the loop's start, so that a failure is reported on that line.
  const counter = `{ let ${count} = 0; const ${step} = () => $limits.allows(++${count}, ${limit}); `;
  const texts = {
    "before test": subject.start === subject.end ? [`${step}()`, ""] : [`${step}() && (`, ")"],
    "after test": ["(", `) && ${step}()`],
    item: ["$limits.counting(", `, ${step})`],
  };
  const [before = "", after = ""] = texts[kind];
  return [
    { ...statement, before: counter, after: " }" },
    { ...subject, before, after },
  ];
}

function aroundException({ kind, span, code }: ExceptionSite): Wrapper {
  const [before, after] = {
    throw: [" $limits.exceptions.thrown((", `), ${JSON.stringify(spanLocation(span))})`],
    catch: ["$error) { try { throw $limits.exceptions.caught($error, globalThis); } catch (", " }"],
    finally: ["{ const $pending = $limits.exceptions.last; ", " $limits.exceptions.last = $pending; }"],
  }[kind] as [string, string];
  return { ...code, before, after };
}

function aroundPattern(limit: PatternLimit | PatternCreation): Wrapper {
  if (limit.kind !== "pattern") {
    const method = limit.kind === "last index" ? "created" : "byCodePoint";
    return { ...limit.pattern, before: ` $limits.patterns.${method}(`, after: ")" };
  }
  const place = `${JSON.stringify(limit.span.label)}, ${limit.args.start}`;
  return { ...limit.args, before: `...$limits.patterns.checked(${place}, `, after: ")" };
}

function aroundIndex({ holder, index }: IndexLimit): Wrapper[] {
  return [
    { ...holder, before: "$limits.holder(", after: ")" },
    { ...index, before: "$limits.index((", after: "))" },
  ];
}

function aroundBody({ kind, id, body }: RecursionLimit): Wrapper {
  const enter = `{ const $outer = $limits.enter(${JSON.stringify(id)}); try `;
  const leave = " finally { $limits.leave($outer); } }";
  return kind === "block"
    ? { ...body, before: enter, after: leave }
    : { ...body, before: `${enter}{ return (`, after: `); }${leave}` };
}
