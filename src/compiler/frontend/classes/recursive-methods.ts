// Methods that call each other through virtual dispatch, such as the `evaluate` of each node of a syntax tree. Inlining
// each into the others would take factorial space, so they form one recursion, whose first argument selects the method.
import ts from "typescript";
import { ABSENT, literal, UNREACHABLE } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { stringValues } from "../../../model/ir/types";
import { equals, isPresent } from "../../ir/logic";
import { defined } from "../../ir/values";
import { refuse, refuseUnless } from "../compile-error";
import { argumentNames, functionName, invoke, runInline, withoutSpreads } from "../expressions/functions";
import { type Callee, recursiveCall } from "../expressions/recursion";
import { ancestorsOf, type Class } from "../state/classes";
import { withType } from "../state/handles";
import { peek } from "../state/heap";
import { mergeValues } from "../state/merge";
import type { Machine } from "../state/symbolic-machine";
import { alternativesOf, type Argument, type Closure, type Content, isExpr, type Value } from "../state/value";
import { possibleKeys } from "./dispatch";
import { isInstanceMember } from "./this";

interface Method {
  readonly closure: Closure;
  readonly home: Class;
}

function isMethod(value: Content): value is Closure {
  if (value.kind !== "closure") return false;
  const { declaration } = value;
  return isInstanceMember(declaration) && !ts.isConstructorDeclaration(declaration) && !declaration.asteriskToken;
}

function mapAlternatives(value: Value, transform: (alternative: Value) => Value): Value {
  if (value.kind !== "choice") return transform(value);
  return mergeValues(
    value.test,
    mapAlternatives(value.whenTrue, transform),
    mapAlternatives(value.whenFalse, transform),
  );
}

/** Makes a call if its callee can be a recursive method. Returns undefined otherwise. */
export function callRecursiveMethod(
  m: Machine,
  callee: Value,
  args: readonly Argument[],
  site: ts.Node,
  receiver: Value,
): Value | undefined {
  const closures = alternativesOf(callee).filter(isMethod);
  const [first] = closures;
  if (!first || m.isLoading || !joinRecursion(m, [...new Set(closures.map(({ declaration }) => declaration))]))
    return undefined;

  const methods = new Map<string, Method>(
    m.classes.all.flatMap((home) =>
      [...home.prototype].map(([key, closure]) => [`${home.id}.${key}`, { closure, home }] as const),
    ),
  );
  const nameOf = (one: Value): string | undefined => [...methods].find(([, { closure }]) => closure === one)?.[0];
  if (closures.some((closure) => nameOf(closure) === undefined)) return undefined;
  const selector = peek(
    m,
    mapAlternatives(callee, (one) => literal(nameOf(one))),
  );
  const others = mapAlternatives(callee, (one) => (isMethod(one) ? UNREACHABLE : one));
  const callMethod = (): Value => {
    const group = new MethodGroup(m, first, methods, site);
    const all = [defined(selector), m.narrow(receiver), ...withoutSpreads(m, first.declaration, args)];
    const run = (): Value => recursiveCall(m, group, all, site) ?? group.run(all);
    return m.tryStart ? run() : m.regions.scoped(first, all, run);
  };
  return m.branch(isPresent(selector), callMethod, () => invoke(m, others, args, site, receiver));
}

/** Whether the methods that one call can reach are recursive. If one is, they all are, and they form a group. */
function joinRecursion(m: Machine, declarations: readonly ts.FunctionLikeDeclaration[]): boolean {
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

class MethodGroup implements Callee {
  readonly group: ts.Node;
  readonly argumentNames: readonly (string | undefined)[];

  constructor(
    private readonly m: Machine,
    readonly closure: Closure,
    private readonly methods: ReadonlyMap<string, Method>,
    private readonly site: ts.Node,
  ) {
    this.group = m.fallbacks.leaderOf(closure.declaration);
    this.argumentNames = ["method", ...argumentNames(closure)];
  }

  run([selector = ABSENT, receiver = ABSENT, ...args]: readonly Argument[]): Value {
    const { m } = this;
    const selected = this.selectedBy(selector);
    const from = (at: number): Value => {
      const { closure, home, test } = selected[at] ?? {};
      if (!closure || !home || !test) return UNREACHABLE;
      const run = (): Value =>
        runInline(m, closure, [selected.length > 1 ? this.asInstanceOf(home, receiver) : receiver, ...args], this.site);
      return at + 1 === selected.length ? run() : m.branch(test, run, () => from(at + 1));
    };
    return from(0);
  }

  functionsFor([selector = ABSENT]: readonly Argument[]): { closure: Closure; test: Expr }[] {
    return this.selectedBy(selector);
  }

  private selectedBy(selector: Argument): (Method & { readonly test: Expr })[] {
    const names = isExpr(selector) ? stringValues(selector.type) : undefined;
    if (!names || !isExpr(selector)) return refuse("recursion", "this call can reach too many recursive methods");
    return names.flatMap((name) => {
      const method = this.methods.get(name);
      return method ? [{ ...method, test: equals(selector, literal(name)) }] : [];
    });
  }

  /** Narrows `this` to what can have selected a method of this class. */
  private asInstanceOf(home: Class, receiver: Argument): Argument {
    const { m } = this;
    if (!isExpr(receiver)) return receiver;
    return withType(
      receiver,
      receiver.type.filter((variant) =>
        possibleKeys(m, withType(receiver, [variant])).some((keys) =>
          ancestorsOf(m.classes.ofInstance(keys)).includes(home),
        ),
      ),
    );
  }
}
