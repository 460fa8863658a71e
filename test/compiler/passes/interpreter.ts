// Evaluates the IR directly, so that a program can be compared with itself after each pass. It also reports a value
// that lacks its node's type, which Rego often tolerates but CEL turns into an error.
import { orderOf } from "../../../src/compiler/ir/effect-order";
import { evaluatorOf } from "../../../src/compiler/ir/evaluate";
import { onlyReadsFields } from "../../../src/compiler/ir/functions";
import { deepEqual, walk } from "../../../src/sdk";

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, one]) => [key, change(one)]));
const own = (object, key) => (object != null && Object.hasOwn(object, key) ? object[key] : undefined);
const withoutNulls = (object) => object && Object.fromEntries(Object.entries(object).filter(([, one]) => one != null));
const sortedKeys = (object) => Object.keys(Object.fromEntries(Object.entries(object ?? {}).sort()));

/** A value of the input as the policy sees it, with sorted keys and no nulls. */
function decodedJson(value) {
  if (typeof value !== "object" || value === null) return value ?? undefined;
  if (Array.isArray(value)) return value.map(decodedJson);
  return Object.fromEntries(sortedKeys(withoutNulls(value)).map((key) => [key, decodedJson(value[key])]));
}

/** The primitives that constant folding does not evaluate, or never sees a null in. */
const PRIMITIVES = {
  range: (length) => Array.from({ length: Math.min(length, 10_001) }, (_, index) => index),
  textOfJson: String,
  expand: (template, tokens) => template.replace(/\$./g, (token) => tokens[token] ?? token),
  localeCompare: (a, b) => a.localeCompare(b),
  parseJson: JSON.parse,
  concat: (...lists) => lists.flat(),
  item: (items, index) => items[index],
  at: (items, index) => items.at(index),
  asSet: (items) => ({ tag: "set", items, [Symbol.iterator]: true }),
  asMap: (items) => ({ tag: "map", items, [Symbol.iterator]: true }),
  contents: (collection) => collection.items ?? collection,
  table: Object.fromEntries,
  fromEntries: Object.fromEntries,
  merge: (under, over) => ({ ...under, ...over }),
  omit: (object, keys) => Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key))),
  withoutNulls,
  inputKeys: (object) => sortedKeys(withoutNulls(object)),
  mapKeys: sortedKeys,
  jsonKeys: Object.keys,
  stringify: (value, gap, margin) => JSON.stringify(decodedJson(value), null, gap)?.replaceAll("\n", `\n${margin}`),
  sameJson: (a, b) => deepEqual(decodedJson(a), decodedJson(b)),
  walk: (value) => walk(decodedJson(value)),
  asInput: (value) => value,
  filledList: (items, zero) => (Array.isArray(items) ? items.map((item) => item ?? zero) : items),
  filledMap: (object, zero) => object && mapValues(object, (one) => one ?? zero),
  mapValue: (object, key, zero) => (own(object, key) === null ? zero : own(object, key)),
  parseDigits(text) {
    if (!/^-?0*\d{1,15}$/.test(text)) throw new Error(`parseDigits of ${text}`);
    return Number(text) + 0;
  },
};

function tagsOf(value) {
  if (value == null) return ["undefined", "null"];
  if (Array.isArray(value)) return ["array"];
  if (typeof value !== "number") return [value[Symbol.iterator] === true ? value.tag : typeof value];
  if (!Number.isFinite(value)) return [Number.isNaN(value) ? "nan" : "infinity"];
  return Number.isInteger(value) ? ["integer"] : ["decimal", "quotient"];
}

/**
 * The sorted messages or the first failure, and whether every value that was computed had its type. The result is
 * undefined if it takes more than `maxSteps`.
 */
