// The request as a policy sees it in Gatekeeper's CEL engine. review.rego does the same in Rego. Unlike the API server,
// gator passes manifests as they are written, so any field may be missing or null.
import { mergedMaps } from "../../../compiler/cel/collections";
import { exists, fieldOr, mapped } from "../../../compiler/cel/macros";
import { find } from "../../../compiler/cel/numbers";
import type { Inputs } from "../../../compiler/cel/scope";
import {
  and,
  at,
  atom,
  binary,
  equals,
  fromJson,
  list,
  map,
  method,
  not,
  NULL,
  number,
  or,
  string,
  type Term,
  ternary,
  tryAt,
  valueOr,
} from "../../../compiler/cel/syntax";
import { hasType } from "../../../compiler/cel/type-tests";
import type { Variables } from "../../../compiler/cel/variables";
import { replicaPathsOf } from "../../../kubernetes/pods";
import { objectAt } from "../../../kubernetes/review";
import type { Program } from "../../../model/ir/program";
import type { CompiledPolicy } from "../../../model/policy";
import { mutableMetadataReads } from "../../../model/workload-update";
import { valueAt } from "../../../support/json";
import { mayRead } from "../../vap/member";
import { EMPTY, isOneOf, OBJECT, ofRequest, OLD_OBJECT, OPERATION, POD_KINDS, submittedOn } from "../../vap/request";

/** The variables that Gatekeeper declares. */
export const GATEKEEPER_VARIABLES: readonly string[] = ["anyObject", "params"];

export const PARAMETERS: Term = atom("variables.params", "dyn");

const fieldAt = (holder: Term, ...path: readonly string[]): Term => tryAt(holder, ...path.map(string));
const differ = (left: Term, right: Term): Term => equals(left, right, "!=");

export class RequestWriter {
  /** As a policy's `match` spells it. It comes from the object, because a request for gator need not name it. */
  readonly kind: Term;
  private readonly submitted: Term;

  constructor(
    private readonly policy: CompiledPolicy,
    private readonly variables: Variables,
  ) {
    this.submitted = variables.define("submitted", submittedOn(policy.operations));
    const group = find(valueOr(this.submitted, [string("apiVersion")], string("")), ".*/");
    this.kind = variables.define("kind", binary(group, "+", at(this.submitted, string("kind")), "string"));
  }

  inputsOf({ kind, reads }: Program): Inputs {
    const { variables } = this;
    const subject = this.subject(mayRead(reads.get("object"), "metadata", "namespace"));
    const unless = (empty: Term, value: Term): Term => ternary(equals(value, empty), NULL, value);
    const oldPod = ternary(equals(OLD_OBJECT, NULL), NULL, this.podOf(OLD_OBJECT, "oldPod"));
    return {
      areAsWritten: true,
      object: kind === "Pod" ? this.podOf(subject, "pod") : subject,
      oldObject: kind === "Pod" ? variables.define("oldPod", oldPod) : OLD_OBJECT,
      params: this.params(),
      operation: variables.define("operation", ternary(equals(OPERATION, string("")), string("CREATE"), OPERATION)),
      subResource: variables.define("subResource", unless(string(""), ofRequest("subResource"))),
      userInfo: variables.define("userInfo", unless(EMPTY, ofRequest("userInfo"))),
      workloadKind: at(this.submitted, string("kind")),
      workloadMetadata: variables.define("workloadMetadata", fieldOr(this.subject(true), ["metadata"], EMPTY)),
      replicas: variables.define(
        "replicas",
        this.replicasIn(variables.define("workloadSpec", this.workloadSpecOf(this.submitted))),
      ),
    };
  }

