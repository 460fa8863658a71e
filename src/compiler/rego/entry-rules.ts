// The rules that wrap a policy's own: they select requests, and replace denials with type errors or failures.
import type { Operation } from "../../sdk";
import type { Program } from "../../model/ir/program";
import type { CompiledPolicy } from "../../model/policy";
import type { InputName } from "../../model/ir/expr";
import { GuardWriter } from "./guard";
import type { Params as ParamTerms } from "./host";
import { Module, namesInRules } from "./module";
import { lowerPolicy, requestGuard } from "./policy";
import {
  type Branch,
  call,
  index,
  infix,
  isOneOf,
  name,
  type RegoRule,
  rule,
  scalar,
  set,
  type Statement,
  type Term,
  test,
} from "./syntax";

export interface Host {
  readonly params: Params;
  readonly request: Term;
  /** The request's object, if the policy can read it directly instead of through the `review` package. */
  readonly object?: Term;
  /** A direct reference to the object, valid for every field except `metadata`. It is not used for Pods. */
  readonly objectAsSent?: Term;
  /** Undefined if the host never guarantees the types that the policy reads. */
  readonly guarantee?: Guarantee;
}

export interface Params extends ParamTerms {
  /** The definition of the rule `params`. */
  readonly all: readonly Branch[];
  /** True if the host does not check that the required parameters are present. */
  readonly needGuard: boolean;
  /** A term for one parameter that is cheaper than the rule `params`, if there is one. */
  readonly one: (key: string) => Term | undefined;
  /** A term to iterate over a list parameter. The term may be undefined if the list is empty. */
  readonly itemsOf: (key: string) => Term | undefined;
}

