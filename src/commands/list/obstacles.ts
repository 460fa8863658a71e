// Finds the instances that have no CEL. Compiling the whole library is slow, so it compiles only the uncertain ones.
import { hasTwoVariables } from "../../compiler/cel/older-versions";
import { instanceName } from "../../model/link";
import { scopeTermsOf } from "../../model/scope-terms";
import { admissionOf } from "../../targets/vap";
import { type Catalogue, compileInstances, type Instance } from "../catalogue/load";

/** A scope and exemptions that are longer than this, as JSON, might make an admission policy too large. */
const MAX_TERMS_LENGTH = 2000;

/** This applies only to library policies. The `cel` conformance suite checks that it is right for each. */
export function isKnownToHaveCel(instance: Instance): boolean {
  const { policy, params } = instance;
  return (
    policy.lookups.every((kind) => kind === "Namespace") &&
    // The presets set this one parameter, to narrow Pod Security.
    Object.keys(params).every((name) => name === "where") &&
    JSON.stringify(scopeTermsOf(instance) ?? {}).length <= MAX_TERMS_LENGTH
  );
}

/** Why each instance has no CEL, by the instance's name. */
export async function obstaclesOf(instances: readonly Instance[], catalogue: Catalogue): Promise<Map<string, string>> {
  const { ownIds, profile } = catalogue;
  const uncertain = instances.filter(
    (one) => ownIds.has(one.policy.id) || !hasTwoVariables(profile) || !isKnownToHaveCel(one),
  );
  return new Map(
    (await compileInstances(uncertain, catalogue)).flatMap((instance) => {
      const admission = admissionOf(instance, profile);
      return "obstacle" in admission ? [[instanceName(instance), admission.obstacle]] : [];
    }),
  );
}
