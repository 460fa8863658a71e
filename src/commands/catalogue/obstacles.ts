// Which instances have no CEL. Only compiling tells why, and the whole library takes many seconds.
import { scopeTermsOf } from "../../model/scope-terms";
import { admissionOf } from "../../targets/vap";
import { type Catalogue, compiled, type Instance, nameOf } from "./load";

/** A scope and exemptions of more characters might make an admission policy too large. */
const MAX_TERMS_LENGTH = 2000;

/** For a policy of the library. The `cel` conformance suite holds the library to this. */
export function isKnownToHaveCel(instance: Instance): boolean {
  const { policy, params } = instance;
  return (
    policy.lookups.every((kind) => kind === "Namespace") &&
    // The presets set this one parameter, to narrow Pod Security.
    Object.keys(params).every((name) => name === "where") &&
    JSON.stringify(scopeTermsOf(instance) ?? {}).length <= MAX_TERMS_LENGTH
  );
}

/** The reasons, by the instances' names. */
export async function obstaclesOf(instances: readonly Instance[], catalogue: Catalogue): Promise<Map<string, string>> {
  const doubtful = instances.filter((one) => catalogue.ownIds.has(one.policy.id) || !isKnownToHaveCel(one));
  return new Map(
    (await compiled(doubtful, catalogue)).flatMap((instance) => {
      const admission = admissionOf(instance);
      return "obstacle" in admission ? [[nameOf(instance), admission.obstacle]] : [];
    }),
  );
}
