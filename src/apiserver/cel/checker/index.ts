// Gives each part of an expression its static type, and resolves its names and overloads.
import { suggestionFor } from "../../../support/suggestions";
import { countSteps, doubt } from "../doubt";
import type { Environment } from "../environment";
import type { Overload } from "../library/define";
import { isUnmodelledType, messageTypeOf, namedTypeOf } from "../library/named-types";
import {
  ACCUMULATOR,
  type Binding,
  type Call,
  type CelNode,
  type Collection,
  type Comprehension,
  dottedNameOf,
  type Entry,
  type Field,
  type Name,
  stringIn,
} from "../syntax/nodes";
import { isReserved } from "../syntax/property-names";
import {
  BOOL,
  type CelType,
  DYN,
  ERROR,
  heldTypeOf,
  INT,
  isSameType,
  listOf,
  mapOf,
  metatypeOf,
  optionalOf,
  typeText,
} from "../types";
import { typeNameOf } from "../values";
import { type CompileError, missingFeature, noOverload, unknownFunction } from "./errors";
import { isOpen, Unifier } from "./unifier";

/** What a name, or a chain of names, stands for. */
export interface Reference {
  readonly kind: "variable" | "type";
  readonly name: string;
}

export interface ResolvedCall {
  /** The function's name, including its namespace if it has one. */
  readonly name: string;
  /** A method's receiver comes first. */
  readonly operands: readonly CelNode[];
  /** The overloads that the static types allow. */
  readonly overloads: readonly Overload[];
}

export interface Typing {
  readonly errors: readonly CompileError[];
  readonly references: ReadonlyMap<CelNode, Reference>;
  typeOf(node: CelNode): CelType;
  callOf(node: Call): ResolvedCall;
}

const STEPS_FOR_A_NODE = 40;
/** `optMap` uses its target twice. An older server checks the same node twice, and wants the same type both times. */
const FIRST_MINOR_TO_COPY_TARGETS = 32;

export function typingOf(tree: CelNode, environment: Environment): Typing {
  return new Checker(environment).whole(tree);
}

class Checker {
  private readonly unifier = new Unifier();
  private readonly errors: CompileError[] = [];
  private readonly types = new Map<CelNode, CelType>();
  private readonly references = new Map<CelNode, Reference>();
  private readonly calls = new Map<CelNode, ResolvedCall>();
  /** The variables of the enclosing macros, innermost last. */
  private readonly locals: (readonly [string, CelType])[] = [];

  constructor(private readonly environment: Environment) {}

  whole(tree: CelNode): Typing {
    this.check(tree);
    const { errors, references, types, calls } = this;
    for (const [node, type] of types) types.set(node, this.unifier.resolve(type, DYN));
    return {
      errors,
      references,
      typeOf: (node) => types.get(node) ?? ERROR,
      callOf: (node) => calls.get(node) ?? { name: node.name, operands: [], overloads: [] },
    };
  }

  private check(node: CelNode): CelType {
    countSteps(STEPS_FOR_A_NODE);
    const type = this.infer(node);
    const earlier = this.types.get(node);
    if (earlier && !isSameType(earlier, type) && this.environment.language.profile.minor < FIRST_MINOR_TO_COPY_TARGETS)
      this.report(
        "this version cannot infer the type before optMap() or optFlatMap(); use hasValue() and value() instead",
        node.at,
      );
    this.types.set(node, type);
    return type;
  }

  private infer(node: CelNode): CelType {
    switch (node.kind) {
      case "literal":
        return namedTypeOf(typeNameOf(node.value), this.environment.language) ?? ERROR;
      case "name":
        return this.reference(node) ?? this.undeclared(node);
      case "field":
        return this.reference(node) ?? this.field(node);
      case "call":
        return this.call(node);
      case "comprehension":
        return this.comprehension(node);
      case "binding":
        this.checkMacro(node);
        return this.inScope([[node.name, this.check(node.value)]], () => this.unifier.resolve(this.check(node.body)));
      case "message":
        return this.message(node);
      default:
        return this.literal(node);
    }
  }

  private report(text: string, at: number, details?: Partial<CompileError>): CelType {
    this.errors.push({ text, at, ...details });
    return ERROR;
  }

  private textOf(type: CelType): string {
    return typeText(this.unifier.resolve(type));
  }

