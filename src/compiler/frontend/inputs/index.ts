// The symbolic arguments of a policy: the object and its context.
import type ts from "typescript";
import type { JsonObject } from "../../../support/json";
import { BUILT_IN_KINDS, builtInKind } from "../../../kubernetes/kinds";
import { where } from "../../ir/comprehensions";
import { ABSENT, list, literal, UNREACHABLE } from "../../../model/ir/constants";
import type { Expr, InputName } from "../../../model/ir/expr";
import { equals, isPresent } from "../../ir/logic";
import type { Effect, Program, Reads } from "../../../model/ir/program";
import { arrayOf, INTEGER, optional, STRING, stringValues, type Type } from "../../../model/ir/types";
import { defined, named } from "../../ir/values";
import type { CustomKind } from "../../../model/policy";
import type { Casts } from "./casts";
import { checkDenyKey } from "../policy/deny-key";
import { withNullsFilled } from "../expressions/fields";
import { nameGivenTo } from "../statements/bindings";
import { allocate } from "../state/heap";
import { BuiltinUse } from "../builtins/builtin";
import type { Machine } from "../state/symbolic-machine";
import { CompileError, refuse } from "../compile-error";
import { Positions } from "./positions";
import { readsOf, untypedKeysIn } from "./reads";
import { once } from "../../../support/memo";
import { Shape, type TypeSource } from "./shape";
import type { Native, Value } from "../state/value";

/** The TypeScript types of a policy's inputs. */
export interface InputTypes {
  readonly kinds: ts.Type;
  readonly customKinds: ReadonlyMap<string, CustomKind>;
  readonly context: ts.Type;
  readonly params?: ts.Type;
}

function input(name: InputName, type: Type): Expr {
  return { kind: "input", name, type };
}

function namespace(name: string, members: Readonly<Record<string, () => Value>>): Native {
  return { kind: "native", name, member: (key) => (Object.hasOwn(members, key) ? members[key]?.() : undefined) };
}

function pluralOf(noun: string): string {
  return noun.endsWith("ss") ? `${noun}es` : noun.replace(/([^aeiou])y$/, "$1ie").replace(/s?$/, "s");
}

export class Inputs {
  readsServer = false;
  private readonly shapes = new Map<InputName, Shape>();
  private readonly clusterShapes = new Map<string, Shape>();
  private readonly positions: Positions;

  constructor(
    private readonly m: Machine,
    private readonly types: InputTypes,
    private readonly kind: string,
    private readonly defaults: JsonObject,
    private readonly casts: Casts,
  ) {
    this.positions = new Positions(m.fallbacks);
  }

  get object(): Expr {
    return this.shaped("object", (root) => this.shapeOfKind(root, this.kind));
  }

  get context(): Native {
    const declared =
      (source: TypeSource, ...path: string[]) =>
      (root: string): Shape =>
        this.newShape(root, this.typeAt(this.types.context, ...path), source);
    const request = namespace("request", {
      operation: () => input("operation", STRING),
      subResource: () => input("subResource", optional(STRING)),
      userInfo: () => this.shaped("userInfo", declared("built-in", "request", "userInfo"), true),
      oldObject: () => this.shaped("oldObject", (root) => this.shapeOfKind(root, this.kind), true),
    });
    const workload = namespace("workload", {
      kind: () => input("workloadKind", STRING),
      metadata: () => this.shaped("workloadMetadata", declared("built-in", "workload", "metadata")),
      replicas: () => this.shaped("replicas", declared("built-in", "workload", "replicas")),
    });
    const server = namespace("server", {
      minor: () => {
        this.readsServer = true;
        return { kind: "input", name: "serverMinor", type: INTEGER };
      },
    });
    const member = (name: string): Value => (name === "get" || name === "list" ? this.lookup(name) : ABSENT);
    const cluster: Native = { kind: "native", name: "cluster", isUnique: true, member };
    const deny: Native = {
      kind: "native",
      name: "deny",
      isUnique: true,
      call: (args, site) => this.deny(new BuiltinUse(this.m, ABSENT, args, site)),
    };
    return namespace("the context", {
      params: () => this.shaped("params", (root) => this.newShape(root, this.types.params, "params")),
      request: () => request,
      workload: () => workload,
      server: () => server,
      cluster: () => cluster,
      deny: () => deny,
    });
  }

  /** What the policy has read of the request and of cluster objects, once it has been compiled to these effects. */
  readsIn(effects: readonly Effect[]): Pick<Program, "reads" | "lookups"> {
    const untypedKeys = once(() => untypedKeysIn(effects));
    const all = <Key>(shapes: ReadonlyMap<Key, Shape>): Map<Key, Reads> =>
      new Map([...shapes].map(([key, shape]) => [key, readsOf(shape, untypedKeys)]));
    return { reads: all(this.shapes), lookups: all(this.clusterShapes) };
  }

