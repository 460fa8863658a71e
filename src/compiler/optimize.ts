import type { CompiledPolicy } from "../model/policy";
import type { JsonObject } from "../support/json";

/** The policy as a back end should lower it. With `params`, the result holds only for those parameters. */
export function optimize(policy: CompiledPolicy, params?: JsonObject): CompiledPolicy {
  return params ? { ...policy, defaults: { ...policy.defaults, ...params } } : policy;
}
