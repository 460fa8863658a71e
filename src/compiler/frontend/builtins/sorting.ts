import { call } from "../../ir/calls";
import { collect, type Iteration, mapped, over, where } from "../../ir/comprehensions";
import { ABSENT, list, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { and, isAbsent, isPresent, not, or } from "../../ir/logic";
import { same } from "../../../model/ir/traverse";
import { canBe, elementOf, isOnly } from "../../../model/ir/types";
import { defined, shared } from "../../ir/values";
import { toNumber, toString } from "../expressions/conversions";
import { parameterNames } from "../expressions/functions";
import { peek } from "../state/heap";
import { refuse } from "../compile-error";
import { Cell, writesOlderCells } from "../state/value";
import type { BuiltinUse } from "./builtin";
import { type Items, sortKeysOf, swapped } from "./sort-keys";

/** The receiver's items, sorted by the comparator in the first argument if there is one. */
export function sorted(use: BuiltinUse): Expr {
  const items = shared(use.copy);
  if (!canBe(elementOf(items.type), "undefined")) return sortedItems(use, items);
  // JavaScript moves undefined to the end without comparing it.
  const { clause, item } = over(items);
  const present = collect([clause, where(isPresent(item))], defined(item));
  return call("concat", sortedItems(use, shared(present)), collect([clause, where(isAbsent(item))], ABSENT));
}

function sortedItems(use: BuiltinUse, items: Expr): Expr {
  const { m, site } = use;
  const element = elementOf(items.type);
  if (element.length === 0) return items;
  if (use.has(0)) return sortedByComparator(use, items);
  return isOnly(element, "string")
    ? call("sort", items)
    : call(
        "sortByKey",
        mapped(items, (item) => list([toString(m, item, site), item])),
      );
}

function sortedByComparator(use: BuiltinUse, items: Expr): Expr {
  const { m, site } = use;
  const [firstName, secondName] = parameterNames(use.value(0));
  const [a, b] = [over(items, firstName), over(items, secondName, "j")];
  const { store } = m;
  const [lastCell, firstEffect] = [Cell.latest, m.effects.length];
  const order = m.guardedBy(a.clause, () =>
    m.guardedBy(b.clause, () =>
      m.guardedBy(where(call("less", b.index, a.index)), () =>
        toNumber(m, peek(m, use.callback(0, a.item, b.item)), site),
      ),
    ),
  );
  const changes = writesOlderCells(store, m.store, lastCell);
  if (changes || m.effects.slice(firstEffect).some(({ kind }) => kind === "deny")) {
    refuse("unsupported-syntax", "a comparator must not have side effects", "move them to a separate loop");
  }
  const compared: Items = [a.clause.item, b.clause.item];

  // A key is computed for every item, so it must not be one that can throw.
  const keys = m.effects.length === firstEffect ? sortKeysOf(order, compared) : undefined;
  if (keys) return sortedByKeys(a, keys);

  // An item's rank is the number of items that precede it. As in JavaScript, the later item is the first argument.
  const goesFirst = (comparison: Expr): Expr => call("less", comparison, literal(0));
  const isBefore = or(
    and(call("less", b.index, a.index), not(goesFirst(order))),
    and(call("less", a.index, b.index), goesFirst(swapped(swapped(order, compared), [a.clause.index, b.clause.index]))),
  );
  const rank = call("length", collect([b.clause, where(isBefore)], b.index));
  return call("sortByKey", collect([a.clause], list([rank, a.item])));
}

function sortedByKeys({ clause, item }: Iteration, keys: readonly Expr[]): Expr {
  const [first, second] = keys;
  if (!first) return clause.source;
  if (!second && same(first, item) && !canBe(item.type, "decimal")) return call("sort", clause.source);
  return call("sortByKey", collect([clause], list([second ? list(keys) : first, item])));
}
