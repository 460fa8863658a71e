// What must hold of a request for an instance to check it. No condition reads a variable, so each can be one of the
// policy's `matchConditions`.
import { matches } from "../../compiler/cel/numbers";
import { and, method, not, or, string, type Term, TRUE } from "../../compiler/cel/syntax";
import {
  CLUSTER_COMPONENT,
  GATEKEEPER_GROUP_SUFFIX,
  SCALE_KIND,
  UNSTORED_KINDS,
  VITAL_KINDS,
  VITAL_USERS,
} from "../../kubernetes/vital-requests";
import { type Member, workloadMetadataReads } from "./member";
import { mayHaveFindings } from "./precondition";
import { GROUP, hasKind, isOneOf, OPERATION, type PossibleKinds, USERNAME } from "./request";
import { hasExactRules } from "./resource-rules";
import { ScopeWriter } from "./scope";
import { affectsPods, doesMoreThanRemoveFinalizers, IS_NO_UPDATE } from "./updates";

export interface Condition {
  readonly name: string;
  readonly test: Term;
}

export const NOT_HARMLESS_UPDATE = "not-a-harmless-update";

const ANY_KIND: PossibleKinds = ["*"];

/** The conditions of one member of a policy whose rules pass the requests of all `members`. */
export function conditionsOf(member: Member, members: readonly Member[]): Condition[] {
  const { kinds, policy } = member;
  const isForAnyKind = kinds.includes("*");
  const seesOthersScale =
    isForAnyKind && members.some((one) => one.kinds.includes(SCALE_KIND)) && !kinds.includes(SCALE_KIND);
  const hasAllOperations = members.every((one) => one.policy.operations.every((o) => policy.operations.includes(o)));
  const conditions: Condition[] = [
    {
      name: "kind",
      test: seesOthersScale ? not(hasKind([SCALE_KIND], ANY_KIND)) : hasKind(kinds, passedKinds(members)),
    },
    { name: "operation", test: hasAllOperations ? TRUE : isOneOf(OPERATION, policy.operations) },
    { name: "not-vital-to-the-cluster", test: member.instance.policy.match.includes("*") ? not(isVital(kinds)) : TRUE },
    { name: "in-scope", test: new ScopeWriter(member).includes() },
    { name: NOT_HARMLESS_UPDATE, test: isNoHarmlessUpdate(member) },
  ];
  return conditions.filter(({ test }) => test !== TRUE);
}

/** The condition that the members' code implies, if testing it saves work. */
export function derivedConditions(members: readonly Member[]): Condition[] {
  const test = mayHaveFindings(members, passedKinds(members));
  return test === TRUE ? [] : [{ name: "may-have-findings", test }];
}

/** The kinds that the rules for these members let through. */
function passedKinds(members: readonly Member[]): PossibleKinds {
  const kinds = [...new Set(members.flatMap((member) => member.kinds))];
  return kinds.every(hasExactRules) ? kinds : ANY_KIND;
}

/** To deny these requests, or to fail on them, would stop the cluster or prevent its repair. */
function isVital(kinds: PossibleKinds): Term {
  const hasVitalUser = isOneOf(USERNAME, VITAL_USERS);
  // A scope that names a kind asks for it, even if it is vital.
  if (!kinds.includes("*")) return hasVitalUser;
  return or(
    hasVitalUser,
    and(matches(USERNAME, CLUSTER_COMPONENT), hasKind(VITAL_KINDS, ANY_KIND)),
    hasKind(UNSTORED_KINDS, ANY_KIND),
    method(GROUP, "endsWith", "bool", string(GATEKEEPER_GROUP_SUFFIX)),
  );
}

function isNoHarmlessUpdate(member: Member): Term {
  const { operations, programs } = member.policy;
  if (!operations.includes("UPDATE")) return TRUE;
  // Beside another program, the one for Pods makes this test itself.
  const isOnlyForPods = programs.every(({ kind }) => kind === "Pod");
  const tests = [
    isOnlyForPods ? affectsPods(workloadMetadataReads(member), member.kinds) : TRUE,
    operations.includes("DELETE") ? TRUE : doesMoreThanRemoveFinalizers(),
  ].filter((test) => test !== TRUE);
  return tests.length === 0 ? TRUE : or(IS_NO_UPDATE, and(...tests));
}
