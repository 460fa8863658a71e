// Lowers one program to CEL. Lists cannot be flattened, so the findings are one string with a line feed before each.
import { groupedBy } from "../../support/grouping";
import { simplified } from "../ir/comprehensions";
import { orderOf } from "../ir/effect-order";
import { type Expr, operand } from "../../model/ir/expr";
import type { Effect, Program } from "../../model/ir/program";
import { childrenOf, clauseExpr, keyOf } from "../../model/ir/traverse";
import { placeOf } from "../../model/span";
import { lines } from "./guard";
import { anyWay, concatenated } from "./loops";
import { inexpressible } from "./lowering";
import { mapped } from "./macros";
import { asInt, find } from "./numbers";
import { type Inputs, Scope, type Setting } from "./scope";
import { joined } from "./strings";
import { at, binary, call, equals, FALSE, list, method, number, or, type Term, ternary, text } from "./syntax";
import type { Variables } from "./variables";

type Denial = Effect & { readonly kind: "deny" };

/** Adding this gives all iteration numbers the same number of digits, so that they sort correctly as strings. */
const PADDING = 10_000_000;

/** The parser limits how deeply conditionals nest. */
const MAX_NESTED = 16;

/** The program's findings: its first failure if it has one, and otherwise its denials. */
export function outcomeOf(program: Program, variables: Variables, inputs: Inputs): Term {
  return outcomeIn(new Scope({ ...settingOf(program, variables), inputs, isObjectLocal: false }), program);
}

/** A list of the program's findings for each of `objects`, which must be a simple term. */
export function outcomesOf(
  program: Program,
  variables: Variables,
  objects: Term,
  inputsFor: (object: Term) => Inputs,
): Term {
  const setting = { ...settingOf(program, variables), isObjectLocal: true };
  const forEach = (write: (scope: Scope) => Term): Term =>
    mapped(objects, "one", (object) => write(new Scope({ ...setting, inputs: inputsFor(object) })));
  // A denial may be an evaluation error for an object on which the program fails, so it cannot be computed first.
  if (program.effects.some(({ kind }) => kind === "fail")) return forEach((scope) => outcomeIn(scope, program));

  // The time that the server takes to compile an expression grows with the square of its length.
  const denials = denialsOf(program).map((denial) =>
    variables.define(
      `denialsOfEachAtLine${denial.span.line}`,
      forEach((scope) => messagesOf(scope, denial)),
    ),
  );
  return mapped(objects, ["index", "unused"], (_, index) => inTurn(denials.map((ofEach) => at(ofEach, index))));
}

function settingOf(program: Program, variables: Variables): Omit<Setting, "inputs" | "isObjectLocal"> {
  refuseRecoveredPatterns(program.effects);
  const failsInLoop = program.effects.some(
    ({ kind, path }) => kind === "fail" && path.some((clause) => clause.kind === "for"),
  );
  const throwingLoop = program.catchesFromLoop ? "is caught" : failsInLoop ? "fails" : undefined;
  return { kind: program.kind, variables, throwingLoop, hoisted: [new WeakMap(), new WeakMap()] };
}

function denialsOf({ effects }: Program): Denial[] {
  return effects.filter((effect): effect is Denial => effect.kind === "deny");
}

function messagesOf(scope: Scope, denial: Denial): Term {
  return linesOf(scope, denial, [denial.value], (terms) => [operand(terms, 0)]);
}

function outcomeIn(scope: Scope, program: Program): Term {
  const failures = program.effects.filter(({ kind }) => kind === "fail");
  const denials = denialsOf(program).map((denial) => apart(scope, "denials", denial, messagesOf(scope, denial)));

  // Code after a failure may be an evaluation error, so a stage is evaluated only if no earlier one has failed.
  const stages = groupedBy(failures, (effect) => keyOf(operand(orderOf(effect, failures), 0)));
  return stages.reduceRight((later, stage, index) => {
    const fails = or(...stage.map((effect) => apart(scope, "fails", effect, happens(scope, effect))));
    const outcome = ternary(fails, firstFailure(scope, stage, failures), later);
    return index > 0 && index % MAX_NESTED === 0 ? apart(scope, "outcome", operand(stage, 0), outcome) : outcome;
  }, inTurn(denials));
}

/** Moves a term into a policy variable if possible, because the cost limit applies to each expression. */
function apart({ setting }: Scope, name: string, { span }: Effect, term: Term): Term {
  return setting.isObjectLocal ? term : setting.variables.define(`${name}AtLine${span.line}`, term);
}

function happens(scope: Scope, { path }: Effect): Term {
  const plain = simplified({ clauses: path, exprs: [] });
  return plain ? anyWay(scope, plain.clauses) : FALSE;
}

/** A line for each time that the effect happens. */
function linesOf(scope: Scope, { path }: Effect, exprs: readonly Expr[], parts: (terms: Term[]) => Term[]): Term {
  const plain = simplified({ clauses: path, exprs });
  const line = (terms: Term[]): Term => joined([text("\n"), ...parts(terms)]);
  return plain ? concatenated(scope, plain.clauses, plain.exprs, line) : text("");
}

/** The line for the first failure in a stage that is known to fail. Failures in a loop are ordered by iteration. */
function firstFailure(scope: Scope, stage: readonly Effect[], all: readonly Effect[]): Term {
  const messageOf = ({ span }: Effect): string => `policy failed at ${placeOf(span)}`;
  if (new Set(stage.map(messageOf)).size === 1) return text(`\n${messageOf(operand(stage, 0))}`);
  const padded = (round: Term): Term => call("string", "string", binary(asInt(round), "+", number(PADDING), "int"));
  const keyed = stage.map((effect) => {
    const found = linesOf(scope, effect, orderOf(effect, all), (order) => [
      ...order.map(padded),
      text(` ${messageOf(effect)}`),
    ]);
    return apart(scope, "failures", effect, found);
  });
  const each = mapped(method(inTurn(keyed), "split", "list<string>", text("\n")), "line", (line) => ({
    test: equals(line, text(""), "!="),
    value: line,
  }));
  return joined([text("\n"), find(method(each, "min", "string"), "policy failed.*")]);
}

/** A long chain of `+` would be nested too deeply for the parser. */
function inTurn(texts: readonly Term[]): Term {
  return texts.length > 8 ? method(list(texts), "join", "string") : lines(texts);
}

/** An invalid pattern is an error in CEL and denies the request, which is wrong for a policy that catches it. */
function refuseRecoveredPatterns(effects: readonly Effect[]): void {
  const failing = effects.flatMap(({ kind, path }) => (kind === "fail" ? path.slice(-1).map(clauseExpr) : []));
  const everything = effects.flatMap((effect) => [
    ...effect.path.map(clauseExpr),
    ...("value" in effect ? [effect.value] : []),
  ]);
  if (patternTestsIn(everything).size > patternTestsIn(failing).size) {
    inexpressible(
      "it catches a pattern that is not valid, which CEL cannot; call matchesPattern outside the try block",
    );
  }
}

function patternTestsIn(roots: readonly Expr[]): Set<string> {
  const seen = new Set<Expr>(roots);
  for (const expr of seen) for (const child of childrenOf(expr)) seen.add(child);
  return new Set([...seen].filter((expr) => expr.kind === "call" && expr.primitive === "isPattern").map(keyOf));
}
