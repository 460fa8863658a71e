import { memoized } from "../../support/memo";
import { isInBounds } from "./bounds";
import { call } from "./calls";
import { TRUE } from "../../model/ir/constants";
import { argumentsOf, type Expr, isEmpty, operand, unnamed } from "../../model/ir/expr";
import { inlined } from "./functions";
import { not } from "./logic";
import { inPlaceOf } from "./rewrite";
import { childrenOf, exprKey } from "../../model/ir/traverse";
import {
  ALL_TAGS,
  canBe,
  elementOf,
  isOnly,
  itemOf,
  NULLISH_TAGS,
  NUMBER_TAGS,
  otherTags,
  type Tag,
  tagsOf,
} from "../../model/ir/types";
import { conditional, field, narrowed } from "./values";

const PRESENT = otherTags(["undefined"]);
const IS_TRUE = "true";
const IS_FALSE = "false";

/** The type tags that an expression can still have or, for a test, its outcome. */
type Possibilities = readonly (Tag | typeof IS_TRUE | typeof IS_FALSE)[];

/** The possibilities for each expression, by its structural key. */
type FactMap = ReadonlyMap<string, Possibilities>;

/** What the path condition implies about values: the outcomes of tests, and narrowed types. */
export class PathFacts {
  /** Each condition adds a layer, because searching the layers is cheaper than copying all the facts. */
  constructor(
    private readonly earlier?: PathFacts,
    private readonly test: Expr = TRUE,
    private readonly added: FactMap = new Map(),
  ) {}

  assuming(test: Expr): PathFacts {
    return new PathFacts(this, test, implied(test, true));
  }

  private tests(): Expr[] {
    return [...(this.earlier?.tests() ?? []), this.test];
  }

  private known(key: string): Possibilities | undefined {
    const [earlier, added] = [this.earlier?.known(key), this.added.get(key)];
    return added ? both(earlier, added) : earlier;
  }

  /** The outcome of a test, if the path condition determines it. */
  outcomeOf(test: Expr): boolean | undefined {
    if (test.kind === "literal") return test.value === true;
    const known = this.known(outcomeKey(test));
    if (known?.length === 1) return known[0] === IS_TRUE;
    if (test.kind === "is") {
      const { type } = this.narrow(test.operand);
      return isOnly(type, ...test.tags) || (canBe(type, ...test.tags) && undefined);
    }
    const opposite = test.kind === "not" ? this.outcomeOf(test.operand) : undefined;
    return opposite === undefined ? undefined : !opposite;
  }

  /** Like `narrow`, but also narrows each branch of a conditional by its test. */
  narrowInside(given: Expr): Expr {
    const expr = this.narrow(given);
    if (expr.kind !== "conditional") return expr;
    const [whenTrue, whenFalse] = [
      this.assuming(expr.test).narrowInside(expr.whenTrue),
      this.assuming(not(expr.test)).narrowInside(expr.whenFalse),
    ];
    return conditional(expr.test, whenTrue, whenFalse);
  }

  private holdsEntry(args: readonly Expr[]): boolean {
    const holdsUndefined = canBe(itemOf(elementOf(operand(args, 0).type), 1), "undefined");
    return !holdsUndefined && this.outcomeOf(call("hasEntry", ...args)) === true;
  }

  private holdsItem(expr: Expr): boolean {
    const [items, index] = argumentsOf(expr, "item") ?? [];
    if (!items || !index || !canBe(expr.type, "undefined") || canBe(elementOf(items.type), "undefined")) return false;
    return isInBounds(items, index, this.tests());
  }

  narrow(expr: Expr): Expr {
    if (expr.kind === "literal" || !this.earlier) return expr;
    if (expr.kind === "conditional") {
      const outcome = this.outcomeOf(expr.test);
      if (outcome !== undefined) return inPlaceOf(expr, this.narrow(outcome ? expr.whenTrue : expr.whenFalse));
    }
    if (expr.type.length < 2) return expr;
    if (expr.kind === "call" && expr.primitive === "lastValue" && this.holdsEntry(expr.args))
      return narrowed(expr, PRESENT);
    const known = this.known(exprKey(expr));
    const own = known
      ? narrowed(
          expr,
          ALL_TAGS.filter((tag) => known.includes(tag)),
        )
      : expr;
    if (this.holdsItem(own)) return narrowed(own, PRESENT);
    const raw = unfilledOf(own);
    return raw && !canBe(this.narrow(raw).type, "undefined") ? narrowed(own, PRESENT) : own;
  }
}

/** The input value underneath a wrapper that fills in nulls. If it is present, so is the wrapped value. */
function unfilledOf(expr: Expr): Expr | undefined {
  const [map, key] = argumentsOf(expr, "mapValue") ?? [];
  if (map && key) return field(map, key, expr.type);
  return (argumentsOf(expr, "filledList") ?? argumentsOf(expr, "filledMap"))?.[0];
}

