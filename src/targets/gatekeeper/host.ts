// Describes Gatekeeper to the Rego back end: where a template's inputs are, and which types need a guard.
import type { Host, Params } from "../../compiler/rego/host";
import type { Module } from "../../compiler/rego/module";
import { requestGuard } from "../../compiler/rego/policy";
import { type Branch, name, type Statement, type Term, test } from "../../compiler/rego/syntax";
import { withVariablesNamed } from "../../compiler/rego/variables";
import type { InputName } from "../../model/ir/expr";
import type { Program } from "../../model/ir/program";
import type { CompiledPolicy } from "../../model/policy";
import { parameterGuard, parameterTerms } from "./parameters";
import { inputAt, programTests, review } from "./requests";
import { areInputsValidated, isValidated, readsOnly } from "./validated-types";

export interface HostOptions {
  readonly module: Module;
  readonly typeGuard: boolean;
  /** The vital kinds that a policy for "*" asks for. */
  readonly named: Term;
}

export function gatekeeperHost(policy: CompiledPolicy, { module, typeGuard, named }: HostOptions): Host {
  /** A guard that the server's validation makes needless is left out, or else runs only in gator and the audit. */
  function guardConditions(isNeedless: boolean): Statement[] | undefined {
    if (!isNeedless) return [];
    return typeGuard ? [test(review("is_validated"), true)] : undefined;
  }
  function guard(program: Program): Branch[] {
    const conditions = guardConditions(areInputsValidated(program));
    const ofRequest = conditions
      ? onPodAsRead(program, requestGuard(program, module)).map((branch) => ({
          ...branch,
          body: [...conditions, ...branch.body],
        }))
      : [];
    return [...ofRequest, ...parameterGuard(policy, program, module)];
  }
  const params: Params = parameterTerms(policy);
  return {
    inputs,
    objectAsSent: inputAt("review", "object"),
    params,
    kind: review("kind"),
    selects: (program) => programTests(program, named),
    guard,
    inspects: (kind) => guardConditions(policy.programs.every(({ lookups }) => isValidated(kind, lookups.get(kind)))),
  };
}

/** A template may lack its `metadata`, so the guard must check the completed Pod if the program reads that. */
function onPodAsRead(program: Program, branches: readonly Branch[]): readonly Branch[] {
  const pod = objectOf(program);
  const rename = (mentioned: string): string =>
    mentioned === "review.pod" && pod.kind === "name" ? pod.name : mentioned;
  return withVariablesNamed({ params: [], branches }, (variable) => variable, rename).branches;
}

function inputs(program: Program): Record<InputName, Term> {
  return {
    object: objectOf(program),
    oldObject: review(program.kind === "Pod" ? "old_pod" : "old_subject"),
    params: name("params"),
    operation: review("operation"),
    subResource: review("sub_resource"),
    userInfo: review("user_info"),
    workloadKind: inputAt("review", "object", "kind"),
    workloadMetadata: review("metadata"),
    replicas: review("replicas"),
  };
}

/** Only the metadata needs completing, so a policy that does not read it takes the object as it was sent. */
function objectOf({ kind, reads }: Program): Term {
  const read = reads.get("object");
  if (kind === "Pod") return review(readsOnly(read, ["spec"]) ? "pod" : "named_pod");
  const others = [...(read?.fields.keys() ?? [])].filter((key) => key !== "metadata");
  return readsOnly(read, others) ? inputAt("review", "object") : review("subject");
}
