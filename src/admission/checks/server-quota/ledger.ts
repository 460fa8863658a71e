// The running account of one namespace's quotas.
import { isDeepStrictEqual } from "node:util";
import { type Json, type JsonObject, stringAt } from "../../../support/json";
import {
  addQuantities,
  compareQuantities,
  multiplyQuantity,
  type Quantity,
  subtractQuantities,
  ZERO,
} from "../../../kubernetes/quantities";
import { type Amounts, amountsAt, larger, smaller } from "../../quota/amounts";
import type { Demand } from "./demands";
import type { Charge } from "./charges";
import { isInScope, scopesOf } from "./scopes";

export interface Quota {
  readonly name: string;
  readonly hard: Amounts;
  readonly scopes: readonly Json[];
  /** What the cluster says is used. A key that is new to the quota is missing. */
  readonly reported: Amounts;
}

/** One key of one quota. */
export interface Line {
  readonly quota: Quota;
  readonly key: string;
  readonly hard: Quantity;
}

export interface Shortfall {
  readonly line: Line;
  readonly needed: Quantity;
  /** By everything else. */
  readonly used: Quantity;
}

export interface Fit {
  /** How many of a demand's replicas there is room for. */
  readonly count: number;
  /** Where there is none for all of them. */
  readonly shortfalls: readonly Shortfall[];
}

/** `stored` is the quota that this one replaces, or itself. */
export function quotaOf(object: JsonObject, stored: JsonObject | undefined): Quota {
  const scopes = scopesOf(object);
  const sources = [object, ...(isDeepStrictEqual(scopes, scopesOf(stored)) ? [stored] : [])];
  return {
    name: stringAt(object, "metadata", "name") ?? "",
    hard: amountsAt(object, "spec", "hard"),
    scopes,
    reported: new Map(sources.flatMap((source) => [...amountsAt(source, "status", "used")])),
  };
}

export function covers({ scopes }: Quota, { kind, object }: Pick<Charge, "kind" | "object">): boolean {
  return scopes.every((scope) => isInScope(scope, kind, object));
}

export function amountOn({ quota, key }: Pick<Line, "quota" | "key">, charges: readonly Charge[]): Quantity {
  return charges
    .filter((charge) => charge.usage.has(key) && covers(quota, charge))
    .map(({ usage, count }) => multiplyQuantity(usage.get(key) ?? ZERO, count))
    .reduce(addQuantities, ZERO);
}

function exceeds(amount: Quantity, bound: Quantity): boolean {
  return compareQuantities(amount, bound) > 0;
}

export class Ledger {
  private constructor(private readonly used: Map<Line, Quantity>) {}

  /** `known` is asked for only if some key has no reported use. */
  static of(quotas: readonly Quota[], known: () => readonly Charge[]): Ledger {
    const lines = quotas.flatMap((quota) => [...quota.hard].map(([key, hard]) => ({ quota, key, hard })));
    return new Ledger(
      new Map(lines.map((line) => [line, line.quota.reported.get(line.key) ?? amountOn(line, known())])),
    );
  }

  copy(): Ledger {
    return new Ledger(new Map(this.used));
  }

  /** The same quotas with nothing in use. */
  emptied(): Ledger {
    return new Ledger(new Map([...this.used.keys()].map((line) => [line, ZERO])));
  }

  /** The lines on which `extra` would not fit, or that are overdrawn as it is. */
  overdrawnBy(extra: (line: Line) => Quantity): Shortfall[] {
    const all = [...this.used].map(([line, used]) => ({ line, used, needed: extra(line) }));
    return all.filter(({ line, used, needed }) => exceeds(addQuantities(used, needed), line.hard));
  }

  /** Gives back what a demand holds and no longer wants. */
  release({ held, chargesFor, count }: Demand): void {
    const wanted = chargesFor(count);
    for (const [line, used] of this.used) {
      const spare = larger(subtractQuantities(amountOn(line, held), amountOn(line, wanted)), ZERO);
      this.used.set(line, larger(subtractQuantities(used, spare), ZERO));
    }
  }

  /** After `release`. */
  fit(demand: Demand): Fit {
    const kept = this.keptBy(demand);
    const shortfallsOf = (count: number): Shortfall[] => {
      const charges = demand.chargesFor(count);
      return [...kept].flatMap(([line, own]) => {
        const [needed, used] = [amountOn(line, charges), subtractQuantities(this.usedOn(line), own)];
        // The server lets anything through that asks for no more, even on a line that is overdrawn.
        const asksForMore = exceeds(needed, demand.isRollout ? ZERO : own);
        return asksForMore && exceeds(addQuantities(used, needed), line.hard) ? [{ line, needed, used }] : [];
      });
    };
    const shortfalls = shortfallsOf(demand.count);
    if (shortfalls.length === 0) return { count: demand.count, shortfalls };

    let [fits, fails] = [0, demand.count];
    while (fails - fits > 1) {
      const middle = fits + Math.floor((fails - fits) / 2);
      if (shortfallsOf(middle).length === 0) fits = middle;
      else fails = middle;
    }
    return { count: fits, shortfalls };
  }

  /** Charges for as much of a demand as fits. */
  admit(demand: Demand): Fit {
    const fit = this.fit(demand);
    const charges = demand.chargesFor(fit.count);
    for (const [line, own] of this.keptBy(demand)) {
      const more = larger(subtractQuantities(amountOn(line, charges), own), ZERO);
      this.used.set(line, addQuantities(this.usedOn(line), more));
    }
    return fit;
  }

  private usedOn(line: Line): Quantity {
    return this.used.get(line) ?? ZERO;
  }

  /** The part of each line's use that is the demand's own. It cannot be more than the cluster reports. */
  private keptBy({ held, chargesFor, count }: Demand): Map<Line, Quantity> {
    const wanted = chargesFor(count);
    return new Map(
      [...this.used].map(([line, used]) => [
        line,
        [amountOn(line, held), amountOn(line, wanted), used].reduce(smaller),
      ]),
    );
  }
}