  private deny(use: BuiltinUse): Value {
    const { m } = this;
    m.record({ kind: "deny", path: m.path, value: use.string(0), span: m.spanOf(use.site) });
    checkDenyKey(use);
    return ABSENT;
  }

  private shaped(name: InputName, create: (root: string) => Shape, isOptional = false): Expr {
    const shape = this.shapes.get(name) ?? create(name);
    this.shapes.set(name, shape);
    const given = input(name, isOptional ? optional(shape.type) : shape.type);
    return withNullsFilled(this.positions.addTo(given, name, literal(name)), [shape]);
  }

  private typeAt(root: ts.Type, ...path: readonly string[]): ts.Type | undefined {
    const { checker } = this.m.sources;
    return path.reduce<ts.Type | undefined>((type, key) => {
      const property = type && checker.getPropertyOfType(type, key);
      return property && checker.getTypeOfSymbol(property);
    }, root);
  }

  private newShape(root: string, type: ts.Type | undefined, source: TypeSource, kind?: string): Shape {
    const examples = source === "params" ? [this.defaults] : undefined;
    return new Shape(type ? [type] : [], {
      checker: this.m.sources.checker,
      source,
      absence: "undefined",
      examples,
      kind,
      casts: this.casts,
      location: [root],
      positions: this.positions,
      cutsRecursion: this.m.fallbacks.has("untyped recursion"),
      newOrigin: () => ({ id: ++this.m.lastOriginId }),
      path: kind ?? source,
    });
  }

  private shapeOfKind(root: string, kind: string): Shape {
    return this.newShape(
      root,
      this.typeAt(this.types.kinds, kind),
      Object.hasOwn(BUILT_IN_KINDS, kind) ? "built-in" : "custom",
      kind,
    );
  }

  private lookup(method: "get" | "list"): Native {
    const { m } = this;
    const call: Native["call"] = (args, site) => {
      const use = new BuiltinUse(m, ABSENT, args, site);
      const kind = use.expr(0);
      const kinds = stringValues(kind.type);
      if (!kinds || kinds.includes("*"))
        refuse(
          "unsupported-syntax",
          "the kind to look up must be a constant",
          'name the kind, as in "apps/Deployment"',
        );
      const tryKinds = ([first, ...others]: readonly string[]): Value => {
        if (first === undefined) return UNREACHABLE;
        const lookUp = (): Value => this.lookupResult(use, method, first);
        return others.length === 0 ? lookUp() : m.branch(equals(kind, literal(first)), lookUp, () => tryKinds(others));
      };
      return tryKinds(kinds);
    };
    return { kind: "native", name: `cluster.${method}`, call };
  }

  private lookupResult(use: BuiltinUse, method: "get" | "list", kind: string): Value {
    const { m } = this;
    const shape = this.clusterShapes.get(kind) ?? this.shapeOfKind(kind, kind);
    this.clusterShapes.set(kind, shape);
    const inspect = { kind: "inspect", objectKind: kind, span: m.spanOf(use.site) } as const;
    const kindName = kind.slice(kind.indexOf("/") + 1);
    const noun = kindName.replace(/^[A-Z]+?(?=[A-Z]?[a-z]|$)/, (first) => first.toLowerCase());
    const custom = this.types.customKinds.get(kind);
    // The engines know only the scope of built-in kinds, so drop the namespace for a cluster-scoped custom kind.
    const namespaceAt = (position: number): Expr => (custom?.namespaced === false ? ABSENT : use.expr(position));
    if (method === "list") {
      const objects = named(nameGivenTo(use.site) ?? pluralOf(noun), {
        kind: "call",
        primitive: "clusterList",
        args: [literal(kind), namespaceAt(1)],
        type: arrayOf(shape.type),
      });
      m.record({ ...inspect, path: m.path, value: objects });
      return allocate(this.positions.addToObjects(objects, kind));
    }
    if (!use.has(2) && (builtInKind(kind) ?? custom)?.namespaced) {
      const message = `${kindName} is a namespaced kind, but no namespace is given`;
      m.report(new CompileError("missing-namespace", message), use.site);
    }
    const object = named(nameGivenTo(use.site) ?? noun, {
      kind: "call",
      primitive: "clusterGet",
      args: [literal(kind), namespaceAt(2), use.expr(1)],
      type: optional(shape.type),
    });
    m.record({ ...inspect, path: [...m.path, where(isPresent(object))], value: list([defined(object)]) });
    return this.positions.addToObject(object, kind);
  }
}
