// Compiles one policy instance to CEL that computes its findings for a request that meets its conditions.
import { lines, mismatchesIn } from "../../compiler/cel/guard";
import { bind, fieldOr, mapped } from "../../compiler/cel/macros";
import { programFindings, findingsForEach } from "../../compiler/cel/program";
import type { Inputs } from "../../compiler/cel/scope";
import {
  and,
  at,
  equals,
  FALSE,
  map,
  method,
  NULL,
  or,
  type Term,
  ternary,
  string,
  TRUE,
} from "../../compiler/cel/syntax";
import { isConstant } from "../../compiler/cel/terms";
import type { Variables } from "../../compiler/cel/variables";
import type { Program, Reads } from "../../model/ir/program";
import type { PolicyInstance } from "../../model/policy";
import { builtInKind } from "../../kubernetes/kinds";
import { mayRead, type Member, memberOf, programForEphemeralContainers, workloadMetadataReads } from "./member";
import {
  EMPTY,
  hasKind,
  KIND_NAME,
  OBJECT,
  ofRequest,
  OLD_OBJECT,
  OPERATION,
  POD_KINDS,
  podMetadataOf,
  replicasOf,
  submittedOn,
  templateOrPod,
} from "./request";
import { ScopeWriter } from "./scope";
import { addsEphemeralContainers, affectsPods, ephemeralVariants, IS_NO_UPDATE, withoutPreexisting } from "./updates";

export const NOTHING: Term = string("");

/** Returns the findings as one string, with a line feed before each. */
export function findingsOf(instance: PolicyInstance, variables: Variables): Term {
  return new FindingsWriter(memberOf(instance, variables.profile), variables).findings();
}

export class FindingsWriter {
  /** The object and the old object, without their exempt containers. */
  private readonly subject: Term;
  private readonly oldSubject: Term;

  constructor(
    private readonly member: Member,
    private readonly variables: Variables,
  ) {
    const scope = new ScopeWriter(member);
    const submitted = variables.define("submitted", submittedOn(member.policy.operations));
    this.subject = variables.define("subject", scope.withoutExempt(submitted, variables));
    this.oldSubject = variables.define("oldSubject", scope.withoutExempt(OLD_OBJECT, variables));
  }

  findings(): Term {
    const { policy, kinds } = this.member;
    const outcome = this.ofEachProgram((program) => programFindings(program, this.variables, this.inputsOf(program)));
    const malformed = this.variables.define(
      "malformed",
      this.ofEachProgram((program) => guardOf(program, this.subject, this.oldSubject)),
    );
    const found = isNothing(malformed) ? outcome : ternary(equals(malformed, NOTHING), outcome, malformed);
    const isPod = hasKind(["Pod"], kinds);
    if (!policy.immutable || !policy.operations.includes("UPDATE") || isPod === FALSE) return found;
    return ternary(and(equals(OPERATION, string("UPDATE")), isPod), this.ofAddedEphemeralContainers(), found);
  }

  private ofEachProgram(write: (program: Program) => Term): Term {
    return lines(
      this.member.policy.programs.map((program) => {
        const applies = this.applies(program);
        const found = applies === FALSE ? NOTHING : write(program);
        return isNothing(found) ? NOTHING : ternary(applies, found, NOTHING);
      }),
    );
  }

  /** With a single program, the instance's conditions have made these tests. */
  private applies({ kind }: Program): Term {
    const { policy, kinds } = this.member;
    if (policy.programs.length === 1) return TRUE;
    const isOwnKind = hasKind(kind === "Pod" ? POD_KINDS : [kind], kinds);
    if (kind !== "Pod" || isOwnKind === FALSE || !policy.operations.includes("UPDATE")) return isOwnKind;
    const matters = or(IS_NO_UPDATE, affectsPods(workloadMetadataReads(this.member), this.podKinds()));
    return and(isOwnKind, this.variables.define("affectsPods", matters));
  }

  private podKinds(): string[] {
    const { kinds } = this.member;
    return POD_KINDS.filter((key) => kinds.includes(key) || kinds.includes("*"));
  }

  private inputsOf(program: Program): Inputs {
    const { variables, subject, oldSubject } = this;
    const isForPods = program.kind === "Pod";
    return {
      object: isForPods ? this.pod(program) : subject,
      oldObject: isForPods ? this.oldPod(program) : oldSubject,
      // Specialization has replaced every read of them.
      params: EMPTY,
      operation: OPERATION,
      subResource: variables.define(
        "subResource",
        bind("name", ofRequest("subResource"), (name) => ternary(equals(name, NOTHING), NULL, name)),
      ),
      userInfo: variables.define("userInfo", ofRequest("userInfo")),
      workloadKind: KIND_NAME,
      workloadMetadata: variables.define("workloadMetadata", fieldOr(subject, ["metadata"], EMPTY)),
      replicas: variables.define("replicas", replicasOf(subject, isForPods ? this.podKinds() : this.member.kinds)),
    };
  }

  /** A map literal lets each read go straight to its part, but only a real Pod has a status. */
  private pod({ reads }: Program): Term {
    const parts = this.podParts(this.subject, "pod");
    if (!mayRead(reads.get("object"), "status")) return parts;
    return this.variables.define("pod", ternary(hasKind(["Pod"], this.podKinds()), this.subject, parts));
  }

  /** A template serves as the Pod, unless the program reads the name or the namespace that it lacks. */
  private oldPod({ reads }: Program): Term {
    const { oldSubject } = this;
    const isNew = equals(oldSubject, NULL);
    const pod = ["name", "namespace"].some((key) => mayRead(reads.get("oldObject"), "metadata", key))
      ? ternary(or(isNew, hasKind(["Pod"], this.podKinds())), oldSubject, this.podParts(oldSubject, "oldPod"))
      : ternary(isNew, NULL, templateOrPod(oldSubject, this.podKinds()));
    return this.variables.define("oldPod", pod);
  }

  private podParts(holder: Term, name: string): Term {
    return map([
      [
        string("metadata"),
        this.variables.define(`${name}Metadata`, podMetadataOf(holder, this.podKinds(), this.member.profile)),
      ],
      [
        string("spec"),
        this.variables.define(`${name}Spec`, at(templateOrPod(holder, this.podKinds()), string("spec"))),
      ],
    ]);
  }

  /** What an `immutable` policy reports for an update of a bare Pod. */
  private ofAddedEphemeralContainers(): Term {
    const { variables, subject, oldSubject } = this;
    const program = programForEphemeralContainers(this.member);
    if (!program) return NOTHING;
    const variants = variables.define("variants", ephemeralVariants(subject, oldSubject, this.member.profile));
    const inputs = { ...this.inputsOf(program), oldObject: oldSubject };
    const strings = findingsForEach(program, variables, variants, (object) => ({ ...inputs, object }));
    const outcomes = mapped(strings, "outcome", (one) => method(one, "split", "list<string>", string("\n")));
    const added = variables.define(
      "addedByEphemeralContainers",
      withoutPreexisting(variables.define("outcomes", outcomes)),
    );
    return ternary(addsEphemeralContainers(subject, oldSubject), added, NOTHING);
  }
}

const isNothing = (term: Term): boolean => isConstant(term, "");

export const hasGuard = (program: Program): boolean => !isNothing(guardOf(program, OBJECT, OLD_OBJECT));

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
