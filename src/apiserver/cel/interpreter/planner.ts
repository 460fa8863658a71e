// Turns a checked expression into closures. They do the same steps as the server, and so count the same cost.
import type { Typing } from "../checker";
import type { CompileError } from "../checker/errors";
import { patternErrors } from "../checker/literals";
import { CostMeter } from "../cost/limits";
import { countSteps } from "../doubt";
import type { Environment } from "../environment";
import {
  ACCUMULATOR,
  type Binding,
  type Call,
  type CelNode,
  type Collection,
  type Comprehension,
} from "../syntax/nodes";
import { Failure, isList, Optional, type Result, TypeValue } from "../values";
import { constantMembership, dispatcher, logical, notCondition, notFalse, strictCall, withFallback } from "./calls";
import { constructing } from "./constructors";
import { constant, type Planned, type Step } from "./frame";
import { looping } from "./loops";
import { selection, type Selector, whyNoKey } from "./selection";

const CONVERSIONS = /^(bool|bytes|double|duration|dyn|int|string|timestamp|type|uint)$/;
const PATTERN_FUNCTIONS = /^(matches|find|findAll)$/;
/** Older servers evaluate the value of a binding even if nothing reads it. */
const FIRST_MINOR_TO_BIND_LAZILY = 32;

/** Reads each variable of the enclosing macros. */
type Scope = ReadonlyMap<string, Step>;

/** The errors are in the constants, which the server works out at this point. */
export function plan(tree: CelNode, typing: Typing, environment: Environment): { run: Step; errors: CompileError[] } {
  const planner = new Planner(typing, environment);
  return { run: planner.plan(tree, new Map()).run, errors: planner.errors };
}

class Planner {
  readonly errors: CompileError[] = [];
  private slotCount = 0;

  constructor(
    private readonly typing: Typing,
    private readonly environment: Environment,
  ) {}

  plan(node: CelNode, scope: Scope): Planned {
    const reference = this.typing.references.get(node);
    if (reference?.kind === "type") return constant(new TypeValue(reference.name));
    switch (node.kind) {
      case "literal":
        return constant(node.value);
      case "name":
      case "field":
        return this.attribute(node, scope);
      case "call":
        return isIndex(node) || isConditional(node) ? this.attribute(node, scope) : this.call(node, scope);
      case "comprehension":
        return this.comprehension(node, scope);
      case "binding":
        return this.binding(node, scope);
      default:
        return this.collection(node, scope);
    }
  }

  /** A name, a conditional or a selection. It costs 1 beside its selectors, unless it starts with a conditional. */
  private attribute(node: CelNode, scope: Scope): Planned {
    const { run } = this.chain(node, [], scope);
    const isTest = node.kind === "field" && node.access === "test";
    const cost = (startsWithConditional(node) ? 0 : 1) - (isTest ? 1 : 0);
    return {
      run: (frame): Result => {
        const value = run(frame);
        frame.meter.charge(cost);
        return isTest && value instanceof Optional ? value.value !== undefined : value;
      },
    };
  }

  /** Plans `node`, followed by `selectors`. A key and a branch are planned like this too, without the cost of 1. */
  private chain(node: CelNode, selectors: readonly Selector[], scope: Scope): Planned {
    const reference = this.typing.references.get(node);
    if (reference ? reference.kind === "variable" : node.kind === "name") {
      const name = reference?.name ?? "";
      return { run: selection(scope.get(name) ?? globalVariable(name), selectors) };
    }
    if (node.kind === "field" && !reference)
      return this.chain(node.holder, [{ key: constant(node.name).run, access: node.access }, ...selectors], scope);
    const [first, second, third] = node.kind === "call" ? node.args : [];
    if (isIndex(node) && first && second) {
      const key = this.chain(second, [], scope);
      const text = key.constant === undefined ? undefined : whyNoKey(key.constant);
      if (text !== undefined) this.errors.push({ text, at: second.at });
      const access = node.name === "_[?_]" ? "optional" : "plain";
      return this.chain(first, [{ key: key.run, access }, ...selectors], scope);
    }
    if (isConditional(node) && first && second && third) {
      const condition = this.plan(first, scope).run;
      const [whenTrue, whenFalse] = [this.chain(second, selectors, scope), this.chain(third, selectors, scope)];
      return {
        run: (frame): Result => {
          const value = condition(frame);
          return typeof value === "boolean" ? (value ? whenTrue : whenFalse).run(frame) : notCondition(value);
        },
      };
    }
    const base = this.plan(node, scope);
    return base.constant !== undefined && selectors.length === 0 ? base : { run: selection(base.run, selectors) };
  }

