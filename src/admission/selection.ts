import type { Stage } from "../model/finding";
import type { PolicyInstance, PolicyOutline } from "../model/policy";
import type { Exemption } from "../model/scope";
import type { CheckInstance } from "./checks";

/** The policies and built-in checks that a project switches on. */
export interface Selection<Policy extends PolicyOutline = PolicyOutline> {
  /** The policies that are on, ordered by id. */
  readonly instances: readonly PolicyInstance<Policy>[];
  /** The built-in checks that are on. Only `check` runs them. */
  readonly checks: readonly CheckInstance[];
  /** The exemptions that should spare something: all that hold or, under `--only`, those of the policies that are on. */
  readonly inForce: readonly Exemption[];
  /** The exemptions that no longer hold. No instance has them. */
  readonly expired: readonly Exemption[];
  /** The stage of admission that each policy stands for, by id. */
  readonly stages: ReadonlyMap<string, Stage>;
  /** Every policy that was at hand, on or off, ordered by id. */
  readonly loaded: readonly Policy[];
  /** Every id that a configuration could name. */
  readonly knownIds: readonly string[];
  /** The user's own policies that the configuration leaves off. */
  readonly unnamedIds: readonly string[];
}
