import ts from "typescript";
import { ABSENT, literal, TRUE } from "../../../model/ir/constants";
import {
  bindLoopVariable,
  declare,
  declareAll,
  hoistBoxes,
  hoistVariables,
  isVar,
  poisonDeclarations,
} from "./bindings";
import { hasMember } from "../expressions/members";
import { conditionalLoop } from "../loops/conditional-loop";
import { countedLoop } from "../loops/counted-loop";
import { keepsOwnPrototype } from "../exceptions/error-objects";
import { evaluate } from "../expressions";
import { completion, type Flow, fork, resumed, sequence } from "../state/control-flow";
import { newObject, nullishnessOf, peek, truthOf } from "../state/heap";
import { ownKeys } from "../builtins/objects";
import { type Loop, runLoop } from "../loops";
import type { Machine } from "../state/symbolic-machine";
import { withLocation, CompileError, refuse } from "../compile-error";
import { sequenceOf } from "../loops/sequences";
import { switchStatement } from "./switch-statement";
import { throwStatement, tryStatement } from "./try-statement";
import { Environment, type Value } from "../state/value";
import { defineClass } from "../classes/declaration";
import { hasModifier } from "../classes/this";
import { namespaceDeclaration } from "./namespaces";
import { iterate, usesProtocol } from "../iterators";
import { yieldStatement } from "../iterators/yield";
import { forOfChanging } from "../loops/changing-collection";

/** Executes statements in the current environment. */
export function executeAll(m: Machine, statements: readonly ts.Statement[]): Flow {
  if (statements[0]) hoistVariables(m, statements[0].parent);
  hoistBoxes(m, statements);
  hoistFunctions(m, statements);
  return sequence(
    m,
    statements.map((statement) => () => execute(m, statement)),
  );
}

function hoistFunctions(m: Machine, statements: readonly ts.Statement[]): void {
  for (const declaration of statements.filter(ts.isFunctionDeclaration)) {
    if (declaration.body) declare(m, declaration.name ?? declaration, { kind: "closure", declaration, env: m.env });
  }
}

/** Executes one statement. After a compile error it continues, so that one run reports every error. */
export function execute(m: Machine, statement: ts.Statement): Flow {
  const { store } = m;
  try {
    return withLocation(statement, () => run(m, statement, labelsOf(statement)));
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    // Going on would inline every other path into a recursion that has only now been found.
    if (error.remedies.some((remedy) => remedy[0] === "recursion" && !m.fallbacks.has(...remedy))) throw error;
    m.report(error, statement);
    m.store = store;
    if (ts.isClassDeclaration(statement) && statement.name) poisonDeclarations(m, statement.name, error);
    if (ts.isVariableStatement(statement)) poisonDeclarations(m, statement.declarationList, error);
    return ts.isReturnStatement(statement) ? completion(m, "return", { kind: "poison", error }) : completion(m);
  }
}

function labelsOf({ parent }: ts.Node): string[] {
  return ts.isLabeledStatement(parent) ? [parent.label.text, ...labelsOf(parent)] : [];
}

function inBlock(m: Machine, run: () => Flow): Flow {
  return m.inEnv(new Environment(m.env), run);
}

function run(m: Machine, node: ts.Statement, labels: readonly string[]): Flow {
  if (ts.isBlock(node)) return inBlock(m, () => executeAll(m, node.statements));
  if (ts.isIfStatement(node)) {
    const { thenStatement, elseStatement } = node;
    const test = truthOf(m, evaluate(m, node.expression));
    return fork(
      m,
      test,
      () => execute(m, thenStatement),
      () => (elseStatement ? execute(m, elseStatement) : completion(m)),
    );
  }
  if (ts.isReturnStatement(node))
    return completion(m, "return", node.expression ? evaluate(m, node.expression) : ABSENT);
  if (ts.isBreakOrContinueStatement(node))
    return completion(m, ts.isBreakStatement(node) ? "break" : "continue", ABSENT, node.label?.text);
  if (ts.isLabeledStatement(node)) return resumed(execute(m, node.statement), ({ label }) => label === node.label.text);
  if (ts.isIterationStatement(node, false)) return inBlock(m, () => loop(m, node, labels));
  if (ts.isSwitchStatement(node)) return inBlock(m, () => withoutBreaks(switchStatement(m, node)));
  if (ts.isTryStatement(node)) return tryStatement(m, node);
  if (ts.isThrowStatement(node)) return throwStatement(m, node);
  const yielded = ts.isExpressionStatement(node) ? yieldStatement(m, node.expression) : undefined;
  if (yielded) return yielded;
  if (isAmbient(node)) return completion(m);
  if (ts.isModuleDeclaration(node)) return namespaceDeclaration(m, node);
  if (ts.isExpressionStatement(node) && keepsOwnPrototype(m, node.expression)) return completion(m);

  if (ts.isExpressionStatement(node)) evaluate(m, node.expression);
  else if (ts.isVariableStatement(node)) declareAll(m, node.declarationList);
  else if (ts.isEnumDeclaration(node)) declare(m, node.name, enumObject(m, node));
  else if (ts.isExportAssignment(node)) declare(m, node, evaluate(m, node.expression));
  else if (ts.isClassDeclaration(node)) defineClass(m, node);
  else if (!hasNoEffect(node)) refuse("unsupported-syntax", "this statement cannot be compiled");
  return completion(m);
}