export function interpret(program, inputs, maxSteps = Infinity) {
  let [isWellTyped, steps] = [true, 0];

  /** `scope` holds the variables, and the values of the nodes that were evaluated with them. */
  function value(expr, scope) {
    steps++;
    if (!scope.values.has(expr)) scope.values.set(expr, computed(expr, scope));
    const result = scope.values.get(expr);
    isWellTyped &&= expr.type.some(({ tag }) => tagsOf(result).includes(tag));
    return result === 0 ? 0 : result;
  }

  const inner = (scope, bindings) => ({ variables: new Map([...scope.variables, ...bindings]), values: new Map() });

  function* iterations([clause, ...rest], scope) {
    if (steps > maxSteps) return;
    if (!clause) yield scope;
    else if (clause.kind === "if") yield* value(clause.test, scope) === true ? iterations(rest, scope) : [];
    else {
      const source = value(clause.source, scope);
      for (const [index, item] of (Array.isArray(source) ? source : []).entries())
        yield* iterations(
          rest,
          inner(scope, [
            [clause.item, item],
            [clause.index, index],
          ]),
        );
    }
  }

  function computed(expr, scope) {
    const of = (part) => value(part, scope);
    // Null counts as absent in the input, but is a value of its own where the type allows it.
    const decoded = (one, { type }) => (one === null && !type.some(({ tag }) => tag === "null") ? undefined : one);
    switch (expr.kind) {
      case "literal":
        return expr.value;
      case "variable":
        return decoded(scope.variables.get(expr.variable), expr);
      case "input":
        return inputs[expr.name];
      case "named":
        return of(expr.value);
      case "apply":
        return value(
          expr.body,
          inner(
            scope,
            expr.params.map((param, at) => [param, argument(of(expr.args[at]), expr, at)]),
          ),
        );
      case "list":
        return expr.items.map(of);
      case "record":
        return Object.fromEntries(expr.keys.map((key, at) => [key, of(expr.values[at])]));
      case "field":
        return decoded(own(of(expr.object), of(expr.key)), expr);
      case "not":
        return of(expr.operand) !== true;
      case "and":
        return expr.operands.every((part) => of(part) === true);
      case "or":
        return expr.operands.some((part) => of(part) === true);
      case "is": {
        const tested = of(expr.operand);
        return (tested == null ? [String(tested)] : tagsOf(tested)).some((tag) => expr.tags.includes(tag));
      }
      case "equals":
        return Object.is(of(expr.left), of(expr.right));
      case "conditional":
        return of(of(expr.test) === true ? expr.whenTrue : expr.whenFalse);
      case "otherwise":
        return of(of(expr.value) === undefined ? expr.fallback : expr.value);
      case "collect":
        return Array.from(iterations(expr.clauses, scope), (each) => value(expr.item, each));
      case "unfold": {
        const passed = expr.params.map((param, at) => [param, of(expr.args[at])]);
        const states = [of(expr.initial)];
        for (;;) {
          const next = value(expr.next, inner(scope, [[expr.state, states.at(-1)], ...passed]));
          if (typeof next !== "object" || Array.isArray(next)) return { states, hasEnded: true, failure: next };
          if (states.length > expr.limit || steps > maxSteps) return { states, hasEnded: false };
          states.push(next);
        }
      }
      case "some":
        return !iterations(expr.clauses, scope).next().done;
      default: {
        const args = expr.args.map(of);
        try {
          return decoded((PRIMITIVES[expr.primitive] ?? evaluatorOf(expr.primitive))(...args), expr);
        } catch {
          isWellTyped = false;
          return undefined;
        }
      }
    }
  }

  /** A function that only reads fields of an object may be passed undefined for `{}`. */
  function argument(passed, { args, params, body }, at) {
    const isObject = args[at].type.every(({ tag }) => tag === "object" || tag === "undefined");
    return passed === undefined && isObject && onlyReadsFields(body, params[at]) ? {} : passed;
  }

  const happenings = (effect) => [...iterations(effect.path, { variables: new Map(), values: new Map() })];
  const fails = program.effects.filter(({ kind }) => kind === "fail");
  const [failure] = fails
    .flatMap((fail) =>
      happenings(fail).map((scope) => ({ fail, scope, order: orderOf(fail, fails).map((key) => value(key, scope)) })),
    )
    .sort((a, b) => a.order.map((key, at) => key - b.order[at]).find((difference) => difference !== 0) ?? 0);
  if (steps > maxSteps) return undefined;
  // The code after a failure runs on values that JavaScript never computes, so its types mean nothing.
  if (failure) return { outcome: `failed at ${value(failure.fail.value, failure.scope)}`, isWellTyped: true };
  const denials = program.effects.filter(({ kind }) => kind === "deny");
  const messages = denials.flatMap((deny) => happenings(deny).map((scope) => value(deny.value, scope)));
  return steps > maxSteps ? undefined : { outcome: [...new Set(messages)].sort(), isWellTyped };
}