export interface Guarantee {
  /** Statements that succeed for an input whose types are guaranteed. */
  readonly holds: readonly Statement[];
  /** Statements that imply `holds`, and also require one of these operations and the program's own kind. */
  readonly holdsFor: (program: Program, operations: readonly Operation[]) => readonly Statement[];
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
export function policyRules(policy: CompiledPolicy, { sdk, host }: { sdk: Module; host: Host }): RegoRule[] {
  const module = new Module();
  for (const local of ENTRY_VARIABLES) module.localName(local, () => false);
  const { denials, stops, malformed } = lowerPolicy(policy, {
    module,
    sdk,
    host: {
      ...host,
      inputs: (program) => inputsFor(program, host),
      kind: review("kind"),
      selects: (program) => [matches(program)],
      inspects: () => (host.guarantee ? [IS_UNCHECKED] : []),
      guard(program): Branch[] {
        const params = host.params.needGuard ? program.reads.get("params") : undefined;
        const ofParams = params && new GuardWriter(module).branchesFor(name("params"), params, [scalar("parameters")]);
        return [...requestGuard(program, module), ...(ofParams ?? [])];
      },
    },
  });
  const helpers = module.rulesFor(namesInRules([...denials, ...stops, ...malformed]));
  const own = [...denials, ...helpers, ...stops, ...malformed];
  const parts = {
    hasDenials: denials.length > 0,
    denialsOf: () => (denials.length > 0 ? name("denials") : set([])),
    hasStops: stops.length > 0,
    canFail: policy.programs.some(({ effects }) => effects.some(({ kind }) => kind === "fail")),
    hasGuard: malformed.length > 0,
  };
  return [
    ...(namesInRules(own).includes("params") ? [rule("value", "params", host.params.all)] : []),
    ...own,
    ...entryRules(policy, parts, host),
  ];
}

/** Says which of the policy's own rules were generated. */
export interface PolicyParts {
  readonly hasDenials: boolean;
  /** The denials of a request that is known to be of the program's kind. */
  readonly denialsOf: (program: Program) => Term;
  readonly hasStops: boolean;
  readonly canFail: boolean;
  readonly hasGuard: boolean;
}

/** The variants of a Pod update that are compared to find what its added ephemeral containers cause. */
const VARIANTS = ["before", "alone", "bare"];
const OF_TEMPLATE = "of_template";

const FAST_PATHS = "The first branches are fast paths for the API server's most common requests.";
const PRECEDENCE = "If a field has the wrong type or the policy fails, that is reported instead of the denials.";

export const ENTRY_VARIABLES: readonly string[] = [...VARIANTS, OF_TEMPLATE];
export const IS_UNCHECKED: Statement = test(name("is_well_typed"), true);

export const review = (ruleName: string): Term => name(`review.${ruleName}`);

const ifAny = (ruleName: string): Statement => test(infix(call("count", name(ruleName)), ">", scalar(0)));

export function matches({ kind }: Program): Statement {
  if (kind === "Pod" || kind === "*") return test(review(kind === "Pod" ? "pod_path" : "submitted"));
  return test(infix(review("kind"), "==", scalar(kind)));
}

export function entryRules(policy: CompiledPolicy, parts: PolicyParts, host: Host): RegoRule[] {
  const denials = parts.hasDenials ? name("denials") : set([]);
  const orStop: Branch[] = [
    ...(parts.hasStops ? [{ value: set([index(call("min", name("stops")), scalar(1))]), body: [ifAny("stops")] }] : []),
    { value: denials, body: [] },
  ];
  const { guarantee } = host;
  const readsPodInPlace = host.object !== undefined && policy.programs.some(({ kind }) => kind === "Pod");
  const needsResult = parts.canFail && (readsPodInPlace || guarantee !== undefined);
  const result = needsResult ? name("denials_or_stop") : denials;

  const shortcuts = policy.programs.flatMap((program) =>
    shortcutsFor(program, policy, needsResult ? result : parts.denialsOf(program), host),
  );

  const malformed = { value: name("malformed"), body: [...(guarantee ? [IS_UNCHECKED] : []), ifAny("malformed")] };
  const checked = readsPodInPlace ? forPodOrTemplate(result) : needsResult ? [{ value: result, body: [] }] : orStop;
  return [
    ...(guarantee
      ? [rule("predicate", "is_well_typed", [{ body: guarantee.holds }], "The API server has checked the types.")]
      : []),
    applies(policy, host),
    rule("value", "findings", [...shortcuts, ...findings(policy)], shortcuts.length > 0 ? FAST_PATHS : undefined),
    rule("value", "outcome", [...(parts.hasGuard ? [malformed] : []), ...checked], PRECEDENCE),
    ...(needsResult ? [rule("value", "denials_or_stop", orStop)] : []),
  ];
}

const MAX_KINDS_TO_SPLIT = 2;

function shortcutsFor(program: Program, policy: CompiledPolicy, result: Term, { guarantee, request }: Host): Branch[] {
  const lacks = (...path: readonly string[]): Statement => test(path.map(scalar).reduce(index, request), true);
  const { immutable } = policy;
  const checked = policy.operations.filter((one) => one === "CREATE" || (one === "UPDATE" && !immutable));
  const skipsUpdates = immutable && program.kind === "Pod" && policy.operations.includes("UPDATE");
  if (!guarantee) return [];
  const branchFor = (operations: readonly Operation[]): Branch => ({
    value: result,
    body: [
      ...guarantee.holdsFor(program, operations),
      ...(operations.includes("UPDATE") ? [lacks("oldObject", "metadata", "finalizers")] : []),
    ],
  });
  // OPA indexes a branch for one operation better than one for two, but many kinds would need too many branches.
  const isSplit = policy.programs.length <= MAX_KINDS_TO_SPLIT || checked.length < 2;
  const isPlainUpdate = [...guarantee.holdsFor(program, ["UPDATE"]), lacks("object", "spec", "ephemeralContainers")];
  return [
    ...(isSplit ? checked.map((operation) => branchFor([operation])) : [branchFor(checked)]),
    ...(skipsUpdates ? [{ value: set([]), body: isPlainUpdate }] : []),
  ];
}

function forPodOrTemplate(result: Term): Branch[] {
  return [
    { value: result, body: [test(infix(review("kind"), "==", scalar("Pod")))] },
    {
      value: name(OF_TEMPLATE),
      body: [{ kind: "assign", name: OF_TEMPLATE, term: result, withInput: review("input_of_pod") }],
    },
  ];
}

function applies({ programs, operations }: CompiledPolicy, { request }: Host): RegoRule {
  // A request that names no operation is a CREATE.
  const operation = operations.includes("CREATE") ? review("operation") : index(request, scalar("operation"));
  const isOperation = isOneOf(operation, operations);
  const allowsFinalizerRemoval = operations.includes("DELETE") ? [] : [test(review("only_removes_finalizers"), true)];
  // The test that fails more often goes first.
  const bodyFor = (program: Program): Statement[] =>
    operations.includes("CREATE") ? [matches(program), isOperation] : [isOperation, matches(program)];
  return rule(
    "predicate",
    "applies",
    programs.map((program) => ({ body: [...bodyFor(program), ...allowsFinalizerRemoval] })),
  );
}

function findings({ immutable }: CompiledPolicy): Branch[] {
  const [isApplicable, outcome] = [test(name("applies")), name("outcome")];
  const none = { value: set([]), body: [] };
  if (!immutable) return [{ value: outcome, body: [isApplicable] }, none];
  const variants = VARIANTS.map((variant): Statement => ({
    kind: "assign",
    name: variant,
    term: outcome,
    withInput: review(`input_${variant}`),
  }));
  return [
    { value: outcome, body: [isApplicable, test(review("updates_bare_pod"), true)] },
    {
      value: infix(outcome, "-", call("review.preexisting", ...VARIANTS.map(name))),
      body: [isApplicable, test(review("adds_ephemeral_containers")), ...variants],
    },
    none,
  ];
}
