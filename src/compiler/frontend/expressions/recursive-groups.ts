// Functions that form one recursion, whose first argument selects the function to run. Inlining each into the others
// would take factorial space for methods that are dispatched on the nodes of a tree, and exponential space for the
// precedence levels of a parser.
import ts from "typescript";
import { ABSENT, literal, UNREACHABLE } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { stringValues } from "../../../model/ir/types";
import { memoized } from "../../../support/memo";
import { equals, isPresent } from "../../ir/logic";
import { defined } from "../../ir/values";
import { possibleKeys } from "../classes/dispatch";
import { isInstanceMember, takesThis } from "../classes/this";
import { refuse, refuseUnless } from "../compile-error";
import type { Remedy } from "../fallbacks";
import { ancestorsOf } from "../state/classes";
import { withType } from "../state/handles";
import { peek } from "../state/heap";
import { mergeValues } from "../state/merge";
import type { Machine } from "../state/symbolic-machine";
import {
  alternativesOf,
  type Argument,
  type Closure,
  type Content,
  isExpr,
  isSameValue,
  type Value,
} from "../state/value";
import { functionName, invoke, parameterNames, runInline, withoutSpreadsForAny } from "./functions";
import { type Callee, recursiveCall } from "./recursion";

/** A shorter cycle is faster if its functions are inlined into one. */
const MIN_CYCLE_TO_GROUP = 4;

/** The functions that a selector can name. */
const membersIn = memoized<Machine, Map<string, Closure>>(() => new Map(), new WeakMap());

function selectorFor(m: Machine, closure: Closure): Expr {
  const members = membersIn(m);
  const [name = `${functionName(closure.declaration) ?? "method"} ${members.size}`] =
    [...members].find(([, member]) => isSameValue(member, closure)) ?? [];
  members.set(name, closure);
  return literal(name);
}

/** The remedies for a function that is entered again. If many on its cycle have its type, they become a group. */
export function remediesForCycle(m: Machine, declaration: ts.FunctionLikeDeclaration): Remedy[] {
  const { checker, typeAt } = m.sources;
  const typeOf = (node: ts.Node): string => checker.typeToString(typeAt(node));
  const start = m.calls.findLastIndex((call) => call.declaration === declaration);
  const cycle = new Set(m.calls.slice(start).map((call) => call.declaration));
  if (cycle.size < MIN_CYCLE_TO_GROUP) return [["recursion", declaration]];
  const peers = [...cycle].filter(
    (one) => functionName(one) !== undefined && !one.asteriskToken && typeOf(one) === typeOf(declaration),
  );
  const group = peers.length >= MIN_CYCLE_TO_GROUP && peers.includes(declaration) ? peers : [declaration];
  for (const member of group) m.fallbacks.group(declaration, member);
  return group.map((member) => ["recursion", member]);
}

/** A function that is already known to call itself directly can turn out to be on a longer cycle too. */
export function refuseUngroupedCycle(m: Machine, { declaration }: Closure): void {
  const remedies = remediesForCycle(m, declaration).filter((remedy) => !m.fallbacks.has(...remedy));
  if (remedies.length > 0) refuseUnless({ remedies }, "recursion", "these functions call each other");
}

function mapAlternatives(value: Value, transform: (alternative: Value) => Value): Value {
  if (value.kind !== "choice") return transform(value);
  return mergeValues(
    value.test,
    mapAlternatives(value.whenTrue, transform),
    mapAlternatives(value.whenFalse, transform),
  );
}

