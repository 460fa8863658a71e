// Lowers a policy's own logic to rules. The target adds the frame: the rules that select requests and report findings.
import { groupAndKind } from "../../kubernetes/kinds";
import { list, literal } from "../../model/ir/constants";
import { orderOf } from "../ir/effect-order";
import { failureMessage } from "../ir/effects";
import { type Expr, itemsOf, operand } from "../../model/ir/expr";
import { guardsOf } from "../../model/ir/guards";
import type { Program } from "../../model/ir/program";
import type { CompiledPolicy } from "../../model/policy";
import { spanLocation } from "../../model/span";
import { withSharedValuesBound } from "./bind-shared";
import { Body, type ProgramContext } from "./body";
import { enterPath } from "./conditions";
import { withLoopsFused } from "./fusion";
import { guardBranches, GuardWriter } from "./guard";
import { guardSchema } from "./guard-schema";
import { noRules } from "./helpers";
import type { Host } from "./host";
import { denialsByKind, type KindRules, mergedRules, rulesOfKinds } from "./kinds";
import { Module, namesInRules } from "./module";
import { withKindsMerged } from "./passes/merge-kinds";
import { Uses } from "./sharing";
import { array, type Branch, call, fromJson, iterate, name, type RegoRule, rule, type Term } from "./syntax";
import { value } from "./values";

export interface PolicyOptions {
  /** The module that receives the helper rules. Policies that are lowered into one module share equal helpers. */
  readonly module: Module;
  /** The module that receives the SDK's functions. */
  readonly sdk: Module;
  readonly host: Host;
  readonly names?: SetNames;
}

type SetNames = Readonly<Record<keyof PolicyRules, string>>;

const DEFAULT_NAMES: SetNames = { denials: "denials", stops: "stops", malformed: "malformed" };

/** The rules of three sets. A list is empty if its set always would be. `Module.rulesFor` gives their helpers. */
export interface PolicyRules {
  /** The messages of `deny`. */
  readonly denials: readonly RegoRule[];
  /** Failures and malformed lookups, as [order, message]. The least of them replaces the denials. */
  readonly stops: readonly RegoRule[];
  /** The messages about inputs of the wrong type, which replace all others. */
  readonly malformed: readonly RegoRule[];
}

/** The rules hold only for a request that `Host.selects` accepts for one of the policy's programs. */
export function lowerPolicy(policy: CompiledPolicy, options: PolicyOptions): PolicyRules {
  const { module, host, names = DEFAULT_NAMES } = options;
  const ofKinds = lowerPrograms(policy, options);
  return {
    denials: denialsByKind(names.denials, ofKinds("denials"), module, host),
    stops: mergedRules(ofKinds("stops"), host),
    malformed: mergedRules(ofKinds("malformed"), host),
  };
}

/** Like `lowerPolicy`, for a policy that has a package to itself. Returns all its rules, with its kinds merged. */
export function lowerPackage(policy: CompiledPolicy, { sdk, host }: Pick<PolicyOptions, "sdk" | "host">): RegoRule[] {
  const module = new Module();
  const ofKinds = lowerPrograms(policy, { module, sdk, host });
  const groups = rulesOfKinds(ofKinds("denials"));
  const parts = groups ? (["stops", "malformed"] as const) : (["denials", "stops", "malformed"] as const);
  const sets = parts.flatMap((part) => mergedRules(ofKinds(part), host));
  const helpers = module.rulesFor(namesInRules([...(groups ?? []).flatMap(({ rules }) => rules), ...sets]));
  return groups ? withKindsMerged(groups, [...sets, ...helpers], host.kind) : [...sets, ...helpers];
}

/** Returns a function that gives each program's rules for one of the sets. */
function lowerPrograms({ programs }: CompiledPolicy, options: PolicyOptions): (part: keyof PolicyRules) => KindRules[] {
  const { host, names = DEFAULT_NAMES } = options;
  const written = programs.map((program, position) => {
    const writer = new ProgramWriter(withSharedValuesBound(withLoopsFused(program)), position, options);
    const [denials, stops, guard] = [writer.denials(names.denials), writer.stops(names.stops), host.guard(program)];
    return { program, denials, stops, malformed: guard.length === 0 ? [] : [rule("set", names.malformed, guard)] };
  });
  return (part) => written.map((one) => ({ program: one.program, rules: one[part] }));
}

