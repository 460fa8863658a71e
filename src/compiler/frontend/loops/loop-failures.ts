import type ts from "typescript";
import { ABSENT, list, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { type Type, UNDEFINED, union } from "../../../model/ir/types";
import { call } from "../../ir/calls";
import { isPresent } from "../../ir/logic";
import { ownField } from "../../ir/unfold";
import { conditional, defined, named } from "../../ir/values";
import { ThrowRecords } from "../exceptions/throw-records";
import { isThrow, type Start } from "../exceptions/thrown";
import { firstDefined, type Occurrence } from "../state/execution-order";
import type { ActiveRecursion, Machine, RecordedEffect } from "../state/symbolic-machine";
import { Cell } from "../state/value";

/** What deals with a failure: nothing, a `catch`, or the recursion that it suspends. */
type Handler = "none" | "catch" | ActiveRecursion;

function handlerOf({ thrown, suspension }: RecordedEffect): Handler {
  return suspension?.recursion ?? (thrown ? "catch" : "none");
}

/**
 * The ways in which a step of an unfold can fail. The step gives the failure as data instead of a next state, so the
 * loop is run once to find it, and has one effect for each handler.
 */
export class LoopFailures {
  private readonly handlers: readonly Handler[];
  private readonly records?: ThrowRecords;

  constructor(
    private readonly m: Machine,
    private readonly start: Start,
    private readonly failures: readonly RecordedEffect[],
    private readonly site: ts.Node,
  ) {
    this.handlers = [...new Set(failures.map(handlerOf))];
    const throws = failures.filter(isThrow);
    if (throws.length > 0) this.records = new ThrowRecords(m, start, throws, site);
  }

  /** Whether a failure is just its location. Otherwise it is a list with a place for each handler. */
  private get isPlain(): boolean {
    return this.handlers.every((handler) => handler === "none");
  }

  get type(): Type {
    return union(UNDEFINED, ...this.failures.map((failure) => this.occurrenceOf(failure).value.type));
  }

  occurrenceOf(failure: RecordedEffect): Occurrence {
    const { path, suspension, value: location } = failure;
    const data = (isThrow(failure) ? this.records?.recordOf(failure) : suspension?.request) ?? location;
    const places = this.handlers.map((handler) => (handler === handlerOf(failure) ? data : ABSENT));
    return { path, value: this.isPlain ? data : list(places) };
  }

  /** The failures that must keep an effect from happening. A denial needs no guard against a failure of the policy. */
  stopsFor({ kind }: RecordedEffect): readonly RecordedEffect[] {
    return this.failures.filter((failure) => kind !== "deny" || handlerOf(failure) !== "none");
  }

  /**
   * Records the effects of a run's failure, and goes on from the state before the loop. `limit` is the location
   * of the limit that the run has passed, if any.
   */
  report(run: Expr, limit: Expr): void {
    const { m, site, records } = this;
    const dataFor = (handler: Handler): Expr => {
      const [failure, place] = [ownField(run, "failure"), this.handlers.indexOf(handler)];
      if (place < 0 || this.isPlain) return place < 0 ? ABSENT : failure;
      return conditional(isPresent(failure), call("item", defined(failure), literal(place)), ABSENT);
    };
    const location = named("failure", firstDefined(limit, dataFor("none")));
    m.stopIf(isPresent(location), site, { value: defined(location) });

    for (const recursion of this.handlers.filter((handler) => typeof handler !== "string")) {
      const request = named("request", dataFor(recursion));
      m.stopIf(isPresent(request), site, { suspension: { recursion, request: defined(request) } });
    }
    if (records) {
      const [record, lastOldCell] = [named("thrown", dataFor("catch")), Cell.latest];
      const { location: thrownAt, value, store } = records.read(defined(record));
      m.store = store;
      m.throwIf(isPresent(record), site, { value, lastOldCell }, thrownAt);
    }
    m.store = this.start.store;
  }
}
