// Compiles one policy instance to CEL that decides whether a request is in scope and computes its findings.
import { lines, mismatchesIn } from "../../compiler/cel/guard";
import { bind, fieldOr, mapped } from "../../compiler/cel/macros";
import { matches } from "../../compiler/cel/numbers";
import { programFindings, findingsForEach } from "../../compiler/cel/program";
import type { Inputs } from "../../compiler/cel/scope";
import { joined } from "../../compiler/cel/strings";
import {
  and,
  at,
  equals,
  fromJson,
  isIn,
  method,
  not,
  NULL,
  number,
  or,
  type Term,
  ternary,
  string,
  TRUE,
} from "../../compiler/cel/syntax";
import type { Variables } from "../../compiler/cel/variables";
import type { Program, Reads } from "../../model/ir/program";
import type { PolicyInstance } from "../../model/policy";
import { builtInKind, WORKLOAD_KINDS } from "../../kubernetes/kinds";
import { scopeTermsOf } from "../../model/scope-terms";
import {
  addsEphemeralContainers,
  EMPTY,
  ephemeralVariants,
  isOneOf,
  KIND,
  KIND_NAME,
  OBJECT,
  ofRequest,
  OLD_OBJECT,
  onlyRemovesFinalizers,
  OPERATION,
  podOf,
  replicasOf,
} from "./request";
import { ScopeWriter } from "./scope";

const NOTHING = string("");

/** Returns the findings as one string, with a line feed before each. */
export function findingsOf(instance: PolicyInstance, variables: Variables): Term {
  const { policy, params } = instance;
  const isOnDelete = policy.operations.includes("DELETE");
  const kind = variables.define("kind", KIND);
  // A DELETE carries only the object that is being deleted.
  const submitted = isOnDelete
    ? variables.define("submitted", ternary(equals(OBJECT, NULL), OLD_OBJECT, OBJECT))
    : OBJECT;
  const scope = new ScopeWriter(scopeTermsOf(instance) ?? {}, submitted, kind, variables);
  const [subject, oldSubject] = [
    scope.withoutExempt(submitted, "subject"),
    scope.withoutExempt(OLD_OBJECT, "oldSubject"),
  ];
  const [pod, oldPod] = [podOf(subject, kind, variables, "pod"), podOf(oldSubject, kind, variables, "oldPod")];

  const inputsFor = (program: Program, object: Term): Inputs => ({
    object,
    oldObject: program.kind === "Pod" ? oldPod : oldSubject,
    params: variables.define("parameters", fromJson({ ...policy.defaults, ...params })),
    operation: OPERATION,
    subResource: variables.define(
      "subResource",
      bind("name", ofRequest("subResource"), (name) => ternary(equals(name, NOTHING), NULL, name)),
    ),
    userInfo: variables.define("userInfo", ofRequest("userInfo")),
    workloadKind: KIND_NAME,
    workloadMetadata: variables.define("workloadMetadata", fieldOr(subject, ["metadata"], EMPTY)),
    replicas: variables.define("replicas", replicasOf(subject, kind)),
  });
  const onlyFor = (program: Program, found: Term): Term => {
    const kinds = program.kind === "Pod" ? ["Pod", ...Object.keys(WORKLOAD_KINDS)] : [program.kind];
    return policy.programs.length === 1 || found.code === NOTHING.code
      ? found
      : ternary(isOneOf(kind, kinds), found, NOTHING);
  };
  const outcome = lines(
    policy.programs.map((program) =>
      onlyFor(program, programFindings(program, variables, inputsFor(program, program.kind === "Pod" ? pod : subject))),
    ),
  );
  const malformed = variables.define(
    "malformed",
    lines(policy.programs.map((program) => onlyFor(program, guardOf(program, subject, oldSubject)))),
  );
  let found = malformed.code === NOTHING.code ? outcome : ternary(equals(malformed, NOTHING), outcome, malformed);

  const forPods = policy.programs.find((program) => program.kind === "Pod" || program.kind === "*");
  if (policy.immutable && forPods && policy.operations.includes("UPDATE")) {
    const variants = variables.define("variants", ephemeralVariants(pod, oldPod));
    const strings = findingsForEach(forPods, variables, variants, (variant) => inputsFor(forPods, variant));
    const outcomes = mapped(strings, "outcome", (one) => method(one, "split", "list<string>", string("\n")));
    const added = variables.define(
      "addedByEphemeralContainers",
      withoutPreexisting(variables.define("outcomes", outcomes)),
    );
    const updatesBarePod = and(equals(OPERATION, string("UPDATE")), equals(kind, string("Pod")));
    found = ternary(updatesBarePod, ternary(addsEphemeralContainers(pod, oldPod), added, NOTHING), found);
  }
  const removesFinalizers =
    isOnDelete || !policy.operations.includes("UPDATE")
      ? undefined
      : variables.define("onlyRemovesFinalizers", onlyRemovesFinalizers());
  const applies = and(scope.includes(), removesFinalizers ? not(removesFinalizers) : TRUE);
  return variables.define("findings", ternary(applies, found, NOTHING));
}

/** The server has validated built-in kinds and all metadata. Other fields need a guard, as a CRD may allow anything. */
function guardOf({ kind, reads }: Program, subject: Term, oldSubject: Term): Term {
  if (builtInKind(kind)) return NOTHING;
  const guard = (holder: Term, all: Reads | undefined, path: readonly Term[]): Term => {
    const fields = new Map(
      [...(all?.fields ?? [])].filter(([key]) => !["apiVersion", "kind", "metadata"].includes(key)),
    );
    return all ? mismatchesIn(holder, { ...all, fields }, path) : NOTHING;
  };
  return lines([
    guard(subject, reads.get("object"), []),
    guard(oldSubject, reads.get("oldObject"), [string("oldObject")]),
  ]);
}

/** Drops the findings that a running Pod already had, unless its added ephemeral containers cause them too. */
function withoutPreexisting(outcomes: Term): Term {
  const isAmong = (line: Term, variant: number): Term => isIn(line, at(outcomes, number(variant)));
  const kept = mapped(at(outcomes, number(0)), ["index", "line"], (line, index) => {
    const isPreexisting = and(
      isAmong(line, 1),
      or(not(isAmong(line, 2)), isAmong(line, 3)),
      not(matches(line, "^policy failed at ")),
    );
    return { test: and(equals(index, number(0), "!="), not(isPreexisting)), value: joined([string("\n"), line]) };
  });
  return method(kept, "join", "string");
}
