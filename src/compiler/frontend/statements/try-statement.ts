import type ts from "typescript";
import { TRUE, UNREACHABLE } from "../../../model/ir/constants";
import { where } from "../../ir/comprehensions";
import { type Caught, catching } from "../exceptions/catching";
import { thrownValue } from "../exceptions/error-objects";
import { rangeOf } from "../sources";
import {
  completion,
  continuedWith,
  type Flow,
  fork,
  forkOf,
  mergeCompletions,
  sequence,
  withoutThrows,
} from "../state/control-flow";
import type { Machine } from "../state/symbolic-machine";
import { Cell, Environment } from "../state/value";
import { bindPattern } from "./bindings";
import { execute } from ".";

export function throwStatement(m: Machine, node: ts.ThrowStatement): Flow {
  m.limits.set(node, { kind: "throw", span: m.spanOf(node), code: rangeOf(node.expression) });
  const lastOldCell = Cell.latest;
  m.throwIf(TRUE, node, { value: thrownValue(m, node), lastOldCell });
  return completion(m, "throw", UNREACHABLE);
}

export function tryStatement(m: Machine, { tryBlock, catchClause, finallyBlock }: ts.TryStatement): Flow {
  const attempt = (): Flow => execute(m, tryBlock);
  const handled = catchClause ? (): Flow => withCatch(m, attempt, catchClause) : attempt;
  return finallyBlock ? withFinally(m, handled, finallyBlock) : handled();
}

function withCatch(m: Machine, attempt: () => Flow, clause: ts.CatchClause): Flow {
  const { variableDeclaration, block } = clause;
  const { result, caught } = catching(m, clause, attempt);
  if (!caught) return result;
  if (variableDeclaration) {
    const code = { start: rangeOf(variableDeclaration).start, end: block.end };
    m.limits.set(clause, { kind: "catch", span: m.spanOf(clause), code });
  }
  m.store = caught.store;
  const handler = m.guardedBy(where(caught.happens), () =>
    m.inEnv(new Environment(m.env), () => {
      if (variableDeclaration) bindPattern(m, variableDeclaration.name, caught.value);
      return execute(m, block);
    }),
  );
  return orIfCaught(result, caught, handler);
}

function orIfCaught(result: Flow, { happens, lastCell }: Caught, handler: Flow): Flow {
  const finished = withoutThrows(result);
  return finished ? forkOf(happens, handler, finished, lastCell) : handler;
}

/** The block is compiled once, however the code before it ends. If it ends normally, that ending then takes effect. */
function withFinally(m: Machine, attempt: () => Flow, block: ts.Block): Flow {
  m.limits.set(block, { kind: "finally", span: m.spanOf(block), code: rangeOf(block) });
  const { result, caught } = catching(m, block, attempt);
  const endings = caught ? orIfCaught(result, caught, { ...completion(m), store: caught.store }) : result;
  m.store = (mergeCompletions(endings, () => true) ?? completion(m)).store;

  const goOn = (): Flow => continuedWith(withoutThrows(result) ?? completion(m, "throw", UNREACHABLE), m.store);
  const rethrow = ({ value, location }: Caught): Flow => {
    m.throwIf(TRUE, block, { value, lastOldCell: Cell.latest }, location);
    return completion(m, "throw", UNREACHABLE);
  };
  const resume = caught ? (): Flow => fork(m, caught.happens, () => rethrow(caught), goOn) : goOn;
  return sequence(m, [(): Flow => execute(m, block), resume]);
}
