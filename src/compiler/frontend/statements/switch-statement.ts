import ts from "typescript";
import { FALSE, TRUE } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { evaluate } from "../expressions";
import { completion, type Flow, fork } from "../state/control-flow";
import { peek } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { strictlyEqual } from "../expressions/operators";
import { executeAll } from ".";
import { reusable } from "../state/value";

/** Lowers a `switch` to a chain of tests, each of which executes the statements from its case onwards. */
export function switchStatement(m: Machine, node: ts.SwitchStatement): Flow {
  const subject = reusable(evaluate(m, node.expression));
  const { clauses } = node.caseBlock;
  const runFrom = (index: number): Flow =>
    index < 0
      ? completion(m)
      : executeAll(
          m,
          clauses.slice(index).flatMap(({ statements }) => statements),
        );

  function tryFrom(first: number): Flow {
    if (first >= clauses.length) return runFrom(clauses.findIndex(ts.isDefaultClause));
    // Cases that share their statements are combined into one test.
    const withBody = clauses.findIndex(({ statements }, index) => index >= first && statements.length > 0);
    const last = withBody < 0 ? clauses.length - 1 : withBody;
    const matches = clauses
      .slice(first, last + 1)
      .filter(ts.isCaseClause)
      .reduce<Expr>(
        (earlier, { expression }) =>
          peek(
            m,
            m.branch(
              earlier,
              () => TRUE,
              () => strictlyEqual(m, subject, evaluate(m, expression)),
            ),
          ),
        FALSE,
      );
    return fork(
      m,
      matches,
      () => runFrom(last),
      () => tryFrom(last + 1),
    );
  }
  return tryFrom(0);
}
