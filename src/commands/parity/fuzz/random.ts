import { createHash, randomInt } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { MAX_SEED } from "./limits";

export function randomSeed(): number {
  return randomInt(MAX_SEED + 1);
}

interface Way<T> {
  readonly weight: number;
  readonly make: () => T | undefined;
}

export function weighted<T>(weight: number, make: () => T | undefined): Way<T> {
  return { weight, make };
}

export class Random {
  private readonly generator: RandomGenerator;

  /** Each name has a stream of its own, so a policy's inputs do not depend on which others are selected. */
  constructor(seed: number, name: string) {
    const digest = createHash("sha256").update(`${seed} ${name}`).digest();
    this.generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  }

  between(least: number, most: number): number {
    return uniformInt(this.generator, least, most);
  }

  percent(chance: number): boolean {
    return this.between(0, 999) < chance * 10;
  }

  /** Undefined only if there are no items. */
  pick<T>(items: readonly [T, ...T[]]): T;
  pick<T>(items: readonly T[]): T | undefined;
  pick<T>(items: readonly T[]): T | undefined {
    return items.length === 0 ? undefined : items[this.between(0, items.length - 1)];
  }

  /** The result of one of the ways, chosen by weight. A way that gives undefined is passed over; one must not. */
  oneOf<T>(...ways: readonly Way<T>[]): T {
    const total = ways.reduce((sum, { weight }) => sum + weight, 0);
    for (;;) {
      let left = this.between(1, total);
      const made = ways.find(({ weight }) => (left -= weight) <= 0)?.make();
      if (made !== undefined) return made;
    }
  }

  several<T>(least: number, most: number, make: () => T): T[] {
    return Array.from({ length: this.between(least, most) }, make);
  }
}
