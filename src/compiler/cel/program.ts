// Lowers one program to CEL. Lists cannot be flattened, so the findings are one string with a line feed before each.
import { groupedBy } from "../../support/grouping";
import { simplified } from "../ir/comprehensions";
import { orderOf } from "../ir/effect-order";
import { failureMessage } from "../ir/effects";
import { type Expr, operand, stringLiteralOf } from "../../model/ir/expr";
import type { Effect, Program } from "../../model/ir/program";
import { childrenOf, clauseExpr, exprKey } from "../../model/ir/traverse";
import { lines } from "./guard";
import { anyIteration, concatenated } from "./loops";
import { inexpressible } from "./lowering";
import { mapped } from "./macros";
import { described, INDEX, ITEM } from "./names";
import { asInt, find } from "./numbers";
import { type Inputs, isClosed, ProgramContext, Scope } from "./scope";
import { joined } from "./strings";
import { at, binary, call, equals, FALSE, list, method, number, or, type Term, ternary, string } from "./syntax";
import type { Variables } from "./variables";

type Denial = Effect & { readonly kind: "deny" };

/** Adding this gives all iteration numbers the same number of digits, so that they sort correctly as strings. */
const PADDING = 10_000_000;

/** The parser limits how deeply conditionals nest. */
const MAX_NESTED = 16;

/** The program's findings: its first failure if it has one, and otherwise its denials. */
export function programFindings(program: Program, variables: Variables, inputs: Inputs): Term {
  return findingsIn(new Scope(contextOf(program, variables), inputs), program);
}

/** A list of the program's findings for each of `objects`, which must be a simple term. */
export function findingsForEach(
  program: Program,
  variables: Variables,
  objects: Term,
  inputsFor: (object: Term) => Inputs,
): Term {
  const context = contextOf(program, variables);
  const forEach = (write: (scope: Scope) => Term): Term =>
    mapped(objects, ITEM, (object) => write(new Scope(context, inputsFor(object))));
  // A denial may be an evaluation error for an object on which the program fails, so it cannot be computed first.
  if (program.effects.some(({ kind }) => kind === "fail")) return forEach((scope) => findingsIn(scope, program));

  // The time that the server takes to compile an expression grows with the square of its length.
  const denials = denialsOf(program).map((denial) =>
    variables.define(
      described("denials"),
      forEach((scope) => messagesOf(scope, denial)),
    ),
  );
  return mapped(objects, [INDEX, ITEM], (_, index) => concatAll(denials.map((ofEach) => at(ofEach, index))));
}

function contextOf(program: Program, variables: Variables): ProgramContext {
  refuseRecoveredPatterns(program.effects);
  const failsInLoop = program.effects.some(
    ({ kind, path }) => kind === "fail" && path.some((clause) => clause.kind === "for"),
  );
  const throwingLoop = program.catchesFromLoop ? "is caught" : failsInLoop ? "fails" : undefined;
  return new ProgramContext(program.kind, variables, throwingLoop);
}

function denialsOf({ effects }: Program): Denial[] {
  return effects.filter((effect): effect is Denial => effect.kind === "deny");
}

function messagesOf(scope: Scope, denial: Denial): Term {
  return linesOf(scope, denial, [denial.value], (terms) => [operand(terms, 0)]);
}

function findingsIn(scope: Scope, program: Program): Term {
  const failures = program.effects.filter(({ kind }) => kind === "fail");
  const denials = denialsOf(program).map((denial) => asVariable(scope, "denials", messagesOf(scope, denial)));

  // Code after a failure may be an evaluation error, so a stage is evaluated only if no earlier one has failed.
  const stages = groupedBy(failures, (effect) => exprKey(operand(orderOf(effect, failures), 0)));
  return stages.reduceRight((later, stage, index) => {
    const fails = or(...stage.map((effect) => asVariable(scope, "fails", happens(scope, effect))));
    const outcome = ternary(fails, firstFailure(scope, stage, failures), later);
    return index > 0 && index % MAX_NESTED === 0 ? asVariable(scope, "outcome", outcome) : outcome;
  }, concatAll(denials));
}

/** Moves a term into a policy variable if possible, because the cost limit applies to each expression. */
function asVariable({ context }: Scope, role: string, term: Term): Term {
  return isClosed(term) ? context.variables.define(described(role), term) : term;
}

function happens(scope: Scope, { path }: Effect): Term {
  const plain = simplified({ clauses: path, exprs: [] });
  return plain ? anyIteration(scope, plain.clauses) : FALSE;
}

/** A line for each time that the effect happens. */
function linesOf(scope: Scope, { path }: Effect, exprs: readonly Expr[], parts: (terms: Term[]) => Term[]): Term {
  const plain = simplified({ clauses: path, exprs });
  const line = (terms: Term[]): Term => joined([string("\n"), ...parts(terms)]);
  return plain ? concatenated(scope, plain.clauses, plain.exprs, line) : string("");
}

/** The line for the first failure in a stage that is known to fail. Failures in a loop are ordered by iteration. */
function firstFailure(scope: Scope, stage: readonly Effect[], all: readonly Effect[]): Term {
  const [only, ...others] = new Set(stage.map(({ value }) => stringLiteralOf(failureMessage(value))));
  if (only !== undefined && others.length === 0) return string(`\n${only}`);
  const padded = (iteration: Term): Term =>
    call("string", "string", binary(asInt(iteration), "+", number(PADDING), "int"));
  const keyed = stage.map((effect) => {
    const found = linesOf(scope, effect, [...orderOf(effect, all), failureMessage(effect.value)], (terms) => [
      ...terms.slice(0, -1).map(padded),
      string(" "),
      ...terms.slice(-1),
    ]);
    return asVariable(scope, "failures", found);
  });
  const each = mapped(method(concatAll(keyed), "split", "list<string>", string("\n")), ITEM, (line) => ({
    test: equals(line, string(""), "!="),
    value: line,
  }));
  return joined([string("\n"), find(method(each, "min", "string"), "policy failed.*")]);
}

/** A long chain of `+` would be nested too deeply for the parser. */
function concatAll(strings: readonly Term[]): Term {
  return strings.length > 8 ? method(list(strings), "join", "string") : lines(strings);
}

/** An invalid pattern is an error in CEL and denies the request, which is wrong for a policy that catches it. */
function refuseRecoveredPatterns(effects: readonly Effect[]): void {
  const failing = effects.flatMap(({ kind, path }) => (kind === "fail" ? path.slice(-1).map(clauseExpr) : []));
  const everything = effects.flatMap((effect) => [...effect.path.map(clauseExpr), effect.value]);
  if (patternTestsIn(everything).size > patternTestsIn(failing).size) {
    inexpressible(
      "it catches a pattern that is not valid, which CEL cannot; call matchesPattern outside the try block",
    );
  }
}

function patternTestsIn(roots: readonly Expr[]): Set<string> {
  const seen = new Set<Expr>(roots);
  for (const expr of seen) for (const child of childrenOf(expr)) seen.add(child);
  return new Set([...seen].filter((expr) => expr.kind === "call" && expr.primitive === "isPattern").map(exprKey));
}
