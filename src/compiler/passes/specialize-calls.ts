// Constant propagation into functions. A constant argument moves into the body, and a record or list that is built only
// to be passed becomes one argument for each of its parts.
import { constantOf, list, record } from "../../model/ir/constants";
import { type Expr, type ExprOf, newVariable, operand, unnamed, type Variable } from "../../model/ir/expr";
import type { Program } from "../../model/ir/program";
import { childrenOf, exprKey, exprsOf } from "../../model/ir/traverse";
import { memoized, memoizedByKey } from "../../support/memo";
import { mapEffects } from "../ir/effects";
import { apply, functionKey, inlined } from "../ir/functions";
import { nodesOf, ownNodes } from "../ir/graph";
import { rewriting } from "../ir/rewrite";
import { typeKey } from "../ir/type-key";
import { isReference, variable } from "../ir/values";

type Call = ExprOf<"apply">;

/** If the calls of a function differ, each gets its own copy only if that copy is at most this fraction of the size. */
const MAX_RELATIVE_SIZE = 0.5;
const MAX_PARTS = 6;

export function specializeCalls(program: Program): Program {
  const calls = nodesOf(exprsOf(program)).filter((expr) => expr.kind === "apply");
  const patternsOf = memoized<string, Set<string>>(() => new Set());
  for (const call of calls) for (const [at, arg] of call.args.entries()) patternsOf(slot(call, at)).add(patternOf(arg));
  const copiesOf = memoized<Expr, (wanted: Specialization) => Copy>(() => memoizedByKey(specialized, copyKey));

  function specializeCall(call: Call): Expr {
    const known = [...call.args.keys()].filter((at) => patternOf(operand(call.args, at)) !== "");
    const agreed = known.filter((at) => patternsOf(slot(call, at)).size === 1);
    const copyFor = (positions: readonly number[]): Copy => copiesOf(call.body)({ call, positions });
    const isSmall = (copy: Copy): boolean =>
      ownNodes(copy.body).length <= ownNodes(call.body).length * MAX_RELATIVE_SIZE;
    const positions = known.length > agreed.length && isSmall(copyFor(known)) ? known : agreed;
    if (positions.length === 0) return call;
    const { params, body } = copyFor(positions);
    const args = call.args.flatMap((arg, at) => (positions.includes(at) ? unknownParts(arg) : [arg]));
    return apply(call.name, params, args, body, call.span);
  }
  return mapEffects(
    program,
    rewriting((expr) => (expr.kind === "apply" ? specializeCall(expr) : expr)),
  );
}

const slot = (call: Call, position: number): string => `${functionKey(call)} ${operand(call.params, position).name}`;

/** The parts of a record or list, unless it is also used whole and passing them would compute them twice. */
function partsOf(arg: Expr): readonly Expr[] | undefined {
  const value = unnamed(arg);
  const parts = value.kind === "record" || value.kind === "list" ? childrenOf(value) : undefined;
  return parts && parts.length <= MAX_PARTS && (arg === value || parts.every(isReference)) ? parts : undefined;
}

/** What is known about an argument, or "" if nothing is. */
function patternOf(arg: Expr): string {
  if (constantOf(arg)) return exprKey(arg);
  const [value, parts] = [unnamed(arg), partsOf(arg)?.map((part) => (constantOf(part) ? exprKey(part) : ""))];
  return parts ? JSON.stringify([value.kind === "record" && value.keys, parts]) : "";
}

function unknownParts(arg: Expr): Expr[] {
  return constantOf(arg) ? [] : (partsOf(arg) ?? []).filter((part) => !constantOf(part));
}

interface Specialization {
  readonly call: Call;
  /** The arguments that move into the body. */
  readonly positions: readonly number[];
}

type Copy = Pick<Call, "params" | "body">;

function copyKey({ call, positions }: Specialization): string {
  const describe = (arg: Expr): string[] => [patternOf(arg), ...unknownParts(arg).map(({ type }) => typeKey(type))];
  return JSON.stringify(call.args.map((arg, at) => positions.includes(at) && describe(arg)));
}

function specialized({ call, positions }: Specialization): Copy {
  const opened = new Map(positions.map((at) => [at, withParameters(operand(call.params, at), operand(call.args, at))]));
  return {
    params: call.params.flatMap((param, at) => opened.get(at)?.params ?? [param]),
    body: inlined({
      ...call,
      params: positions.map((at) => operand(call.params, at)),
      args: [...opened.values()].map(({ value }) => value),
    }),
  };
}

/** The argument, with a new parameter in place of each part that is not constant. */
function withParameters(param: Variable, arg: Expr): { params: Variable[]; value: Expr } {
  const [whole, params] = [unnamed(arg), [] as Variable[]];
  if (constantOf(arg)) return { params, value: arg };
  const parts = childrenOf(whole).map((part, at) => {
    if (constantOf(part)) return part;
    const own = newVariable(whole.kind === "record" ? operand(whole.keys, at) : param.name);
    params.push(own);
    return variable(own, part.type);
  });
  const value = whole.kind === "record" ? record(whole.keys.map((key, at) => [key, operand(parts, at)])) : list(parts);
  return { params, value };
}