function isAmbient(node: ts.Statement): boolean {
  return (ts.isModuleDeclaration(node) || ts.isClassDeclaration(node)) && hasModifier(node, ts.ModifierFlags.Ambient);
}

function hasNoEffect(node: ts.Statement): boolean {
  return [
    ts.isFunctionDeclaration,
    ts.isInterfaceDeclaration,
    ts.isTypeAliasDeclaration,
    ts.isImportDeclaration,
    ts.isImportEqualsDeclaration,
    ts.isExportDeclaration,
    ts.isEmptyStatement,
  ].some((is) => is(node));
}

function loop(m: Machine, node: ts.IterationStatement, labels: readonly string[]): Flow {
  const body = (): Flow =>
    resumed(
      execute(m, node.statement),
      ({ how, label }) => how === "continue" && (label === undefined || labels.includes(label)),
    );
  if (ts.isForStatement(node)) {
    // A counter that is declared with `var` outlives its loop.
    const lower = node.initializer && isVar(node.initializer) ? conditionalLoop : countedLoop;
    return withoutBreaks(lower(m, node, body));
  }
  if (ts.isWhileStatement(node) || ts.isDoStatement(node)) return withoutBreaks(conditionalLoop(m, node, body));
  return withoutBreaks(forEach(m, node as ts.ForInOrOfStatement, body));
}

function withoutBreaks(flow: Flow): Flow {
  return resumed(flow, ({ how, label }) => how === "break" && label === undefined);
}

function forEach(m: Machine, node: ts.ForOfStatement | ts.ForInStatement, body: () => Flow): Flow {
  if (ts.isForOfStatement(node) && node.awaitModifier) refuse("outside-world", "a policy cannot be asynchronous");
  const { initializer, expression } = node;
  const withItem = (item: Value): Flow =>
    inBlock(m, () => {
      bindLoopVariable(m, initializer, item);
      return body();
    });
  const name = ts.isVariableDeclarationList(initializer) ? initializer.declarations[0]?.name : undefined;
  const names = [name && ts.isIdentifier(name) ? name.text : undefined];
  if (ts.isForInStatement(node)) return forIn(m, node, names, withItem);

  const subject = m.fallbacks.has("conditional loop", node)
    ? forOfChanging(m, node, withItem)
    : evaluate(m, expression);
  if (subject.kind === "completion" || subject.kind === "fork") return subject;
  if (usesProtocol(m, subject)) return iterate(m, subject, { visit: withItem, code: node.statement }, node);
  const { items, cells } = withLocation(expression, () => sequenceOf(m, subject, expression));
  return runLoop(m, { over: { items, cells }, site: node, names }, withItem);
}

/** The loop visits the keys that there are at its start, but skips any that has been deleted since. */
function forIn(m: Machine, node: ts.ForInStatement, names: Loop["names"], body: (key: Value) => Flow): Flow {
  const { expression } = node;
  const subject = evaluate(m, expression);
  const keys = m.branch(
    nullishnessOf(m, subject),
    () => ownKeys(m, newObject([]), node),
    () => ownKeys(m, subject, node),
  );
  const { items } = withLocation(expression, () => sequenceOf(m, keys, expression));
  return runLoop(m, { over: { items, cells: [] }, site: node, names }, (key) => {
    const isThere = deletesIn(node.statement) ? hasMember(m, subject, peek(m, key), expression, false) : TRUE;
    return fork(
      m,
      isThere,
      () => body(key),
      () => completion(m),
    );
  });
}

function deletesIn(node: ts.Node): boolean {
  return ts.isDeleteExpression(node) || node.forEachChild(deletesIn) === true;
}

function enumObject(m: Machine, { members }: ts.EnumDeclaration): Value {
  return newObject(
    members.flatMap((member) => {
      const value =
        m.sources.checker.getConstantValue(member) ??
        refuse("unsupported-syntax", "an enum's members must be constants");
      const name = ts.isStringLiteral(member.name) ? member.name.text : member.name.getText();
      const forward = [name, literal(value)] as const;
      return typeof value === "string" ? [forward] : [forward, [String(value), literal(name)] as const];
    }),
  );
}
