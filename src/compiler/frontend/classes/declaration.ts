// Class declarations and class expressions.
import ts from "typescript";
import { ABSENT, literal } from "../../../model/ir/constants";
import { stringLiteralOf } from "../../../model/ir/expr";
import { preludeExport } from "../builtins/prelude";
import { refuse, refuseAt } from "../compile-error";
import { evaluate } from "../expressions";
import { propertyKey } from "../expressions/literals";
import { type Class, classValue, type Field } from "../state/classes";
import { resultOf } from "../state/control-flow";
import { writeEntry } from "../state/entry-aliases";
import { newObject } from "../state/heap";
import { CANNOT_OUTLINE, type Machine } from "../state/symbolic-machine";
import { Cell, type Closure, Environment, type Value } from "../state/value";
import { execute } from "../statements";
import { declare, nameGivenTo } from "../statements/bindings";
import { setterKey } from "./keys";
import { hasModifier, HOME, isStatic, thisCell, withThis } from "./this";

/** Evaluates a class. For a declaration, this also declares its name. */
export function defineClass(m: Machine, node: ts.ClassLikeDeclaration): Value {
  const isLocal = !m.isLoading && !m.env.isTopLevel;
  // The prelude's declarations are evaluated at each use.
  const known = m.env.isTopLevel ? m.classes.all.find((type) => type.node === node) : undefined;
  if (known) return classValue(known);
  if (isLocal && m.isOutlining) throw CANNOT_OUTLINE;
  refuseDecorators(node);
  const parent = superclassOf(m, node);
  const env = new Environment(m.env);
  const members = node.members.filter(existsAtRunTime);
  const keys = new Map(members.flatMap((member) => (member.name ? [[member, keyOf(m, member.name)] as const] : [])));
  const methods = (ofClass: boolean): [string, Closure][] =>
    [...keys].flatMap(([member, key]) =>
      (ts.isMethodDeclaration(member) || ts.isAccessor(member)) && isStatic(member) === ofClass
        ? [[ts.isSetAccessor(member) ? setterKey(key) : key, { kind: "closure", declaration: member, env }]]
        : [],
    );
  const declaration = members.find(ts.isConstructorDeclaration);
  const name = node.name?.text ?? nameGivenTo(node) ?? "";
  const type: Class = {
    name,
    id: m.classes.newId(name),
    node,
    parent,
    env,
    ownConstructor: declaration && { kind: "closure", declaration, env },
    fields: [
      ...parameterPropertiesOf(declaration),
      ...[...keys].flatMap(([member, key]) =>
        ts.isPropertyDeclaration(member) && !isStatic(member) ? [{ key, declaration: member }] : [],
      ),
    ],
    prototype: new Map(methods(false)),
    statics: newObject([["name", literal(name)], ...methods(true)]),
    loops: isLocal ? m.path.filter(({ kind }) => kind === "for") : undefined,
  };
  m.classes.add(type);
  env.declare(HOME, new Cell(literal(type.id)));

  const value = classValue(type);
  const { name: ownName } = node;
  if (ts.isClassDeclaration(node)) declare(m, ownName ?? node, value);
  else if (ownName) m.inEnv(env, () => declare(m, ownName, value));
  withThis(m, type, thisCell(value), () => {
    for (const member of members.filter(isStatic)) initializeStatic(m, type, member, keys.get(member));
  });
  return value;
}

function initializeStatic(m: Machine, { statics }: Class, member: ts.ClassElement, key: string | undefined): void {
  if (ts.isClassStaticBlockDeclaration(member)) resultOf(m, execute(m, member.body));
  else if (ts.isPropertyDeclaration(member))
    writeEntry(m, statics, literal(key), member.initializer ? evaluate(m, member.initializer) : ABSENT);
}

function existsAtRunTime(member: ts.ClassElement): boolean {
  if (hasModifier(member, ts.ModifierFlags.Abstract | ts.ModifierFlags.Ambient)) return false;
  return !ts.isFunctionLike(member) || ("body" in member && member.body !== undefined);
}

function refuseDecorators(node: ts.ClassLikeDeclaration): void {
  for (const part of [node, ...node.members]) {
    if (hasModifier(part, ts.ModifierFlags.Accessor) || (ts.canHaveDecorators(part) && ts.getDecorators(part)))
      refuseAt(part, "unsupported-syntax", "Node cannot run decorators or `accessor`", "use plain methods and fields");
  }
}

function keyOf(m: Machine, name: ts.PropertyName): string {
  return (
    stringLiteralOf(propertyKey(m, name)) ??
    refuseAt(name, "unsupported-syntax", "the name of a class's member must be a constant", "keep it in a Map")
  );
}

function parameterPropertiesOf(constructor: ts.ConstructorDeclaration | undefined): Field[] {
  return (constructor?.parameters ?? [])
    .filter((parameter) => ts.isParameterPropertyDeclaration(parameter, parameter.parent))
    .map((declaration) => ({ key: declaration.name.getText(), declaration }));
}

function superclassOf(m: Machine, { heritageClauses }: ts.ClassLikeDeclaration): Class | undefined {
  const base = heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
  if (!base) return undefined;
  const value = evaluate(m, base);
  const isCollection = value.kind === "native" && ["Map", "Set"].includes(value.name);
  return (
    m.classes.ofValue(isCollection ? preludeExport(m, "collections", `${value.name}Base`) : value) ??
    refuse("unsupported-syntax", `a class cannot extend ${base.expression.getText()}`, "keep one in a field")
  );
}
