// One policy as the rules of a Rego package.
import { groupAndKind } from "../../kubernetes/kinds";
import { list, literal } from "../ir/constants";
import { orderOf } from "../ir/effect-order";
import { type Expr, type InputName, itemsOf, operand } from "../ir/expr";
import { guardsOf } from "../ir/guards";
import type { Program } from "../ir/program";
import { clauseExpr } from "../ir/traverse";
import type { CompiledPolicy } from "../policy";
import { placeOf } from "../span";
import { Body, type Setting } from "./body";
import { enterPath } from "./conditions";
import { guardBranches, GuardWriter } from "./guard";
import { noRules } from "./helpers";
import { Module, namesInRules } from "./module";
import { Uses } from "./sharing";
import {
  array,
  type Branch,
  call,
  fromJson,
  index,
  infix,
  iterate,
  name,
  type Rule,
  scalar,
  set,
  type Statement,
  type Term,
  test,
} from "./syntax";
import { value } from "./values";

export interface PolicyOptions {
  /** The SDK's functions are added to this. */
  readonly sdk: Module;
  /** An object of the parameters that replace their defaults. */
  readonly overrides: Term;
  /** Nothing has made sure that the required parameters are there. */
  readonly guardsParams: boolean;
}

const review = (rule: string): Term => name(`review.${rule}`);
const rule = (form: Rule["form"], ruleName: string, branches: readonly Branch[], comment?: string): Rule => ({
  form,
  name: ruleName,
  params: [],
  branches,
  comment,
});
const isNotEmpty = (ruleName: string): Statement => test(infix(call("count", name(ruleName)), ">", scalar(0)));

