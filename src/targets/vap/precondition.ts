// Which of the requests that a member matches can have findings, as far as that can be told from its code.
import { and, or, type Term, TRUE } from "../../compiler/cel/syntax";
import { nodesOf } from "../../compiler/ir/graph";
import { preconditionOf } from "../../compiler/preconditions";
import { groupAndKind, WORKLOAD_KINDS } from "../../kubernetes/kinds";
import type { Program } from "../../model/ir/program";
import { exprsOf } from "../../model/ir/traverse";
import { ALWAYS, anyOf, assuming, fieldsIn, NEVER, type Precondition } from "../../model/precondition";
import { requiredMetadata } from "../../model/required-metadata";
import type { LabelSelector } from "../../model/scope";
import { groupedBy } from "../../support/grouping";
import { hasGuard } from "./findings";
import type { Member } from "./member";
import { preconditionTest } from "./precondition-cel";
import { hasKind, POD_KINDS, type PossibleKinds, submittedOn } from "./request";

export interface RequestType {
  /** A key of `Kinds`. */
  readonly kind: string;
  readonly operation: string;
  readonly precondition: Precondition;
}

/** With more fields than this, the test is no longer cheap, and few requests would fail it. */
const MAX_FIELDS = 24;

/** A policy of fewer IR nodes than this is little more than its loop, which a search in its condition would repeat. */
const MIN_NODES_FOR_SEARCH = 100;

const NAMESPACE_NAME_LABEL = "kubernetes.io/metadata.name";

/** Any object can be malformed. */
const ofProgram = (program: Program): Precondition => (hasGuard(program) ? ALWAYS : preconditionOf(program));

/** Those of these kinds that a program is for. */
function kindsOf({ kind }: Program, kinds: PossibleKinds): PossibleKinds {
  if (kind === "*") return kinds;
  return (kind === "Pod" ? POD_KINDS : [kind]).filter((key) => kinds.includes(key) || kinds.includes("*"));
}

/** The kinds and operations for which a member can have findings. */
export function requestTypesOf({ kinds, policy }: Member): RequestType[] {
  return kinds.flatMap((kind) => {
    const ofKind = anyOf(policy.programs.filter((program) => kindsOf(program, [kind]).length > 0).map(ofProgram));
    const requestKind = kind === "*" ? undefined : groupAndKind(kind).kind;
    return policy.operations
      .map((operation) => ({ kind, operation, precondition: assuming(ofKind, { operation, requestKind }) }))
      .filter(({ precondition }) => precondition !== NEVER);
  });
}

/** The selectors of a policy's `matchConstraints`. The server tests them without CEL. */
export function selectorsOf(
  members: readonly Member[],
): Partial<Record<"objectSelector" | "namespaceSelector", LabelSelector>> {
  const types = members.flatMap(requestTypesOf);
  const { labels, namespaces } = requiredMetadata(
    anyOf(types.map(({ precondition }) => precondition)),
    types.every(({ kind }) => kind !== "*" && !Object.hasOwn(WORKLOAD_KINDS, kind)),
  );
  return {
    ...(labels && { objectSelector: labels }),
    ...(namespaces && {
      namespaceSelector: { matchExpressions: [{ key: NAMESPACE_NAME_LABEL, operator: "In", values: namespaces }] },
    }),
  };
}

/**
 * A match condition that every request with a finding passes. It costs such a request one more conversion, and spares
 * any other two conversions and the policy's code, so it is `TRUE` unless most requests of every type fail it.
 */
export function mayHaveFindings(members: readonly Member[], possible: PossibleKinds): Term {
  const types = members.flatMap(requestTypesOf);
  const isUseless = types.length === 0 || types.some(({ precondition }) => precondition === ALWAYS);
  if (isUseless || Object.keys(selectorsOf(members)).length > 0) return TRUE;
  const programs = members.flatMap(({ kinds, policy }) =>
    policy.programs.map((program) => ({ program, kinds: kindsOf(program, kinds) })),
  );
  const groups = groupedBy(programs, ({ program, kinds }) => `${program.kind} ${kinds.join()}`).map((group) => ({
    ...group[0],
    precondition: anyOf(group.map(({ program }) => ofProgram(program))),
  }));
  const fields = groups.flatMap(({ precondition }) => fieldsIn(precondition));
  const hasSearch = fields.some(({ root }) => typeof root === "number");
  if (fields.length > MAX_FIELDS || (hasSearch && isOneShortPolicy(members))) return TRUE;
  const object = submittedOn(members.flatMap(({ policy }) => policy.operations));
  return or(
    ...groups.map(({ program: { kind }, kinds, precondition }) =>
      and(
        hasKind(kinds, possible),
        preconditionTest(precondition, { object, kind, kinds, profile: members[0]?.profile }),
      ),
    ),
  );
}

function isOneShortPolicy(members: readonly Member[]): boolean {
  const code = members.flatMap(({ policy }) => policy.programs.flatMap(exprsOf));
  return members.length === 1 && nodesOf(code).length < MIN_NODES_FOR_SEARCH;
}
