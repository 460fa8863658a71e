// One program as CEL. Its findings are one text, in which a line feed comes before each, since lists cannot be flattened.
import { simplified } from "../ir/comprehensions";
import { orderOf } from "../ir/effect-order";
import { type Expr, operand } from "../ir/expr";
import type { Effect, Program } from "../ir/program";
import { childrenOf, clauseExpr, keyOf } from "../ir/traverse";
import { placeOf } from "../span";
import { lines } from "./guard";
import { concatenated } from "./loops";
import { bind, mapped } from "./macros";
import { asInt, find } from "./numbers";
import { type Inputs, Scope } from "./scope";
import { joined } from "./strings";
import { binary, call, equals, list, method, number, type Term, ternary, text } from "./syntax";
import type { Variables } from "./variables";

/** With this added, every round's number has as many digits, so that they sort as texts. */
const PADDING = 10_000_000;

/** What the program finds: its denials or, in their place, its first failure. */
export function outcomeOf(program: Program, variables: Variables, inputs: Inputs, isObjectLocal = false): Term {
  const failures = program.effects.filter(({ kind }) => kind === "fail");
  const vitalPatterns = new Set(
    failures.flatMap(({ path }) => path.flatMap((clause) => patternTestsIn(clauseExpr(clause)))),
  );
  const scope = new Scope({ variables, inputs, isObjectLocal, vitalPatterns, hoisted: [new WeakMap(), new WeakMap()] });

  /** Each is a variable of its own where it can be, for the sake of the cost limit on one expression. */
  const linesOf = (
    name: string,
    { path, span }: Effect,
    exprs: readonly Expr[],
    line: (terms: Term[]) => Term,
  ): Term => {
    const plain = simplified({ clauses: path, exprs });
    const found = plain ? concatenated(scope, plain.clauses, plain.exprs, line) : text("");
    return isObjectLocal ? found : variables.define(`${name}AtLine${span.line}`, found);
  };
  const denials = program.effects.flatMap((effect) =>
    effect.kind === "deny"
      ? [linesOf("denials", effect, [effect.value], (terms) => joined([text("\n"), operand(terms, 0)]))]
      : [],
  );
  const stops = failures.map((effect) =>
    linesOf("failures", effect, orderOf(effect, failures), (order) => {
      const key = order.map((round) => call("string", "string", binary(asInt(round), "+", number(PADDING), "int")));
      return joined([text("\n"), ...key, text(` policy failed at ${placeOf(effect.span)}`)]);
    }),
  );
  if (stops.length === 0) return inTurn(denials);
  return bind("failures", inTurn(stops), (all) => {
    const each = mapped(method(all, "split", "list<string>", text("\n")), "line", (line) => ({
      test: equals(line, text(""), "!="),
      value: line,
    }));
    return ternary(
      equals(all, text("")),
      inTurn(denials),
      joined([text("\n"), find(method(each, "min", "string"), "policy failed.*")]),
    );
  });
}

/** A long chain of `+` would be nested too deeply for the parser. */
function inTurn(texts: readonly Term[]): Term {
  return texts.length > 8 ? method(list(texts), "join", "string") : lines(texts);
}

function patternTestsIn(root: Expr): string[] {
  const seen = new Set<Expr>([root]);
  for (const expr of seen) for (const child of childrenOf(expr)) seen.add(child);
  return [...seen].filter((expr) => expr.kind === "call" && expr.primitive === "isPattern").map(keyOf);
}
