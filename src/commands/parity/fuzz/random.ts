import { createHash, randomInt } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { MAX_SEED } from "./limits";

export function randomSeed(): number {
  return randomInt(MAX_SEED + 1);
}

interface Choice<T> {
  readonly weight: number;
  readonly make: () => T | undefined;
}

export function weighted<T>(weight: number, make: () => T | undefined): Choice<T> {
  return { weight, make };
}

export class Random {
  private readonly generator: RandomGenerator;

  /** Each name has a stream of its own, so a policy's inputs do not depend on which others are selected. */
  constructor(seed: number, name: string) {
    const digest = createHash("sha256").update(`${seed} ${name}`).digest();
    this.generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  }

  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  percent(percentage: number): boolean {
    return this.between(0, 999) < percentage * 10;
  }

  /** Undefined only if there are no items. */
  pick<T>(items: readonly [T, ...T[]]): T;
  pick<T>(items: readonly T[]): T | undefined;
  pick<T>(items: readonly T[]): T | undefined {
    return items.length === 0 ? undefined : items[this.between(0, items.length - 1)];
  }

  /** Picks a choice by weight, and picks again if it returns undefined. At least one must return a value. */
  oneOf<T>(...choices: readonly Choice<T>[]): T {
    const total = choices.reduce((sum, { weight }) => sum + weight, 0);
    for (;;) {
      let left = this.between(1, total);
      const value = choices.find(({ weight }) => (left -= weight) <= 0)?.make();
      if (value !== undefined) return value;
    }
  }

  several<T>(min: number, max: number, make: () => T): T[] {
    return Array.from({ length: this.between(min, max) }, make);
  }
}
