// The requests that a policy for "*" skips. vital.rego does the same in Rego.
import { matches } from "../../../compiler/cel/numbers";
import { and, atom, isIn, method, not, or, string, type Term, valueOr } from "../../../compiler/cel/syntax";
import * as vital from "../../../kubernetes/vital-requests";
import { namesScale } from "../../../model/names-scale";
import type { CompiledPolicy } from "../../../model/policy";
import { isOneOf, NONE, USERNAME } from "../../vap/request";
import { TERMS_PARAMETER } from "../names";
import { PARENT_SUBRESOURCES } from "../vital";
import { PARAMETERS } from "./request";

export function isSkippedAsVital(policy: CompiledPolicy, kind: Term): Term {
  const subresource = valueOr(atom("request", "dyn"), [string("subResource")], string(""));
  const isVitalKind = or(
    not(isOneOf(subresource, ["", ...vital.POD_SPEC_SUBRESOURCES])),
    isOneOf(kind, [...vital.UNSTORED_KINDS, vital.SCALE_KIND]),
    method(kind, "contains", "bool", string(`${vital.GATEKEEPER_GROUP_SUFFIX}/`)),
    and(isOneOf(kind, vital.VITAL_KINDS), matches(USERNAME, vital.CLUSTER_COMPONENT)),
  );
  const isNamed = or(
    isIn(kind, valueOr(PARAMETERS, [TERMS_PARAMETER, "kinds"].map(string), NONE)),
    ...(namesScale(policy) ? [isOneOf(kind, [vital.SCALE_KIND])] : []),
  );
  return or(
    isOneOf(USERNAME, vital.VITAL_USERS),
    isOneOf(subresource, PARENT_SUBRESOURCES),
    and(isVitalKind, not(isNamed)),
  );
}
