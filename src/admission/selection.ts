import type { Stage } from "../model/finding";
import type { PolicyInstance, PolicyOutline } from "../model/policy";
import type { Exemption } from "../model/scope";
import type { CheckInstance } from "./checks";
import type { PolicyOfKind } from "./context";

/** The policies and built-in checks that a project enables. */
export interface Selection<Policy extends PolicyOutline = PolicyOutline> {
  /** The enabled policies, ordered by id. */
  readonly instances: readonly PolicyInstance<Policy>[];
  /** The enabled built-in checks. Only `gatewright check` runs them. */
  readonly checks: readonly CheckInstance[];
  /** The unexpired exemptions, which should each match a finding. Under `--only`, just those of enabled policies. */
  readonly inForce: readonly Exemption[];
  /** The expired exemptions. They are not attached to any instance. */
  readonly expired: readonly Exemption[];
  /** The admission stage of each policy, by id. */
  readonly stages: ReadonlyMap<string, Stage>;
  /** Every policy that was loaded, whether enabled or not, ordered by id. */
  readonly loaded: readonly Policy[];
  /** Every id that a configuration could name. */
  readonly knownIds: readonly string[];
  /** The ids of the user's own policies. */
  readonly ownIds: ReadonlySet<string>;
  /** The ids of the user's own policies that the configuration does not enable. */
  readonly unnamedIds: readonly string[];
  readonly policyOfKind?: PolicyOfKind;
}
