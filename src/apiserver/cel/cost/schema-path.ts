// How the cost estimate finds the part of a schema that limits a value's size.
import type { Size } from "./sizes";

export interface SizeBounds {
  /** In bytes, items or entries. It is 0 for a number, a boolean and an object. */
  readonly maxSize: number;
  /** A step is the escaped name of a field, `@items` for a list's items and a map's values, or `@keys`. */
  below(step: string): SizeBounds | undefined;
}

/**
 * The steps from a variable to a value. It has two faults of the server's, because they change which CRDs are refused:
 * - The first step stands for `self`, whatever it is.
 * - The steps are a Go slice, whose capacity is a power of two. Paths that extend the same path share its spare
 *   capacity, so a later one overwrites the last step of an earlier one.
 */
export class SchemaPath {
  private constructor(
    private readonly storage: string[],
    private readonly length: number,
  ) {}

  static of(variable: string): SchemaPath {
    return new SchemaPath([variable], 1);
  }

  static below(parent: SchemaPath | undefined, step: string): SchemaPath {
    if (!parent) return SchemaPath.of(step);
    const { length } = parent;
    const isFull = Number.isInteger(Math.log2(length));
    const storage = isFull ? parent.storage.slice(0, length) : parent.storage;
    storage[length] = step;
    return new SchemaPath(storage, length + 1);
  }

  sizeIn(root: SizeBounds, ...further: string[]): Size | undefined {
    const steps = [...this.storage.slice(1, this.length), ...further];
    const bounds = steps.reduce<SizeBounds | undefined>((parent, step) => parent?.below(step), root);
    return bounds && { min: 0, max: bounds.maxSize };
  }
}
