import type { CompiledPolicy } from "../../model/policy";
import type { Target } from "../../model/target";
import type { JsonObject } from "../../support/json";
import type { Enforcement } from "../../sdk";

/** The contents of one policy's page. */
export interface Page {
  readonly policy: CompiledPolicy;
  readonly presets: readonly Membership[];
  /** Where the project runs it. It is empty if the policy is off, and absent under version 1 of the configuration. */
  readonly targets?: readonly Target[];
  /** Why the project has no ValidatingAdmissionPolicy for it, although it has that target. */
  readonly celObstacle?: string;
  readonly example?: Example;
  /** Absent for a user's own policy. */
  readonly theme?: Theme;
}

/** A folder of the library, and the Markdown of its README.md. */
export interface Theme {
  readonly name: string;
  readonly readme: string;
}

/** One way in which a preset switches a policy on. */
export interface Membership {
  readonly preset: string;
  readonly enforcement: Enforcement;
  readonly params: JsonObject;
}

export interface Example {
  /** The parameters that override the defaults. */
  readonly params: JsonObject;
  readonly cluster: readonly JsonObject[];
  readonly denied: JsonObject;
  readonly messages: readonly string[];
  readonly repaired: JsonObject;
}
