// `new`, for a class. The instance is built as a struct. If it needs a pointer, it moves into its class's region
// at the end, or before the first step that may let `this` escape.
import ts from "typescript";
import { ABSENT, literal, UNREACHABLE } from "../../../model/ir/constants";
import { refuse, refuseAt } from "../compile-error";
import { evaluate } from "../expressions";
import { bindParameters, inFrame, invoke } from "../expressions/functions";
import { ancestorsOf, type Class, classValue, markersOf } from "../state/classes";
import { completion, type Flow, resultOf, sequence } from "../state/control-flow";
import { writeEntry } from "../state/entry-aliases";
import { contentOf, copyOf, newObject } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { type Argument, Cell, isExpr, type Value } from "../state/value";
import { executeAll } from "../statements";
import { valueOfSymbol } from "../expressions/variables";
import { letsThisEscape } from "./escapes";
import { homeClass, implicitValue, NEW_TARGET, THIS, thisCell, withThis } from "./this";
import { declaredSymbol } from "../statements/bindings";
import { SERIAL } from "./keys";

/** Calls the nearest constructor like any other function, so that it can be recursive. */
export function newInstance(m: Machine, type: Class, args: readonly Argument[], site: ts.Node): Value {
  const constructor = ancestorsOf(type).find(({ ownConstructor }) => ownConstructor)?.ownConstructor;
  return constructor
    ? invoke(m, constructor, args, site, classValue(type))
    : instantiate(m, classValue(type), [], site);
}

export function instantiate(m: Machine, target: Value, args: readonly Argument[], site: ts.Node): Value {
  return m.each(target, (value) => {
    const type = m.classes.ofValue(value);
    if (!type) return UNREACHABLE;
    const isOfModule = m.isLoading && m.firstRepeatedCell === Infinity;
    const serial = isOfModule ? [[SERIAL, literal(m.classes.nextSerial++)] as const] : [];
    const instance = newObject([...markersOf(type), ...serial]);
    if (!m.isLoading) m.sites.set(instance.cell, type.node);
    const construction = new Construction(m, type, thisCell(instance), site);
    construction.initialize(type, args);
    construction.moveToRegion();
    return m.read(construction.self) as Value;
  });
}

/** `super(…)`. */
export function callSuper(m: Machine, args: readonly Argument[], site: ts.Node): Value {
  const [home, self, target] = [homeClass(m), m.env.find(THIS), m.classes.ofValue(implicitValue(m, NEW_TARGET))];
  if (!self || !target) return refuse("unsupported-syntax", "super() must be called by the constructor itself");
  const construction = new Construction(m, target, self, site);
  if (home.parent) construction.initialize(home.parent, args);
  construction.defineFields(home);
  construction.assignParameterProperties(home);
  return m.read(self) as Value;
}

class Construction {
  constructor(
    private readonly m: Machine,
    private readonly target: Class,
    readonly self: Cell,
    private readonly site: ts.Node,
  ) {}

  private get needsPointer(): boolean {
    return !this.m.isLoading && this.m.fallbacks.has("handle", this.target.node);
  }

  /** Runs the constructor of the target or of one of its superclasses. */
  initialize(type: Class, args: readonly Argument[]): void {
    const { m } = this;
    const { ownConstructor, parent } = type;
    if (!ownConstructor) {
      if (parent) this.initialize(parent, args);
      this.defineFields(type);
      return;
    }
    inFrame(m, ownConstructor, this.site, () => {
      const { declaration } = ownConstructor;
      m.env.declare(THIS, this.self);
      m.env.declare(NEW_TARGET, new Cell(classValue(this.target)));
      if (!parent) this.defineFields(type);
      for (const parameter of declaration.parameters) this.prepareFor(parameter);
      bindParameters(m, declaration, args);
      if (!parent) this.assignParameterProperties(type);
      const { body } = declaration;
      const result = resultOf(m, this.run(body && ts.isBlock(body) ? body.statements : []));
      if (!isExpr(result) || result.type.some(({ tag }) => tag !== "undefined"))
        refuseAt(declaration, "unsupported-syntax", "a constructor cannot return a value", "use a static method");
    });
  }

  private run(statements: readonly ts.Statement[]): Flow {
    const { m } = this;
    const first = this.needsPointer ? statements.findIndex((one) => letsThisEscape(this.target, one)) : -1;
    if (first < 0) return executeAll(m, statements);
    const functions = statements.filter(ts.isFunctionDeclaration);
    return sequence(m, [
      (): Flow => executeAll(m, [...statements.slice(0, first), ...functions]),
      (): Flow => {
        this.moveToRegion();
        return completion(m);
      },
      (): Flow => executeAll(m, statements.slice(first)),
    ]);
  }

  defineFields(type: Class): void {
    const { m } = this;
    for (const { key, declaration } of type.fields) {
      const initializer = ts.isPropertyDeclaration(declaration) ? declaration.initializer : undefined;
      if (initializer) this.prepareFor(declaration);
      const value = initializer ? withThis(m, type, this.self, () => evaluate(m, initializer)) : ABSENT;
      this.define(key, value, declaration.name.getText().replace("#", ""));
    }
  }

  assignParameterProperties({ fields }: Class): void {
    const { m } = this;
    for (const { key, declaration } of fields) {
      if (!ts.isParameter(declaration)) continue;
      const parameter = declaredSymbol(m.sources.checker, declaration.name);
      if (parameter) this.define(key, valueOfSymbol(m, parameter), key);
    }
  }

  private define(key: string, value: Value, name: string): void {
    const { m } = this;
    const instance = m.read(this.self) as Value;
    writeEntry(m, instance, literal(key), value);
    const content = contentOf(m, instance);
    const cell = content.kind === "struct" ? content.fields.get(key) : undefined;
    if (cell) cell.name = name;
  }

  private prepareFor(code: ts.Node): void {
    if (this.needsPointer && letsThisEscape(this.target, code)) this.moveToRegion();
  }

  /** All the objects in a region have the same keys, because fields that are not defined yet are added here. */
  moveToRegion(): void {
    const { m, target, self } = this;
    const current = m.read(self) as Value;
    if (!this.needsPointer || isExpr(current)) return;
    const fields = ancestorsOf(target)
      .reverse()
      .flatMap((type) => type.fields);
    const pointer = m.each(current, (instance) => {
      if (instance.kind !== "ref") return instance;
      const content = contentOf(m, instance);
      for (const { key } of fields)
        if (content.kind === "struct" && !content.fields.has(key)) writeEntry(m, instance, literal(key), ABSENT);
      return m.regions.allocate(target.node, copyOf(m, instance));
    });
    m.write(self, pointer);
  }
}
