import type { CompiledPolicy } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import type { Enforcement } from "../../sdk";

/** What there is to say of one policy. */
export interface Page {
  readonly policy: CompiledPolicy;
  readonly presets: readonly Membership[];
  readonly example?: Example;
}

/** One way in which a preset switches a policy on. */
export interface Membership {
  readonly preset: string;
  readonly enforcement: Enforcement;
  readonly params: JsonObject;
}

export interface Example {
  /** Those that replace the defaults. */
  readonly params: JsonObject;
  readonly cluster: readonly JsonObject[];
  readonly denied: JsonObject;
  readonly messages: readonly string[];
  readonly repaired: JsonObject;
}
