// The state of a recursion that is run as a loop, and the step from one state to the next.
import { call, isNonEmpty } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { ABSENT, list, literal, record } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { and, is, not, or } from "../../ir/logic";
import { arrayOf, elementOf, itemOf, recordOf, STRING, type Type } from "../../../model/ir/types";
import { lastOf, ownField } from "../../ir/unfold";
import { conditional, defined, named, narrowed } from "../../ir/values";
import { firstDefined } from "../state/execution-order";

/** What keeps a run of a function's body from finishing. */
export interface Interruptions {
  /** A list of the calls that it needs answers to. */
  readonly requests: Expr;
  /** If that is empty, its failure or undefined. */
  readonly failure: Expr;
}

const NONE = list([]);

function withFields(fields: Readonly<Record<string, Expr>>): Expr {
  return record(Object.entries(fields));
}

/**
 * A frame holds a `call`, which is a key and the arguments; the `answers` to the calls that it has made; and the
 * `queue` of calls that its caller has requested after it. The running frame also lists its `callers`. The first of
 * those stands for the code that started the recursion, and receives the last answer.
 */
export class CallStack {
  readonly type: Type;

  constructor(
    args: Type,
    private readonly answers: Type,
  ) {
    const request = recordOf(Object.entries({ key: STRING, args }));
    const fields = Object.entries({ call: request, answers, queue: arrayOf(request) });
    this.type = recordOf([...fields, ["callers", arrayOf(recordOf(fields))]]);
  }

  /** A list of the value, if it is a request. */
  static requestsIn(value: Expr): Expr {
    return conditional(is(value, "object"), list([narrowed(value, ["object"])]), NONE);
  }

  initial(args: Expr): Expr {
    const frame = { call: named("first call", withFields({ key: literal(""), args })), answers: NONE, queue: NONE };
    return withFields({ ...frame, callers: list([withFields(frame)]) });
  }

  argumentsOf(frame: Expr): Expr {
    return ownField(ownField(frame, "call"), "args");
  }

  answersOf(frame: Expr): Expr {
    return ownField(frame, "answers");
  }

  /** The keys of the calls that lead to a frame. They stay the same each time that its body runs. */
  pathOf(frame: Expr): Expr {
    const keyOf = (one: Expr): Expr => ownField(ownField(one, "call"), "key");
    const keys = call("concat", mapped(ownField(frame, "callers"), keyOf, "caller"), list([keyOf(frame)]));
    return call("joinTexts", literal("("), call("join", keys, literal("/")), literal(")"));
  }

  isRunning(frame: Expr, maxDepth: number): Expr {
    const depth = call("length", ownField(frame, "callers"));
    return and(call("less", literal(0), depth), call("lessOrEqual", depth, literal(maxDepth)));
  }

  /** The other arguments describe a run of the function's body in this frame. */
  next(frame: Expr, maxDepth: number, { requests, failure }: Interruptions, outcome: Expr): Expr {
    const [pending, callers] = [named("requests", requests), ownField(frame, "callers")];
    const start = (calls: Expr, stack: Expr): Expr =>
      withFields({
        call: defined(call("item", calls, literal(0))),
        answers: NONE,
        queue: call("slice", calls, literal(1)),
        callers: stack,
      });
    const saved = (of: Expr, answers = this.answersOf(of)): Record<string, Expr> => ({
      call: ownField(of, "call"),
      answers,
      queue: ownField(of, "queue"),
    });
    const descend = start(pending, call("concat", callers, list([withFields(saved(frame))])));

    const [caller, queue] = [named("caller", lastOf(callers)), ownField(frame, "queue")];
    const answer = list([ownField(ownField(frame, "call"), "key"), outcome]);
    const answered = saved(caller, named("answers", call("concat", this.answersOf(caller), list([answer]))));
    const others = named("other callers", call("slice", callers, literal(0), literal(-1)));
    const ascend = conditional(
      isNonEmpty(queue),
      start(queue, call("concat", others, list([withFields(answered)]))),
      withFields({ ...answered, callers: others }),
    );
    const step = conditional(isNonEmpty(pending), descend, firstDefined(failure, ascend));
    return conditional(this.isRunning(frame, maxDepth), named("next frame", step), ABSENT);
  }

  hasOverflowed(run: Expr, maxDepth: number): Expr {
    const depth = call("length", ownField(lastOf(ownField(run, "states")), "callers"));
    return or(not(ownField(run, "hasEnded")), call("less", literal(maxDepth), depth));
  }

  /** The outcome of the outermost call. */
  outcomeOf(run: Expr): Expr {
    const answer = lastOf(this.answersOf(lastOf(ownField(run, "states"))));
    return named("outcome", { ...call("item", answer, literal(1)), type: itemOf(elementOf(this.answers), 1) });
  }
}
