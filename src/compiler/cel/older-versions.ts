// Rewrites CEL for Kubernetes before 1.33, which lacks comprehensions with two variables. Each becomes a loop over a
// list's indexes or a map's keys. Those versions cannot build a map whose keys are computed.
import { acceptsInNewExpressions } from "../../kubernetes/cel";
import type { ServerProfile } from "../../kubernetes/profiles";
import { operand } from "../../model/ir/expr";
import { once } from "../../support/memo";
import { inexpressible } from "./lowering";
import { bind, bindAs, mapped, substituted } from "./macros";
import { INDEX, ITEM, ITEMS } from "./names";
import {
  at,
  binary,
  call,
  dyn,
  fromJson,
  isList,
  isMap,
  list,
  listOf,
  method,
  number,
  size,
  string,
  ternary,
} from "./syntax";
import { freeLocals, type Term, type TermOf, withParts } from "./terms";

type Macro = TermOf<"macro">;

export const NEEDS_NEWER_VERSION =
  "it builds or copies an object whose keys are not known in advance, which CEL can do only from Kubernetes 1.33; read the fields from the original instead";

/** The indexes of a list of up to this many items are looked up in a table, which costs almost nothing. */
const MAX_SHORT = 16;

/** Those of a longer list are cut from a string of all numbers with this many digits. Cutting more is an error. */
const DIGITS = 4;

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);
const joinedWith = (strings: Term): Term => method(strings, "join", "string");
const numbersIn = (text: Term, pattern: string): Term =>
  mapped(method(text, "findAll", "list<string>", string(pattern)), "digits", (digits) => call("int", "int", digits));

export function hasTwoVariables(profile: ServerProfile): boolean {
  return acceptsInNewExpressions("twoVariableComprehensions", profile);
}

export class OlderVersionRewriter {
  /** `share` puts a constant in one of the policy's variables. */
  constructor(private readonly share: (name: string, value: Term) => Term) {}

  private readonly shortIndexes = once(() => {
    const lists = upTo(MAX_SHORT + 1).map((length): Term => ({ ...fromJson(upTo(length)), type: "list<int>" }));
    return this.share("shortIndexes", list(lists));
  });

  /** "000000010002" and so on. Each round puts every digit in front of the numbers so far, which start at a "#". */
  private readonly paddedIndexes = once(() => {
    const digits = fromJson(upTo(10).map(String));
    const marked = upTo(DIGITS).reduce(
      (shorter) =>
        bindAs("shorter", shorter, (text) =>
          joinedWith(mapped(digits, "digit", (digit) => replaceMarks(text, binary(string("#"), "+", digit, "string")))),
        ),
      string("#"),
    );
    return this.share("paddedIndexes", replaceMarks(marked, string("")));
  });

  /** `rewrite` is for the parts of the term, and for whatever this makes of it. */
  rewritten(term: Term, rewrite: (term: Term) => Term): Term {
    if (term.kind === "macro" && term.locals.length > 1) return this.withOneVariable(term, rewrite);
    const changed = withParts(term, rewrite);
    const isSearch = changed.kind === "method" && changed.name === "indexOf" && !isList(changed.parts[0].type);
    return isSearch ? guardedSearch(changed.parts[0], operand(changed.parts, 1)) : changed;
  }

  private withOneVariable(macro: Macro, rewrite: (term: Term) => Term): Term {
    if (macro.purpose === "flatten") return rewrite(flattened(macro.parts[0]));
    if (macro.purpose === "sort") return rewrite(sorted(macro));
    if (macro.name.startsWith("transformMap")) inexpressible(NEEDS_NEWER_VERSION);
    const [range, ...bodies] = macro.parts;
    const [key, item] = [operand(macro.locals, 0), operand(macro.locals, 1)];
    const name = macro.name === "transformList" ? "map" : macro.name;
    const rewrittenBodies = bodies.map(rewrite);
    const isUsed = (local: typeof key): boolean => rewrittenBodies.some((body) => freeLocals(body).includes(local));
    const isOverMap = macro.purpose === "entries" || isMap(range.type);
    if (!isOverMap && !isUsed(key))
      return { ...macro, name, locals: [item], parts: [rewrite(range), ...rewrittenBodies] };

    return bindAs(ITEMS, rewrite(range), (items) => {
      // The bodies were built for variables of these types.
      const keyType = range.type === "dyn" ? "dyn" : isOverMap ? "string" : "int";
      const keys = isOverMap ? items : this.indexesOf(items);
      const value = at(items, { kind: "local", local: key, type: keyType });
      const parts = rewrittenBodies.map((body) => substituted(body, item, value));
      return { ...macro, name, locals: [key], parts: [keyType === "dyn" ? dyn(keys) : keys, ...parts] };
    });
  }

  private indexesOf(items: Term): Term {
    const length = size(items);
    const end = binary(length, "*", number(DIGITS), "int");
    const padded = method(this.paddedIndexes(), "substring", "string", number(0), end);
    return ternary(
      binary(length, "<=", number(MAX_SHORT)),
      at(this.shortIndexes(), length),
      numbersIn(padded, ".".repeat(DIGITS)),
    );
  }
}

/** Before 1.32, a search in the empty string is an error. */
function guardedSearch(subject: Term, part: Term): Term {
  return bind("whole", subject, (whole) =>
    bind("part", part, (wanted) =>
      ternary(method(whole, "contains", "bool", wanted), method(whole, "indexOf", "int", wanted), number(-1)),
    ),
  );
}

function replaceMarks(text: Term, replacement: Term): Term {
  return method(text, "replace", "string", string("#"), replacement);
}

/** Strings can be joined, so each item's place, as one number, travels through a string. */
function flattened(lists: Term): Term {
  const stride = number(10 ** DIGITS);
  return bindAs(ITEMS, lists, (parts) => {
    const places = mapped(parts, [INDEX, ITEM], (items, part) =>
      joinedWith(
        mapped(items, [INDEX, ITEM], (_, index) => {
          const place = binary(binary(part, "*", stride, "int"), "+", index, "int");
          return binary(call("string", "string", place), "+", string(" "), "string");
        }),
      ),
    );
    return mapped(numbersIn(joinedWith(places), String.raw`\d+`), "place", (place) =>
      at(parts, binary(place, "/", stride, "int"), binary(place, "%", stride, "int")),
    );
  });
}

/** Each iteration of the macro gives a map of one entry: an item's position in the result, and that item. */
function sorted(macro: Macro): Term {
  const [range, entry] = macro.parts;
  if (entry?.kind !== "map") throw new Error("a sort must place each item with a map literal");
  const each = (part: Term): Term => ({
    ...macro,
    name: "transformList",
    purpose: undefined,
    parts: [range, part],
    type: listOf(part.type),
  });
  return bind("positions", each(operand(entry.parts, 0)), (positions) =>
    bind("unsorted", each(operand(entry.parts, 1)), (items) =>
      mapped(positions, [INDEX, ITEM], (_, position) => at(items, method(positions, "indexOf", "int", position))),
    ),
  );
}
