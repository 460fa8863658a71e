// Lowers one policy to the rules of a Rego package.
import { groupAndKind } from "../../kubernetes/kinds";
import { list, literal } from "../../model/ir/constants";
import { orderOf } from "../ir/effect-order";
import { type Expr, type InputName, itemsOf, operand } from "../../model/ir/expr";
import { guardsOf } from "../../model/ir/guards";
import type { Program } from "../../model/ir/program";
import { exprsOf } from "../../model/ir/traverse";
import type { CompiledPolicy } from "../../model/policy";
import { spanLocation } from "../../model/span";
import { Body, type ProgramContext } from "./body";
import { enterPath } from "./conditions";
import { entryRules, ENTRY_VARIABLES, IS_UNCHECKED, review } from "./entry-rules";
import { withLoopsFused } from "./fusion";
import { guardBranches, GuardWriter } from "./guard";
import { noRules } from "./helpers";
import type { Host } from "./host";
import { denialsByKind, type KindRules, mergedRules } from "./kinds";
import { Module, namesInRules } from "./module";
import { Uses } from "./sharing";
import { array, type Branch, call, iterate, name, type RegoRule, rule, scalar, type Term } from "./syntax";
import { value } from "./values";

export interface PolicyOptions {
  /** The module that receives the SDK's functions. */
  readonly sdk: Module;
  readonly host: Host;
}

function inputsFor({ kind }: Program, host: Host): Record<InputName, Term> {
  return {
    object: host.object ?? review(kind === "Pod" ? "pod" : "subject"),
    oldObject: review(kind === "Pod" ? "old_pod" : "old_subject"),
    params: name("params"),
    operation: review("operation"),
    subResource: review("sub_resource"),
    userInfo: review("user_info"),
    workloadKind: review("kind_name"),
    workloadMetadata: review("metadata"),
    replicas: review("replicas"),
  };
}

/** Returns the policy's rules, of which `findings` is the set of its messages for the request. */
export function policyRules(policy: CompiledPolicy, options: PolicyOptions): RegoRule[] {
  const module = new Module();
  for (const local of ENTRY_VARIABLES) module.localName(local, () => false);
  const written = policy.programs.map((program, position) => {
    const writer = new ProgramWriter(withLoopsFused(program), position, module, options);
    return { program, denials: writer.denials(), stops: writer.stops(), malformed: writer.malformed() };
  });
  const ofKinds = (part: "denials" | "stops" | "malformed"): KindRules[] =>
    written.map((one) => ({ program: one.program, rules: one[part] }));
  const { rules: denials, of: denialsOf } = denialsByKind(ofKinds("denials"), module);
  const [stops, malformed] = [mergedRules(ofKinds("stops")), mergedRules(ofKinds("malformed"))];
  const own = [...denials, ...stops, ...malformed];
  const helpers = module.rulesFor(namesInRules(own));
  const parts = {
    hasDenials: denials.length > 0,
    denialsOf,
    hasStops: stops.length > 0,
    canFail: policy.programs.some(({ effects }) => effects.some(({ kind }) => kind === "fail")),
    hasGuard: malformed.length > 0,
  };
  return [
    ...(namesInRules([...own, ...helpers]).includes("params")
      ? [rule("value", "params", options.host.params.all)]
      : []),
    ...denials,
    ...helpers,
    ...stops,
    ...malformed.map((part, at) =>
      at === 0 ? { ...part, comment: "The fields that the policy reads, and the types that they must have." } : part,
    ),
    ...entryRules(policy, parts, options.host),
  ];
}

class ProgramWriter {
  private readonly context: ProgramContext;

  constructor(
    private readonly program: Program,
    private readonly position: number,
    private readonly module: Module,
    private readonly options: PolicyOptions,
  ) {
    const { sdk, host } = options;
    const uses = new Uses(exprsOf(program));
    const objectAsSent = program.kind === "Pod" ? undefined : host.objectAsSent;
    const inputs = inputsFor(program, host);
    this.context = { module, sdk, inputs, objectAsSent, params: host.params, uses, rules: noRules() };
  }

  denials(): RegoRule[] {
    return this.program.effects.flatMap((effect) => {
      if (effect.kind !== "deny") return [];
      const body = new Body(this.context);
      const message = value(body, operand(enterPath(body, { clauses: effect.path, exprs: [effect.value] }), 0));
      return [rule("set", "denials", [this.finishWith(body, "message", message)], spanLocation(effect.span))];
    });
  }

  /** A stop is a failure or a malformed lookup, as [order, message]. The first in execution order is reported. */
  stops(): RegoRule[] {
    const stops = this.program.effects.filter(({ kind }) => kind !== "deny");
    return stops.map((effect) => {
      const body = new Body(this.context);
      if (effect.kind === "inspect" && this.options.host.guarantee) body.add(IS_UNCHECKED);
      const order = list([literal(this.position), ...orderOf(effect, stops)]);
      const [at = order, found] = enterPath(body, {
        clauses: effect.path,
        exprs: effect.kind === "inspect" ? [order, effect.value] : [order],
      });
      const message =
        effect.kind === "inspect" && found
          ? this.inspection(body, effect.objectKind, found)
          : scalar(`policy failed at ${spanLocation(effect.span)}`);
      const branch = this.finishWith(body, "stop", array([value(body, at), message]));
      return rule("set", "stops", [branch], spanLocation(effect.span));
    });
  }

  private inspection(body: Body, kind: string, objects: Expr): Term {
    const [known, mismatch] = [body.reserve("known"), body.reserve("mismatch")];
    const [single] = itemsOf(objects) ?? [];
    const reads = this.program.lookups.get(kind);
    const branches = reads ? new GuardWriter(this.module).branchesFor(name(known), reads) : [];
    const lists = branches.map(({ value: item = name(mismatch), body: statements }): Term => ({
      kind: "comprehension",
      item,
      body: statements,
    }));
    const mismatchesIn = this.module.define(`${groupAndKind(kind).kind}Mismatches`, {
      form: "value",
      params: [known],
      branches: [{ value: array(lists), body: [] }],
    });
    const mismatches = body.reserve("mismatches");
    if (!single) body.add(iterate(known, value(body, objects)));
    const object = single ? value(body, single) : name(known);
    body.add(iterate(mismatches, call(mismatchesIn, object)));
    body.add(iterate(mismatch, name(mismatches)));
    return call("guard.in_cluster", name(mismatch), object);
  }

  malformed(): RegoRule[] {
    const { program, module } = this;
    const writer = new GuardWriter(module);
    const ofSubject = (types: string): Branch =>
      writer.check("guard.fields", { loops: [], holder: review("subject"), place: [] }, review(types));
    const params = this.options.host.params.needGuard ? program.reads.get("params") : undefined;
    const branches = [
      ...(program.kind === "Pod" ? [ofSubject("pod_types")] : []),
      ...(program.reads.has("replicas") ? [ofSubject("replica_types")] : []),
      ...guardsOf(program).flatMap((guard) => guardBranches(module, guard)),
      ...(params ? writer.branchesFor(name("params"), params, [scalar("parameters")]) : []),
    ];
    return branches.length === 0 ? [] : [rule("set", "malformed", branches)];
  }

  /** Finishes a branch, first assigning its value to a variable so that the rule's head stays short. */
  private finishWith(body: Body, wanted: string, term: Term): Branch {
    return body.finish(term.kind === "name" ? term : body.assigned(wanted, term));
  }
}
