// Tracks the usage of one namespace's quotas while submissions are charged and released.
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
  /** The usage in the quota's status. A key that was just added to the quota has no entry. */
  readonly reported: Amounts;
}

/** One key of one quota, with its hard limit. */
export interface Limit {
  readonly quota: Quota;
  readonly key: string;
  readonly hard: Quantity;
}

export interface Shortfall {
  readonly limit: Limit;
  readonly needed: Quantity;
  /** The amount that everything else uses. */
  readonly used: Quantity;
}

export interface Fit {
  /** How many of a demand's replicas fit. */
  readonly count: number;
  /** The limits that would be exceeded if all the replicas were created. */
  readonly shortfalls: readonly Shortfall[];
}

/** `stored` is the cluster's version of the quota. Its reported usage counts only if the scopes are the same. */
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

export function amountOn({ quota, key }: Pick<Limit, "quota" | "key">, charges: readonly Charge[]): Quantity {
  return charges
    .filter((charge) => charge.usage.has(key) && covers(quota, charge))
    .map(({ usage, count }) => multiplyQuantity(usage.get(key) ?? ZERO, count))
    .reduce(addQuantities, ZERO);
}

function exceeds(amount: Quantity, bound: Quantity): boolean {
  return compareQuantities(amount, bound) > 0;
}

export class Ledger {
  private constructor(private readonly used: Map<Limit, Quantity>) {}

  /** `known` gives the charges of the known objects. It is called only if some key has no reported usage. */
  static of(quotas: readonly Quota[], known: () => readonly Charge[]): Ledger {
    const limits = quotas.flatMap((quota) => [...quota.hard].map(([key, hard]) => ({ quota, key, hard })));
    return new Ledger(
      new Map(limits.map((limit) => [limit, limit.quota.reported.get(limit.key) ?? amountOn(limit, known())])),
    );
  }

  copy(): Ledger {
    return new Ledger(new Map(this.used));
  }

  /** Returns a ledger of the same quotas with nothing in use. */
  emptied(): Ledger {
    return new Ledger(new Map([...this.used.keys()].map((limit) => [limit, ZERO])));
  }

  /** The limits that are already exceeded, or would be by the `extra` amount. */
  exceededBy(extra: (limit: Limit) => Quantity): Shortfall[] {
    const all = [...this.used].map(([limit, used]) => ({ limit, used, needed: extra(limit) }));
    return all.filter(({ limit, used, needed }) => exceeds(addQuantities(used, needed), limit.hard));
  }

  /** Releases the quota that a demand holds and no longer needs. */
  release({ held, chargesFor, count }: Demand): void {
    const wanted = chargesFor(count);
    for (const [limit, used] of this.used) {
      const unneeded = larger(subtractQuantities(amountOn(limit, held), amountOn(limit, wanted)), ZERO);
      this.used.set(limit, larger(subtractQuantities(used, unneeded), ZERO));
    }
  }

  /** Finds how many replicas fit, without charging them. The demand must have been passed to `release`. */
  fit(demand: Demand): Fit {
    const kept = this.keptBy(demand);
    const shortfallsOf = (count: number): Shortfall[] => {
      const charges = demand.chargesFor(count);
      return [...kept].flatMap(([limit, own]) => {
        const [needed, used] = [amountOn(limit, charges), subtractQuantities(this.usedOn(limit), own)];
        // The server admits a request that does not increase usage, even if the limit is already exceeded.
        const asksForMore = exceeds(needed, demand.replacesPods ? ZERO : own);
        return asksForMore && exceeds(addQuantities(used, needed), limit.hard) ? [{ limit, needed, used }] : [];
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

  /** Charges as many of a demand's replicas as fit. */
  admit(demand: Demand): Fit {
    const fit = this.fit(demand);
    const charges = demand.chargesFor(fit.count);
    for (const [limit, own] of this.keptBy(demand)) {
      const more = larger(subtractQuantities(amountOn(limit, charges), own), ZERO);
      this.used.set(limit, addQuantities(this.usedOn(limit), more));
    }
    return fit;
  }

  private usedOn(limit: Limit): Quantity {
    return this.used.get(limit) ?? ZERO;
  }

  /** The part of each limit's usage that belongs to the demand. It cannot exceed what the cluster reports. */
  private keptBy({ held, chargesFor, count }: Demand): Map<Limit, Quantity> {
    const wanted = chargesFor(count);
    return new Map(
      [...this.used].map(([limit, used]) => [
        limit,
        [amountOn(limit, held), amountOn(limit, wanted), used].reduce(smaller),
      ]),
    );
  }
}
