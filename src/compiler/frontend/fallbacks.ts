import type ts from "typescript";

/**
 * A more general, slower way to compile one place in the source:
 * - `step by step`: a loop over a list, in which an iteration may need the result of the one before;
 * - `conditional loop`: a `for` statement whose number of iterations is not known when it starts;
 * - `recursion`: a function that calls itself;
 * - `argument list`: a recursion in which a call spreads an array of unknown length, so all calls pass a list;
 * - `buffered`: a generator, or one call of it, that must run to its end before its items are used;
 * - `deferred errors`: a recursive generator whose error counts only once the items before it have been used;
 * - `handle`: an expression whose array, object, function or pattern must be referred to at run time;
 * - `untyped recursion`: input whose type contains itself, which is typed only down to the first repetition;
 * - `identity`: a location in the input, or a module's object literal, whose objects are marked so that `===` can tell them
 *   apart;
 * - `deep copy`: a builtin whose results are put in regions, so that the policy can change any part of them;
 * - `unrolled modules`: top-level code that may throw or never end, unless its loops are run item by item;
 * - `run-time pattern`: a call that makes a regular expression of a string that is not a constant;
 * - `match index` and the like: a property that is read from a match after it was stored in run-time data.
 */
export type Technique =
  | "step by step"
  | "conditional loop"
  | "recursion"
  | "argument list"
  | "buffered"
  | "deferred errors"
  | "handle"
  | "untyped recursion"
  | "identity"
  | "deep copy"
  | "unrolled modules"
  | "run-time pattern"
  | `match ${"index" | "groups" | "input"}`;

/** Without a place, the technique applies to the whole policy. */
export type Remedy = readonly [technique: Technique, place?: ts.Node | string];

/**
 * A policy is first compiled to comprehensions over plain values, which are fast and which CEL has too. Where that
 * fails, the error's remedies are recorded here, and the policy is compiled again.
 */
export class Fallbacks {
  private readonly places = new Map<Technique, Set<Remedy[1]>>();
  /**
   * The sites whose objects share a region, because pointers to them meet, and the functions that share a recursion.
   * Each leads to the first of its group.
   */
  private readonly leaders = new Map<ts.Node, ts.Node>();
  private hasNewGroup = false;

  has(...[technique, place]: Remedy): boolean {
    return this.places.get(technique)?.has(place) === true;
  }

  /** Returns whether anything is new since the last attempt. */
  add(remedies: readonly Remedy[]): boolean {
    const untried = remedies.filter((remedy) => !this.has(...remedy));
    for (const [technique, place] of untried)
      this.places.set(technique, new Set(this.places.get(technique)).add(place));
    const isNew = untried.length > 0 || this.hasNewGroup;
    this.hasNewGroup = false;
    return isNew;
  }

  leaderOf(site: ts.Node): ts.Node {
    const leader = this.leaders.get(site);
    return leader ? this.leaderOf(leader) : site;
  }

  isGrouped(site: ts.Node): boolean {
    return this.leaders.has(site) || [...this.leaders.values()].includes(site);
  }

  group(a: ts.Node, b: ts.Node): void {
    if (this.leaderOf(a) === this.leaderOf(b)) return;
    this.leaders.set(this.leaderOf(b), this.leaderOf(a));
    this.hasNewGroup = true;
  }

  placesOf(technique: Technique): ts.Node[] {
    return [...(this.places.get(technique) ?? [])].filter((place) => typeof place === "object");
  }

  keysOf(technique: Technique): string[] {
    return [...(this.places.get(technique) ?? [])].filter((place) => typeof place === "string");
  }
}
