// The search that `exec` makes, which starts at `lastIndex` and moves it if the pattern has the g or y flag.
import { literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { call } from "../../ir/calls";
import { isPresent } from "../../ir/logic";
import { conditional, defined, shared } from "../../ir/values";
import type { Machine } from "../state/symbolic-machine";
import type { Regex } from "../state/value";
import { startOf, writeLastIndex } from "./last-index";
import type { Match } from "./matches";
import { part, positionOf, search, type Search } from "./search";

export interface NextMatch {
  readonly search: Search;
  readonly isFound: Expr;
  readonly match: Match;
}

export function firstOf(found: Search, input: Expr): NextMatch {
  const zero = literal(0);
  const row = shared(call("item", found.matches.rows, zero));
  const match = { values: found.matches.valuesOf(defined(row), zero), index: positionOf(found, zero), input };
  return { search: found, isFound: isPresent(row), match };
}

export function nextMatch(m: Machine, regex: Regex, text: Expr): NextMatch {
  const next = firstOf(search(regex, text, { count: "first", from: startOf(m, regex) }), text);
  if (regex.lastIndex) {
    const end = call("add", next.match.index, call("textLength", part(next.match.values, 0)));
    writeLastIndex(m, regex, conditional(next.isFound, end, literal(0)));
  }
  return next;
}