/** Makes a call if its callee can be a recursive method or belongs to a group. Returns undefined otherwise. */
export function callInGroup(
  m: Machine,
  callee: Value,
  args: readonly Argument[],
  site: ts.Node,
  receiver: Value,
): Value | undefined {
  const isMember = (value: Content): value is Closure => {
    if (value.kind !== "closure") return false;
    const { declaration } = value;
    if (ts.isConstructorDeclaration(declaration) || declaration.asteriskToken) return false;
    return isInstanceMember(declaration) || (value === callee && m.fallbacks.isGrouped(declaration));
  };
  const closures = m.isLoading ? [] : alternativesOf(callee).filter(isMember);
  const [first] = closures;
  if (!first || !joinRecursion(m, [...new Set(closures.map(({ declaration }) => declaration))])) return undefined;

  const selector = peek(
    m,
    mapAlternatives(callee, (one) => (isMember(one) ? selectorFor(m, one) : ABSENT)),
  );
  const others = mapAlternatives(callee, (one) => (isMember(one) ? UNREACHABLE : one));
  const callMember = (): Value => {
    const group = new Group(m, first, site);
    const all = [defined(selector), m.narrow(receiver), ...withoutSpreadsForAny(m, closures, args)];
    return m.regions.scoped(first, all, () => recursiveCall(m, group, all, site) ?? group.run(all));
  };
  return m.branch(isPresent(selector), callMember, () => invoke(m, others, args, site, receiver));
}

/** Whether the methods that one call can reach are recursive. If one is, they all are, and they form a group. */
export function joinRecursion(m: Machine, declarations: readonly ts.FunctionLikeDeclaration[]): boolean {
  const [first, second] = declarations;
  const known = declarations.filter((declaration) => m.fallbacks.has("recursion", declaration));
  const isReentered =
    second !== undefined && m.calls.some((call) => declarations.some((one) => one === call.declaration));
  if (!first || (known.length === 0 && !isReentered)) return false;
  for (const declaration of declarations) m.fallbacks.group(first, declaration);
  if (known.length === declarations.length) return true;
  const remedies = declarations.map((declaration) => ["recursion", declaration] as const);
  return refuseUnless({ remedies }, "recursion", `${functionName(first) ?? "this method"} calls itself`);
}

class Group implements Callee {
  readonly group: ts.Node;
  readonly argumentNames: readonly (string | undefined)[];

  constructor(
    private readonly m: Machine,
    readonly closure: Closure,
    private readonly site: ts.Node,
  ) {
    this.group = m.fallbacks.leaderOf(closure.declaration);
    this.argumentNames = ["function", "self", ...parameterNames(closure)];
  }

  run(all: readonly Argument[]): Value {
    const { m } = this;
    const [[, receiver = ABSENT, ...args], selected] = [all, this.functionsFor(all)];
    const from = (at: number): Value => {
      const { closure, test } = selected[at] ?? {};
      if (!closure || !test) return UNREACHABLE;
      const run = (): Value => {
        const self = selected.length > 1 ? this.receiverOf(closure, receiver) : receiver;
        return runInline(m, closure, takesThis(closure.declaration) ? [self, ...args] : args, this.site);
      };
      return at + 1 === selected.length ? run() : m.branch(test, run, () => from(at + 1));
    };
    return from(0);
  }

  functionsFor([selector = ABSENT]: readonly Argument[]): { closure: Closure; test: Expr }[] {
    const names = isExpr(selector) ? stringValues(selector.type) : undefined;
    if (!names || !isExpr(selector)) return refuse("recursion", "this call can reach too many recursive methods");
    return names.flatMap((name) => {
      const closure = membersIn(this.m).get(name);
      return closure ? [{ closure, test: equals(selector, literal(name)) }] : [];
    });
  }

  /** Narrows `this` to the instances of a method's class. */
  private receiverOf({ declaration }: Closure, receiver: Argument): Argument {
    const { m } = this;
    if (!isExpr(receiver) || !isInstanceMember(declaration)) return receiver;
    return withType(
      receiver,
      receiver.type.filter((variant) =>
        possibleKeys(m, withType(receiver, [variant])).some((keys) =>
          ancestorsOf(m.classes.ofInstance(keys)).some(({ node }) => node === declaration.parent),
        ),
      ),
    );
  }
}
