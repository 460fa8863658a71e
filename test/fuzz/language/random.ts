import { createHash } from "node:crypto";

/** A stream of choices that depends only on its name, so that any one case can be made again by itself. */
export class Random {
  private block: Buffer;
  private offset = 0;

  constructor(...name: readonly (string | number)[]) {
    this.block = createHash("sha512").update(name.join("/")).digest();
  }

  private fraction(): number {
    if (this.offset === this.block.length) {
      this.block = createHash("sha512").update(this.block).digest();
      this.offset = 0;
    }
    this.offset += 4;
    return this.block.readUInt32LE(this.offset - 4) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** Both ends are included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new Error("there is nothing to pick from");
    return choices[this.between(0, choices.length - 1)] as T;
  }

  several<T>(fewest: number, most: number, make: () => T): T[] {
    return Array.from({ length: this.between(fewest, most) }, make);
  }
}