  private reference(node: Name | Field): CelType | undefined {
    const name = dottedNameOf(node);
    if (name === undefined) return undefined;
    const { variables, language } = this.environment;
    const variable = this.locals.findLast(([local]) => local === name)?.[1] ?? variables.get(name);
    const named = variable ? undefined : namedTypeOf(name, language);
    if (variable ?? named) this.references.set(node, { kind: variable ? "variable" : "type", name });
    else if (isUnmodelledType(name)) doubt(`${name} is not available offline`);
    return variable ?? (named && metatypeOf(named));
  }

  private undeclared({ name, at }: Name): CelType {
    const { variables, hints } = this.environment;
    const known = [...variables.keys(), ...this.locals.map(([local]) => local)].filter((one) => /^\w+$/.test(one));
    const hint = hints?.get(name);
    const fix = hint === undefined ? suggestionFor(name, known) : `; ${hint}`;
    return this.report(`"${name}" is not declared${fix}`, at, { missing: name });
  }

  private field(node: Field): CelType {
    const holder = this.unifier.resolve(this.check(node.holder));
    const held = heldTypeOf(holder);
    const type = this.fieldType(held ?? holder, node.name, dottedNameOf(node.holder), node.at);
    if (node.access === "test") return BOOL;
    return held || node.access === "optional" ? optionalOf(type) : type;
  }

  private fieldType(holder: CelType, name: string, holderName: string | undefined, at: number): CelType {
    if (holder.kind === "map") return holder.params[1] ?? ERROR;
    if (holder.kind === "variable") this.unifier.unify([DYN], [holder]);
    if (holder.kind === "variable" || holder.kind === "dyn") return DYN;
    if (holder.kind === "error") return ERROR;
    const subject = holderName ?? "a value";
    const { fields } = holder;
    if (!fields) return this.report(`${subject} is of type ${typeText(holder)}, which has no field "${name}"`, at);
    const type = fields.typeOf(name);
    if (type) return type;
    const asKeyword = isReserved(name) ? fields.typeOf(`__${name}__`) : undefined;
    if (!asKeyword) return this.report(`${subject} has no field "${name}"${fields.whyMissing(name)}`, at);
    const { language } = this.environment;
    if (language.has("keywordFields")) return asKeyword;
    return this.report(`"${name}" is a reserved word in Kubernetes ${language.profile.version}; write __${name}__`, at);
  }

  private call(node: Call): CelType {
    const { language } = this.environment;
    const qualified = `${dottedNameOf(node.target) ?? ""}.${node.name}`;
    const isQualified = language.functions.has(qualified) || this.isLibraryName(node.target);
    const [name, receiver] = isQualified ? [qualified, undefined] : [node.name, node.target];
    // The order matters to inference: the server checks the arguments before the receiver.
    const types = node.args.map((arg) => this.check(arg));
    if (receiver) types.unshift(this.check(receiver));
    const operands = receiver ? [receiver, ...node.args] : node.args;
    const overloads: Overload[] = [];
    this.calls.set(node, { name, operands, overloads });

    if (name === "_&&_" || name === "_||_") return this.logical(operands, types);
    const declared = language.functions.get(name);
    if (!declared) {
      const details = { missing: `${name}()`, isAboutLibrary: true };
      return this.report(unknownFunction(name, language), node.at, details);
    }
    const isMethod = receiver !== undefined;
    let type: CelType | undefined;
    for (const overload of declared) {
      if (overload.isMethod !== isMethod || overload.params.length !== types.length) continue;
      const [result = ERROR, ...params] = this.unifier.instantiate([overload.result, ...overload.params]);
      if (!this.unifier.unify(types, params)) continue;
      overloads.push(overload);
      const resolved = this.unifier.resolve(result);
      if (type?.kind !== "dyn") type = !type || isSameType(type, resolved) ? resolved : DYN;
    }
    if (type) return types.includes(ERROR) && type === DYN ? ERROR : type;
    const params = types.map((one) => this.unifier.resolve(one));
    return this.report(noOverload({ name, isMethod, params }, declared), node.at, {
      isAboutLibrary: /^\w\w/.test(name),
    });
  }

