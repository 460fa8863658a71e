import { call, iterate, name, type Statement, type Term, test } from "../../compiler/rego/syntax";
import { isForContainers, type ScopeTerms } from "../../model/scope-terms";

/** Leaves out a scope's kinds and namespaces, which Gatekeeper checks itself through the Constraint's `match`. */
export function objectTermsOf({ labelSelector, podSelector, exemptions }: ScopeTerms = {}): ScopeTerms | undefined {
  const terms = {
    ...(labelSelector && { labelSelector }),
    ...(podSelector && { podSelector }),
    ...(exemptions && { exemptions }),
  };
  return Object.keys(terms).length > 0 ? terms : undefined;
}

/** Statements that bind `item` to each finding that is in scope and not exempt. `given` is one of `possible`. */
export function scopedFindings(
  item: string,
  findings: Term,
  given: Term,
  possible: readonly ScopeTerms[],
): Statement[] {
  if (possible.length === 0) return [iterate(item, findings)];
  const terms = name("terms");
  const hasPlace = possible.some((one) => Object.keys(one).length > Object.keys(objectTermsOf(one) ?? {}).length);
  const guards: Statement[] = [
    { kind: "assign", name: "terms", term: given },
    ...(hasPlace ? [test(call("scope.includes_place", terms))] : []),
    ...(possible.some(objectTermsOf) ? [test(call("scope.includes_object", terms))] : []),
  ];
  if (!possible.some(({ exemptions }) => exemptions?.some(isForContainers)))
    return [...guards, iterate(item, findings)];
  return [
    ...guards,
    { kind: "assign", name: "remainder", term: call("scope.input_without_exempt", terms) },
    { kind: "assign", name: "messages", term: findings, withInput: name("remainder") },
    iterate(item, name("messages")),
  ];
}