  private call(node: Call, scope: Scope): Planned {
    const call = this.typing.callOf(node);
    const { name, overloads } = call;
    const operands = call.operands.map((operand) => this.plan(operand, scope));
    const steps = operands.map(({ run }) => run);
    const [first, second] = operands;

    if (name === "_&&_" || name === "_||_") return { run: logical(steps, name === "_||_") };
    if (name === "@not_strictly_false" && first) return { run: notFalse(first.run) };
    if ((name === "or" || name === "orValue") && first && second)
      return { run: withFallback(first.run, second.run, name === "orValue") };
    if (name === "@in" && overloads.length === 1 && first && isList(second?.constant)) {
      if (second.constant.length === 0) return constant(false);
      const run = constantMembership(first.run, second.constant);
      if (run) return { run };
    }
    if (PATTERN_FUNCTIONS.test(name) && typeof second?.constant === "string")
      this.errors.push(...patternErrors(second.constant, node.at));
    if (CONVERSIONS.test(name) && first?.constant !== undefined) {
      const value = dispatcher(call, this.environment)([first.constant]);
      if (!(value instanceof Failure)) return constant(value);
      this.errors.push({ text: value.reason, at: node.at });
    }
    return { run: strictCall(call, steps, this.environment) };
  }

  private collection(node: Collection, scope: Scope): Planned {
    const parts = node.entries.map(({ key, value, isOptional }) => ({
      key: key && this.plan(key, scope),
      value: this.plan(value, scope),
      isOptional,
    }));
    const entries = parts.map(({ key, value, isOptional }) => ({ key: key?.run, value: value.run, isOptional }));
    const run = constructing(node, entries);
    const isConstant = parts.every(
      ({ key, value }) => value.constant !== undefined && (key ?? value).constant !== undefined,
    );
    if (!isConstant || node.kind === "message") return { run };
    const value = run({ meter: new CostMeter(), variables: new Map(), slots: [] });
    return value instanceof Failure ? { run } : constant(value);
  }

  private comprehension(node: Comprehension, scope: Scope): Planned {
    countSteps(scope.size);
    const slot = this.slotCount;
    const outer = new Map(scope).set(ACCUMULATOR, this.newSlot());
    const inner = new Map([...outer, ...node.variables.map((name) => [name, this.newSlot()] as const)]);
    const run = looping({
      macro: node.macro,
      range: this.plan(node.range, scope).run,
      initial: this.plan(node.initial, scope).run,
      condition: this.plan(node.condition, inner).run,
      step: this.plan(node.step, inner).run,
      result: this.plan(node.result, outer).run,
      canEndEarly: node.condition.kind !== "literal",
      slot,
      hasTwoVariables: node.variables.length === 2,
    });
    return { run };
  }

  private newSlot(): Step {
    const slot = this.slotCount++;
    return ({ slots }) => slots[slot] ?? null;
  }

  private binding(node: Binding, scope: Scope): Planned {
    const slot = this.slotCount++;
    const value = this.plan(node.value, scope).run;
    const read: Step = (frame) => {
      const known = frame.slots[slot];
      return known === undefined ? (frame.slots[slot] = value(frame)) : known;
    };
    const body = this.plan(node.body, new Map(scope).set(node.name, read)).run;
    const isLazy = this.environment.language.profile.minor >= FIRST_MINOR_TO_BIND_LAZILY;
    return {
      run: (frame): Result => {
        frame.slots[slot] = isLazy ? undefined : value(frame);
        return body(frame);
      },
    };
  }
}

function isIndex(node: CelNode): node is Call & { name: "_[_]" | "_[?_]" } {
  return node.kind === "call" && (node.name === "_[_]" || node.name === "_[?_]");
}

function isConditional(node: CelNode): boolean {
  return node.kind === "call" && node.name === "_?_:_";
}

function startsWithConditional(node: CelNode): boolean {
  const holder = node.kind === "field" ? node.holder : isIndex(node) ? node.args[0] : undefined;
  return holder ? startsWithConditional(holder) : isConditional(node);
}

function globalVariable(name: string): Step {
  return ({ variables }) => {
    const value = variables.get(name);
    return value === undefined ? new Failure(`${name} is not set`) : value;
  };
}