  /** Whether the target is the namespace of a library, such as `sets`, even of one that this server lacks. */
  private isLibraryName(target: CelNode | undefined): boolean {
    return (
      target?.kind === "name" &&
      /^(base64|cel|format|ip|jsonpatch|lists|math|optional|sets|strings)$/.test(target.name) &&
      !this.reference(target)
    );
  }

  private logical(terms: readonly CelNode[], types: readonly CelType[]): CelType {
    terms.forEach((term, at) => {
      const type = types[at] ?? ERROR;
      if (!this.unifier.unify([type], [BOOL]))
        this.report(`a condition must be a bool, and not ${this.textOf(type)}`, term.at);
    });
    return BOOL;
  }

  private literal({ kind, entries }: Collection): CelType {
    let [key, value]: (CelType | undefined)[] = [];
    for (const entry of entries) {
      if (entry.key) key = this.unifier.join(key, this.check(entry.key));
      value = this.unifier.join(value, this.entryType(entry));
    }
    value ??= this.unifier.newVariable();
    return kind === "list" ? listOf(value) : mapOf(key ?? this.unifier.newVariable(), value);
  }

  private entryType({ value, isOptional }: Entry): CelType {
    const type = this.check(value);
    if (!isOptional || isOpen(type)) return type;
    const text = `"?" needs an optional, and not ${this.textOf(type)}; remove it, or select the value with ".?"`;
    return heldTypeOf(type) ?? this.report(text, value.at);
  }

  private message({ typeName = "", entries, at }: Collection): CelType {
    const { language } = this.environment;
    const message = messageTypeOf(typeName);
    if (!message && isUnmodelledType(typeName)) doubt(`${typeName} is not available offline`);
    if (!message) return this.report(`there is no type ${typeName}; write a map as {"key": value}`, at);
    if (message.feature && !language.has(message.feature))
      return this.report(missingFeature(`${typeName}{}`, message.feature, language), at);
    for (const entry of entries) {
      const [name = "", type] = [stringIn(entry.key), this.entryType(entry)];
      const wanted = this.fieldType(message.declaration, name, typeName, entry.key?.at ?? at);
      if (!this.unifier.unify([wanted], [type]))
        this.report(`${name} must be of type ${typeText(wanted)}, and not ${this.textOf(type)}`, entry.value.at);
    }
    return message.type;
  }

  private checkMacro(node: Comprehension | Binding): void {
    const { language } = this.environment;
    const { macro, feature, at } = node;
    if (!feature || language.has(feature)) return;
    const missing = feature === "bindings" ? "cel.bind()" : `${macro}()`;
    const what = feature === "twoVariableComprehensions" ? `${missing} with two variables` : missing;
    this.report(missingFeature(what, feature, language), at, { missing, isAboutLibrary: true });
  }

  private comprehension(node: Comprehension): CelType {
    this.checkMacro(node);
    const [range, accumulator] = [this.unifier.resolve(this.check(node.range)), this.check(node.initial)];
    const [key, value] = this.keyAndValue(range, node);
    const types = node.variables.length === 1 && range.kind === "list" ? [value] : [key, value];
    const variables = node.variables.map((name, at) => [name, types[at] ?? ERROR] as const);
    return this.inScope([[ACCUMULATOR, accumulator]], () => {
      this.inScope(variables, () => {
        this.check(node.condition);
        return this.unifier.unify([accumulator], [this.check(node.step)]);
      });
      return this.unifier.resolve(this.check(node.result));
    });
  }

  private keyAndValue(range: CelType, { macro, at }: Comprehension): readonly [CelType, CelType] {
    const [first = ERROR, second = ERROR] = range.params;
    if (range.kind === "list") return [INT, first];
    if (range.kind === "map") return [first, second];
    if (range.kind === "variable" || range.kind === "dyn") {
      this.unifier.unify([DYN], [range]);
      return [DYN, DYN];
    }
    const fix = heldTypeOf(range) ? "; take its value with orValue() first" : "";
    if (range.kind !== "error") this.report(`${macro}() needs a list or a map, and not ${typeText(range)}${fix}`, at);
    return [ERROR, ERROR];
  }

  private inScope<Result>(variables: readonly (readonly [string, CelType])[], check: () => Result): Result {
    this.locals.push(...variables);
    const result = check();
    this.locals.length -= variables.length;
    return result;
  }
}
