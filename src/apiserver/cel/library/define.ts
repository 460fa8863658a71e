// Helpers for defining the CEL functions in this folder.
import {
  type CelFunc,
  type CelInput,
  celMap,
  type CelMap,
  celMethod,
  CelScalar,
  type CelValue,
  isCelMap,
  listType,
  mapType,
} from "@bufbuild/cel";

export const { BOOL, DYN, INT, STRING } = CelScalar;
export const LIST = listType(DYN);
export const MAP = mapType(DYN, DYN);

/** Ends the evaluation of a call with an error, which `||` and `&&` can still absorb. */
export function fail(reason: string): never {
  throw new Error(reason);
}

interface Wrapped {
  readonly type: object;
  /** Two values of one type are equal if their identities are. */
  readonly identity: readonly CelValue[];
}

const wrapped = new WeakMap<CelMap, Wrapped>();

export function wrappedIn(value: CelValue): Wrapped | undefined {
  return isCelMap(value) ? wrapped.get(value) : undefined;
}

/** A custom CEL type. @bufbuild/cel supports only protobuf types, so an empty map acts as each value's handle. */
export class Opaque<T> {
  private readonly contents = new WeakMap<CelMap, T>();

  constructor(
    private readonly name: string,
    private readonly identityOf: (content: T) => readonly CelValue[],
  ) {}

  wrap(content: T): CelMap {
    const handle = celMap(new Map());
    this.contents.set(handle, content);
    wrapped.set(handle, { type: this, identity: this.identityOf(content) });
    return handle;
  }

  peek(value: CelValue): T | undefined {
    return isCelMap(value) ? this.contents.get(value) : undefined;
  }

  unwrap(value: CelValue): T {
    return this.peek(value) ?? fail(`a value is not of type ${this.name}`);
  }

  /** Defines methods on the type. A method takes one argument if its function declares one, and otherwise none. */
  methods(table: Readonly<Record<string, (content: T, argument: CelValue) => CelInput>>): CelFunc[] {
    const unwrap = (value: CelValue): T => this.unwrap(value);
    return Object.entries(table).map(([name, body]) =>
      celMethod(name, MAP, body.length > 1 ? [DYN] : [], DYN, function (...[argument = null]: CelValue[]) {
        return body(unwrap(this), argument);
      }),
    );
  }
}