/** The type guard of a program's objects, for a host whose package `review` holds them. */
export function requestGuard(program: Program, module: Module): Branch[] {
  const writer = new GuardWriter(module);
  const ofSubject = (types: string): Branch => writer.branchForPaths(name("review.subject"), name(`review.${types}`));
  return [
    ...(program.kind === "Pod" ? [ofSubject("pod_types")] : []),
    ...(program.reads.has("replicas") ? [ofSubject("replica_types")] : []),
    ...guardsOf(program).flatMap((guard) => guardBranches(module, guard)),
  ];
}

class ProgramWriter {
  private readonly context: ProgramContext;

  constructor(
    private readonly program: Program,
    private readonly position: number,
    private readonly options: PolicyOptions,
  ) {
    const { module, sdk, host } = options;
    const uses = new Uses(program);
    const objectAsSent = program.kind === "Pod" ? undefined : host.objectAsSent;
    const inputs = host.inputs(program);
    const functions = { value: new WeakMap<Expr, string>(), predicate: new WeakMap<Expr, string>() };
    this.context = { module, sdk, inputs, objectAsSent, params: host.params, uses, rules: noRules(), functions };
  }

  denials(setName: string): RegoRule[] {
    return this.program.effects.flatMap((effect) => {
      if (effect.kind !== "deny") return [];
      const body = new Body(this.context);
      const message = value(body, operand(enterPath(body, { clauses: effect.path, exprs: [effect.value] }), 0));
      return [rule("set", setName, [this.finishWith(body, "message", message)], spanLocation(effect.span))];
    });
  }

  /** A stop is a failure or a malformed lookup, as [order, message]. The first in execution order is reported. */
  stops(setName: string): RegoRule[] {
    const stops = this.program.effects.filter(({ kind }) => kind !== "deny");
    return stops.flatMap((effect) => {
      const conditions = effect.kind === "inspect" ? this.options.host.inspects(effect.objectKind) : [];
      const schema = effect.kind === "inspect" ? this.schemaOf(effect.objectKind) : undefined;
      if (conditions === undefined || (effect.kind === "inspect" && !schema)) return [];
      const body = new Body(this.context);
      for (const condition of conditions) body.add(condition);
      const order = list([literal(this.position), ...orderOf(effect, stops)]);
      const [at = order, found = effect.value] = enterPath(body, {
        clauses: effect.path,
        exprs: [order, effect.value],
      });
      const location = spanLocation(effect.span);
      const message = schema ? inspection(body, found, schema) : value(body, failureMessage(found));
      const branch = this.finishWith(body, "stop", array([value(body, at), message]));
      return rule("set", setName, [branch], schema && location);
    });
  }

  /** The schema for cluster objects of a kind, unless the program reads nothing that could have the wrong type. */
  private schemaOf(kind: string): Term | undefined {
    const reads = this.program.lookups.get(kind);
    const schema = reads && guardSchema([reads]);
    if (!schema) return undefined;
    const branches = [{ value: fromJson(schema), body: [] }];
    const wanted = `${groupAndKind(kind).kind}Schema`;
    return name(this.options.module.define(wanted, { form: "value", params: [], branches }));
  }

  /** Finishes a branch, first assigning its value to a variable so that the rule's head stays short. */
  private finishWith(body: Body, wanted: string, term: Term): Branch {
    return body.finish(term.kind === "name" ? term : body.assigned(wanted, term));
  }
}

/** Iterates over the type errors in the objects that a cluster lookup returned, and returns the message for one. */
function inspection(body: Body, objects: Expr, schema: Term): Term {
  const [known, mismatch] = [body.reserve("known"), body.reserve("mismatch")];
  const [single] = itemsOf(objects) ?? [];
  if (!single) body.add(iterate(known, value(body, objects)));
  const object = single ? value(body, single) : name(known);
  body.add(iterate(mismatch, call("guard.mismatches", object, array([]), schema)));
  return call("guard.in_cluster", name(mismatch), object);
}
