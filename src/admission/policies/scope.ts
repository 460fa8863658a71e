// Tells which objects the policies never see.
import { programsFor } from "../../engines/reference/requests";
import { isInScope } from "../../engines/reference/scope";
import type { PolicyInstance, PolicyOutline } from "../../model/policy";
import { scopeTermsOf } from "../../model/scope-terms";
import { memoized } from "../../support/memo";
import type { AdmissionContext, Submission } from "../context";

/**
 * Returns a function that says why an object is out of scope, if it is. The API server's own rules run whatever the
 * project's scope says, so they do not bring an object into scope that every other policy for its kind leaves out.
 */
export function scopeTest(
  instances: readonly PolicyInstance<PolicyOutline>[],
  hasBuiltInChecks: boolean,
  useDefaults: boolean,
): (submission: Submission, context: AdmissionContext) => string | undefined {
  const scopesFor = memoized((kind: string) => {
    const matching = instances.filter(({ policy }) => programsFor(policy, kind).length > 0);
    const chosen = matching.filter(({ isApiServerRule, scope }) => !isApiServerRule && scope !== undefined);
    return { scopes: chosen.map(scopeTermsOf), hasServerRules: hasBuiltInChecks || chosen.length < matching.length };
  });
  return (submission, { after }) => {
    const { scopes, hasServerRules } = scopesFor(submission.review.kind);
    if (scopes.length === 0) return hasServerRules ? undefined : "no policy that is on is for this kind";
    if (scopes.includes(undefined)) return undefined;
    const review = useDefaults ? { ...submission.review, subject: submission.stored } : submission.review;
    if (scopes.some((terms) => terms && isInScope(terms, review, after))) return undefined;
    const reason = "the scope of every policy for this kind leaves it out";
    return hasServerRules ? `${reason}, so only the API server's own rules were checked` : reason;
  };
}
