// An instance is an ordinary object with a hidden key for its class and for each superclass, so its type says which
// class it is wherever it is copied to. The class itself is a handle.
import type ts from "typescript";
import { TRUE } from "../../../model/ir/constants";
import type { Clause, Expr } from "../../../model/ir/expr";
import { refuse } from "../compile-error";
import { classKey, handle, handleKey, isClassKey, keyOfHandle } from "./handles";
import type { Machine } from "./symbolic-machine";
import { type Closure, type Environment, isExpr, type Ref, type Value } from "./value";

export interface Field {
  readonly key: string;
  readonly declaration: ts.PropertyDeclaration | ts.ParameterDeclaration;
}

export interface Class {
  readonly name: string;
  /** The name, made distinct from those of all other classes. */
  readonly id: string;
  readonly node: ts.ClassLikeDeclaration;
  readonly parent?: Class;
  /** The environment of its methods and initializers. */
  readonly env: Environment;
  readonly ownConstructor?: Closure;
  readonly fields: readonly Field[];
  /** The methods and accessors of its instances. */
  readonly prototype: ReadonlyMap<string, Closure>;
  /** The object that holds its static members. */
  readonly statics: Ref;
  /** For a class that is declared while a request is evaluated, the loops around the declaration. */
  readonly loops?: readonly Clause[];
}

/** The keys of an object, in order. */
export type Keys = ReadonlyMap<string, unknown>;

const valueKey = (id: string): string => handleKey(`class ${id}`);

/** The class as a JavaScript value. */
export function classValue({ id }: Class): Expr {
  return handle(valueKey(id), TRUE);
}

/** The class and its superclasses, nearest first. */
export function ancestorsOf(type: Class | undefined): Class[] {
  return type ? [type, ...ancestorsOf(type.parent)] : [];
}

/** The hidden fields of an instance. A local class's methods can use variables, as those of a function's handle can. */
export function markersOf(type: Class): [string, Expr][] {
  return ancestorsOf(type)
    .reverse()
    .map((one) => [classKey(one.id), one.loops ? classValue(one) : TRUE]);
}

export class Classes {
  nextSerial = 0;
  /** Each class is here under the key of its handle and the key of its instances. */
  private readonly byKey = new Map<string, Class>();

  constructor(private readonly m: Machine) {}

  get all(): Class[] {
    return [...new Set(this.byKey.values())];
  }

  newId(name: string): string {
    return name !== "" && !this.byKey.has(classKey(name)) ? name : `${name} #${this.byKey.size}`;
  }

  add(type: Class): void {
    this.byKey.set(classKey(type.id), type).set(valueKey(type.id), type);
  }

  readonly isHandle = (key: string): boolean => !isClassKey(key) && this.byKey.has(key);

  withId(id: string): Class | undefined {
    return this.inScope(this.byKey.get(classKey(id)));
  }

  /** The class that a value is, once `Machine.each` has separated it from any others. */
  ofValue(value: Value): Class | undefined {
    const [variant, other] = isExpr(value) ? value.type : [];
    return variant && !other ? this.inScope(this.byKey.get(keyOfHandle(variant) ?? "")) : undefined;
  }

  /** The class of the object with these keys. */
  ofInstance(keys: Keys | undefined): Class | undefined {
    return this.inScope(this.byKey.get([...(keys?.keys() ?? [])].findLast(isClassKey) ?? ""));
  }

  private inScope(type: Class | undefined): Class | undefined {
    if (type?.loops?.some((loop) => !this.m.path.includes(loop)))
      refuse(
        "unsupported-syntax",
        `the class ${type.name} is declared in a loop, and is used after that iteration`,
        "declare the class at the top level",
      );
    return type;
  }
}
