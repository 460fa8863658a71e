// The loop statements whose number of iterations is not known when they start.
import ts from "typescript";
import { TRUE } from "../../../model/ir/constants";
import { type LoopLimit, MAX_ITERATIONS, type Range } from "../../../model/ir/limits";
import { declareAll } from "../statements/bindings";
import { evaluate } from "../expressions";
import { completion, type Flow, fork, mapCompletions, sequence } from "../state/control-flow";
import { generalLoop } from "./general-loop";
import { truthOf } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { Cell, contentIn, Environment } from "../state/value";
import { rangeOf } from "../sources";

/** Records that the reference engine must count the loop's iterations. Returns the node to report a failure at. */
export function limitLoop(m: Machine, loop: ts.Node, kind: LoopLimit["kind"], subject: Range): ts.Node {
  const statement = ts.findAncestor(loop, ({ parent }) => !ts.isLabeledStatement(parent)) ?? loop;
  m.limits.set(loop, { kind, span: m.spanOf(statement), statement: rangeOf(statement), subject });
  return statement;
}

/** The place between the semicolons of `for (;;)`. */
function emptyTestIn(loop: ts.Node): Range {
  const end = loop.getChildren().find(({ kind }) => kind === ts.SyntaxKind.SemicolonToken)?.end ?? loop.end;
  return { start: end, end };
}

export function conditionalLoop(
  m: Machine,
  node: ts.WhileStatement | ts.DoStatement | ts.ForStatement,
  body: () => Flow,
): Flow {
  const condition = ts.isForStatement(node) ? node.condition : node.expression;
  const { initializer, incrementor } = ts.isForStatement(node) ? node : {};
  if (initializer && ts.isVariableDeclarationList(initializer)) declareAll(m, initializer);
  else if (initializer) evaluate(m, initializer);

  const test = (): Flow =>
    fork(
      m,
      condition ? truthOf(m, evaluate(m, condition)) : TRUE,
      () => completion(m),
      () => completion(m, "break"),
    );
  const increment = (): Flow => {
    if (incrementor) evaluate(m, incrementor);
    return completion(m);
  };
  const isTestLast = ts.isDoStatement(node);
  const subject = condition ? rangeOf(condition) : emptyTestIn(node);
  const site = limitLoop(m, node, isTestLast ? "after test" : "before test", subject);
  const steps = isTestLast ? [body, test] : [test, (): Flow => withOwnVariables(m, body), increment];
  return generalLoop(m, { site, limit: MAX_ITERATIONS, step: () => sequence(m, steps) });
}

/** Each iteration has its own copy of the header's variables, which a function that it creates can keep. */
function withOwnVariables(m: Machine, body: () => Flow): Flow {
  const env = new Environment(m.env);
  const copies = [...m.env.cells].map(([symbol, cell]) => {
    const copy = new Cell(m.read(cell), cell.name);
    env.declare(symbol, copy);
    return [cell, copy] as const;
  });
  return mapCompletions(m.inEnv(env, body), (end) => {
    const changed = copies.filter(([, copy]) => end.store.has(copy));
    return {
      ...end,
      store: new Map([...end.store, ...changed.map(([cell, copy]) => [cell, contentIn(end.store, copy)] as const)]),
    };
  });
}
