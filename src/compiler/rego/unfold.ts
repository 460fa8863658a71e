// Rego has neither loops nor recursion. An unfold becomes a chain of functions, each of which calls the one before it
// ten times, so the code grows with the logarithm of the limit.
import type { ExprOf } from "../../model/ir/expr";
import { spanLocation } from "../../model/span";
import { type Body, Parameters, type ProgramContext, variableKey } from "./body";
import { branchesOf } from "./helpers";
import type { Module } from "./module";
import { array, type Branch, call, index, iterate, name, scalar, type Term, test } from "./syntax";
import { value } from "./values";

const CALLS_PER_LEVEL = 10;

export function unfolded(body: Body, loop: ExprOf<"unfold">): Term {
  const scope = array(loop.args.map((arg) => value(body, arg)));
  return call(defineLoop(body.context, loop), value(body, loop.initial), scope);
}

function defineLoop(context: ProgramContext, loop: ExprOf<"unfold">): string {
  const { module } = context;
  const params = [module.placeholder("state"), module.placeholder("scope")];
  // The shortest levels run first, so that a short loop does not pay for the long ones.
  const chain = levelsOf(context, loop).reduce(
    (run, level) => call(level, run),
    call("loop.started", ...params.map(name)),
  );
  const branches = [{ value: call("loop.within", scalar(loop.limit), chain), body: [] }];
  return module.define(`run ${loop.name}`, { form: "value", params, branches });
}

/** The functions that run 1, 10, 100 and more iterations. */
function levelsOf(context: ProgramContext, loop: ExprOf<"unfold">): string[] {
  const { module } = context;
  const step = context.functions.value.get(loop.next) ?? defineStep(context, loop);
  context.functions.value.set(loop.next, step);
  let level = defineLevel(module, `${loop.name} 1`, (run) => iteration(run, step, loop.params.length));
  const levels = [level];
  for (let length = CALLS_PER_LEVEL; length <= loop.limit; length *= CALLS_PER_LEVEL) {
    const previous = level;
    level = defineLevel(module, `${loop.name} ${length}`, (run) => repetition(module, run, previous));
    levels.push(level);
  }
  return levels;
}

function defineStep(context: ProgramContext, loop: ExprOf<"unfold">): string {
  const { module } = context;
  const parameters = new Parameters(loop.name);
  for (const param of [loop.state, ...loop.params])
    parameters.declare(variableKey(param), module.placeholder(param.name));
  const branches = branchesOf("value", context, parameters, loop.next);
  const comment = spanLocation(loop.span);
  return module.define(`${loop.name} step`, { form: "value", params: parameters.names, branches, comment });
}

function defineLevel(module: Module, wanted: string, branchesFor: (run: Term) => Branch[]): string {
  const run = module.placeholder("run");
  return module.define(wanted, { form: "value", params: [run], branches: branchesFor(name(run)) });
}

function iteration(run: Term, step: string, scopeSize: number): Branch[] {
  const state = index(run, scalar("state"));
  const scope = Array.from({ length: scopeSize }, (_, at) => index(index(run, scalar("scope")), scalar(at)));
  return [
    { value: call("loop.advanced", run, call(step, state, ...scope)), body: [test(state)] },
    { value: call("loop.stopped", run), body: [] },
  ];
}

function repetition(module: Module, run: Term, previous: string): Branch[] {
  const calls = Array.from({ length: CALLS_PER_LEVEL }).reduce<Term>(
    (inner) => call(previous, inner),
    call("loop.restarted", run),
  );
  // OPA discards the calls' bindings when a comprehension ends, which makes a long loop four times as fast.
  const rests: Term = { kind: "comprehension", item: calls, body: [test(index(run, scalar("state")))] };
  const rest = module.placeholder("rest");
  return [
    { value: call("loop.joined", run, name(rest)), body: [iterate(rest, rests)] },
    { value: run, body: [] },
  ];
}