  /** Whether an update matters to a program for Pods. `isHarmlessWorkloadUpdate` is the opposite. */
  affectsPods(program: Program): Term {
    const specs = this.variables.define(
      "workloadSpecs",
      mapped(list([OBJECT, OLD_OBJECT]), "workload", (one) => this.workloadSpecOf(one)),
    );
    const counts = this.variables.define(
      "replicaCounts",
      mapped(specs, "spec", (spec) => this.replicasIn(spec)),
    );
    const templateAt = (position: number): Term => fieldAt(at(specs, number(position)), "template");
    const changes = (part: (holder: Term) => Term): Term => differ(part(OBJECT), part(OLD_OBJECT));
    const changesRead = mutableMetadataReads(program).flatMap(({ field, keys }) => {
      const fieldOf = (holder: Term): Term => fieldAt(holder, "metadata", field);
      if (!keys) return changes(fieldOf);
      const ofKeys = keys.map((key) => changes((holder) => fieldAt(holder, "metadata", field, key)));
      return [changes((holder) => equals(fieldOf(holder), NULL)), ...ofKeys];
    });
    return or(
      equals(this.kind, string("Pod")),
      equals(templateAt(1), NULL),
      differ(templateAt(0), templateAt(1)),
      binary(at(counts, number(0)), ">", at(counts, number(1))),
      exists(counts, "count", (count) => not(hasType(count, "int"))),
      ...changesRead,
    );
  }

  /** An object that names no namespace is given the request's. */
  private subject(needsNamespace: boolean): Term {
    const { submitted } = this;
    if (!needsNamespace) return submitted;
    const namespace = valueOr(atom("request", "dyn"), [string("namespace")], string(""));
    const metadata = mergedMaps(fieldOr(submitted, ["metadata"], EMPTY), map([[string("namespace"), namespace]]));
    const lacksIt = and(
      equals(fieldAt(submitted, "metadata", "namespace"), NULL),
      differ(namespace, string("")),
      differ(this.kind, string("Namespace")),
    );
    const completed = mergedMaps(submitted, map([[string("metadata"), metadata]]));
    return this.variables.define("subject", ternary(lacksIt, completed, submitted));
  }

  /** A map literal lets each read go straight to its part. A template has the name and namespace of its workload. */
  private podOf(holder: Term, name: string): Term {
    const isPod = equals(this.kind, string("Pod"));
    const written = this.variables.define(
      name,
      ternary(isPod, holder, fieldAt(this.workloadSpecOf(holder), "template")),
    );
    const names = map(["name", "namespace"].map((key) => [string(key), fieldAt(holder, "metadata", key)]));
    const ofTemplate = mergedMaps(fieldOr(written, ["metadata"], EMPTY), names);
    const part = (key: string, suffix: string, value: Term): [Term, Term] => [
      string(key),
      this.variables.define(name + suffix, value),
    ];
    return map([
      part("metadata", "Metadata", ternary(isPod, fieldAt(holder, "metadata"), ofTemplate)),
      part("spec", "Spec", fieldAt(written, "spec")),
      part("status", "Status", ternary(isPod, fieldAt(holder, "status"), NULL)),
    ]);
  }

  /** The part of a workload that holds its template and its replica count. */
  private workloadSpecOf(holder: Term): Term {
    const isCronJob = equals(this.kind, string("batch/CronJob"));
    return fieldAt(ternary(isCronJob, fieldAt(holder, "spec", "jobTemplate"), holder), "spec");
  }

  /** A Job runs no more Pods at once than it needs completions. */
  private replicasIn(spec: Term): Term {
    const count = (key: string, fallback = 1): Term => fieldOr(spec, [key], number(fallback));
    const ofJob = method(list([count("parallelism"), count("completions", 2 ** 31)]), "min", "dyn");
    const kindsWith = (key: string): Term =>
      isOneOf(
        this.kind,
        POD_KINDS.filter((kind) => replicaPathsOf(kind)[0]?.at(-1) === key),
      );
    return ternary(kindsWith("parallelism"), ofJob, ternary(kindsWith("replicas"), count("replicas"), number(1)));
  }

  private params(): Term {
    const { paramsSchema, defaults } = this.policy;
    return map(
      Object.keys(objectAt(paramsSchema, "properties") ?? {}).map((key) => {
        const fallback = valueAt(defaults, key);
        const value = valueOr(PARAMETERS, [string(key)], fallback === undefined ? NULL : fromJson(fallback));
        return [string(key), this.variables.define(key, value)];
      }),
    );
  }
}