function outcomeKey(test: Expr): string {
  return `outcome of ${exprKey(test)}`;
}

function all(parts: readonly FactMap[]): FactMap {
  const combined = new Map<string, Possibilities>();
  for (const part of parts) part.forEach((possible, key) => combined.set(key, both(combined.get(key), possible)));
  return combined;
}

function both(earlier: Possibilities | undefined, later: Possibilities): Possibilities {
  return earlier?.filter((option) => later.includes(option)) ?? later;
}

function either(parts: readonly FactMap[]): FactMap {
  const common = [...operand(parts, 0).keys()].filter((key) => parts.every((part) => part.has(key)));
  return new Map(common.map((key) => [key, [...new Set(parts.flatMap((part) => part.get(key) ?? []))]]));
}

function implied(given: Expr, outcome: boolean): FactMap {
  const test = unnamed(given);
  if (test.kind === "not") return implied(test.operand, !outcome);
  return outcome ? impliedIfTrue(test) : impliedIfFalse(test);
}

const impliedIfTrue = memoized((test: Expr) => deduced(test, true), new WeakMap());
const impliedIfFalse = memoized((test: Expr) => deduced(test, false), new WeakMap());

function deduced(test: Expr, outcome: boolean): FactMap {
  const itself: FactMap = new Map([[outcomeKey(test), [outcome ? IS_TRUE : IS_FALSE]]]);
  return all([itself, ...consequences(test, outcome)]);
}

/** Facts are not sought through deeper calls than this, because inlining can double a test's size at each level. */
const MAX_CALL_DEPTH = 6;

const callDepth: (expr: Expr) => number = memoized((expr: Expr) => {
  const ofBody = expr.kind === "apply" ? callDepth(expr.body) + 1 : 0;
  return childrenOf(expr).reduce((deepest, child) => Math.max(deepest, callDepth(child)), ofBody);
}, new WeakMap());

function consequences(test: Expr, outcome: boolean): FactMap[] {
  switch (test.kind) {
    case "and":
    case "or": {
      const parts = test.operands.map((part) => implied(part, outcome));
      return (test.kind === "and") === outcome ? parts : [either(parts)];
    }
    case "apply":
      return callDepth(test.body) < MAX_CALL_DEPTH ? [implied(inlined(test), outcome)] : [];
    case "is":
      return [oneOf(test.operand, outcome ? test.tags : otherTags(test.tags))];
    case "equals": {
      const left = unnamed(test.left);
      if (outcome) return [oneOf(test.left, comparableTags(test.right)), oneOf(test.right, comparableTags(test.left))];
      return left.kind === "otherwise" && exprKey(left.fallback) === exprKey(test.right)
        ? [oneOf(left.value, PRESENT)]
        : [];
    }
    case "call":
      return outcome ? ofCall(test.primitive, test.args) : [];
    default:
      return [];
  }
}

function ofCall(primitive: string, [first, second]: readonly Expr[]): FactMap[] {
  if (!first || !second) return [];
  if (primitive === "less" || primitive === "lessOrEqual")
    return [first, second].map((side) => oneOf(side, otherTags(["nan"])));
  // If `(list ?? []).includes(x)` is true, then `list` is defined.
  const searched = unnamed(first);
  const hasEmptyFallback = primitive === "includes" && searched.kind === "otherwise" && isEmpty(searched.fallback);
  return hasEmptyFallback ? [oneOf(searched.value, PRESENT)] : [];
}

function comparableTags({ type }: Expr): Tag[] {
  return canBe(type, ...NUMBER_TAGS) ? [...tagsOf(type), "decimal", "quotient"] : tagsOf(type);
}

function oneOf(given: Expr, tags: readonly Tag[]): FactMap {
  const expr = unnamed(given);
  if (expr.kind === "literal") return new Map();
  const itself: FactMap = new Map([[exprKey(expr), tags]]);
  if (expr.kind === "conditional") {
    const [canBeTrue, canBeFalse] = [expr.whenTrue, expr.whenFalse].map(({ type }) => canBe(type, ...tags));
    if (canBeTrue === canBeFalse) return itself;
    return all([
      itself,
      implied(expr.test, canBeTrue === true),
      oneOf(canBeTrue ? expr.whenTrue : expr.whenFalse, tags),
    ]);
  }
  if (tags.includes("undefined")) return itself;
  const isMapValue = argumentsOf(expr, "mapValue");
  const holder = expr.kind === "field" ? expr.object : isMapValue ? isMapValue[0] : unfilledOf(expr);
  return holder ? all([itself, oneOf(holder, otherTags(NULLISH_TAGS))]) : itself;
}