function inputsFor({ kind }: Program): Record<InputName, Term> {
  return {
    object: review(kind === "Pod" ? "pod" : "subject"),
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

function matches({ kind }: Program): Statement {
  if (kind === "Pod" || kind === "*") return test(review(kind === "Pod" ? "pod_path" : "subject"));
  return test(infix(review("kind"), "==", scalar(kind)));
}

/** The policy's rules. Its `findings` is the set of its messages for the request. */
export function policyRules(policy: CompiledPolicy, options: PolicyOptions): Rule[] {
  const module = new Module();
  for (const local of VARIANTS) module.localName(local, () => false);
  const parts = policy.programs
    .map((program, position) => {
      const writer = new ProgramWriter(program, position, module, options);
      const onlyForKind = (part: Rule): Rule =>
        policy.programs.length === 1
          ? part
          : {
              ...part,
              branches: part.branches.map((branch) => ({ ...branch, body: [matches(program), ...branch.body] })),
            };
      return [...writer.denials(), ...writer.stops(), ...writer.malformed()].map(onlyForKind);
    })
    .flat();
  const named = (ruleName: string): Rule[] => parts.filter((part) => part.name === ruleName);
  const [denials, stops, malformed] = [named("denials"), named("stops"), named("malformed")];

  const helpers = module.rulesFor(namesInRules(parts));
  const params = rule("value", "params", [
    { value: call("js.merge", fromJson(policy.defaults), options.overrides), body: [] },
  ]);
  const outcome: Branch[] = [
    ...(malformed.length > 0 ? [{ value: name("malformed"), body: [isNotEmpty("malformed")] }] : []),
    ...(stops.length > 0
      ? [{ value: set([index(call("min", name("stops")), scalar(1))]), body: [isNotEmpty("stops")] }]
      : []),
    { value: denials.length > 0 ? name("denials") : set([]), body: [] },
  ];
  return [
    ...(namesInRules([...parts, ...helpers]).includes("params") ? [params] : []),
    ...denials,
    ...helpers,
    ...stops,
    ...malformed.map((part, at) =>
      at === 0 ? { ...part, comment: "The fields that the policy reads, and the types that they must have." } : part,
    ),
    ...frame(policy),
    rule(
      "value",
      "outcome",
      outcome,
      "A wrong type takes the place of the policy's findings, and so does the first failure.",
    ),
  ];
}

/** The forms of an update that tell what its ephemeral containers add. */
const VARIANTS = ["before", "alone", "bare"];

/** The rules that say which requests are judged. */
function frame({ programs, operations, immutable }: CompiledPolicy): Rule[] {
  const [only, other] = operations.map(scalar);
  const requests = [
    test(
      only && !other
        ? infix(review("operation"), "==", only)
        : infix(review("operation"), "in", set(operations.map(scalar))),
    ),
    ...(operations.includes("DELETE") ? [] : [test(review("only_removes_finalizers"), true)]),
  ];
  const applies = test(name("applies"));
  const findings: Branch[] = immutable
    ? [
        { value: name("outcome"), body: [applies, test(review("updates_bare_pod"), true)] },
        {
          value: infix(name("outcome"), "-", call("review.excused", ...VARIANTS.map(name))),
          body: [
            applies,
            test(review("adds_ephemeral_containers")),
            ...VARIANTS.map((variant): Statement => ({
              kind: "assign",
              name: variant,
              term: name("outcome"),
              withInput: review(`input_${variant}`),
            })),
          ],
        },
      ]
    : [{ value: name("outcome"), body: [applies] }];
  return [
    rule(
      "predicate",
      "applies",
      programs.map((program) => ({ body: [matches(program), ...requests] })),
    ),
    rule("value", "findings", [...findings, { value: set([]), body: [] }]),
  ];
}

class ProgramWriter {
  private readonly setting: Setting;

  constructor(
    private readonly program: Program,
    private readonly position: number,
    private readonly module: Module,
    private readonly options: PolicyOptions,
  ) {
    const roots = program.effects.flatMap((effect) => [
      ...effect.path.map(clauseExpr),
      ...(effect.kind === "fail" ? [] : [effect.value]),
    ]);
    this.setting = { module, sdk: options.sdk, inputs: inputsFor(program), uses: new Uses(roots), rules: noRules() };
  }

  denials(): Rule[] {
    return this.program.effects.flatMap((effect) => {
      if (effect.kind !== "deny") return [];
      const body = new Body(this.setting);
      const message = value(body, operand(enterPath(body, { clauses: effect.path, exprs: [effect.value] }), 0));
      return [rule("set", "denials", [this.giving(body, "message", message)], placeOf(effect.span))];
    });
  }

  /** Each stop is [order, message], so that the least of them is the one that JavaScript would meet first. */
  stops(): Rule[] {
    const stops = this.program.effects.filter(({ kind }) => kind !== "deny");
    return stops.map((effect) => {
      const body = new Body(this.setting);
      const order = list([literal(this.position), ...orderOf(effect, stops)]);
      const [at = order, found] = enterPath(body, {
        clauses: effect.path,
        exprs: effect.kind === "inspect" ? [order, effect.value] : [order],
      });
      const message =
        effect.kind === "inspect" && found
          ? this.inspection(body, effect.objectKind, found)
          : scalar(`policy failed at ${placeOf(effect.span)}`);
      return rule("set", "stops", [this.giving(body, "stop", array([value(body, at), message]))], placeOf(effect.span));
    });
  }

  private inspection(body: Body, kind: string, objects: Expr): Term {
    const [known, problem] = [body.reserve("known"), body.reserve("problem")];
    const [single] = itemsOf(objects) ?? [];
    const reads = this.program.lookups.get(kind);
    const branches = reads ? new GuardWriter(this.module).branchesFor(name(known), reads) : [];
    const lists = branches.map(({ value: item = name(problem), body: statements }): Term => ({
      kind: "comprehension",
      item,
      body: statements,
    }));
    const problemsIn = this.module.define(`${groupAndKind(kind).kind}Problems`, {
      form: "value",
      params: [known],
      branches: [{ value: array(lists), body: [] }],
    });
    const problems = body.reserve("problems");
    if (!single) body.add(iterate(known, value(body, objects)));
    const object = single ? value(body, single) : name(known);
    body.add(iterate(problems, call(problemsIn, object)));
    body.add(iterate(problem, name(problems)));
    return call("guard.in_cluster", name(problem), object);
  }

  malformed(): Rule[] {
    const { program, module } = this;
    const writer = new GuardWriter(module);
    const ofSubject = (types: string): Branch =>
      writer.check("guard.fields", { loops: [], holder: review("subject"), place: [] }, review(types));
    const params = this.options.guardsParams ? program.reads.get("params") : undefined;
    const branches = [
      ...(program.kind === "Pod" ? [ofSubject("pod_types")] : []),
      ...(program.reads.has("replicas") ? [ofSubject("replica_types")] : []),
      ...guardsOf(program).flatMap((guard) => guardBranches(module, guard)),
      ...(params ? writer.branchesFor(name("params"), params, [scalar("parameters")]) : []),
    ];
    return branches.length === 0 ? [] : [rule("set", "malformed", branches)];
  }

  /** A branch whose head has a short term, or else a variable for it. */
  private giving(body: Body, wanted: string, term: Term): Branch {
    return body.finish(term.kind === "name" ? term : body.assigned(wanted, term));
  }
}
