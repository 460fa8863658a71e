// The engines that evaluate the generated ConstraintTemplates and Constraints.
import type { PolicyInstance } from "../../model/policy";
import type { GatekeeperSettings } from "../../model/target";
import { SEPARATE } from "../../targets/gatekeeper";
import type { Evaluator } from "../parity/harness";
import { evaluatorWith } from "./checks";
import { evaluateInGator } from "./in-gator";
import { evaluateInOpa } from "./in-opa";
import { installation } from "./installation";

export { findGator } from "./gator-program";

/** Returns the evaluator "gatekeeper", and also "gator" if that program's path is given. */
export function gatekeeperEvaluators(
  instances: readonly PolicyInstance[],
  opa: string,
  gator?: string,
  settings: GatekeeperSettings = SEPARATE,
): Evaluator[] {
  const constraintsFor = installation(instances, settings);
  const inOpa = evaluatorWith("gatekeeper", constraintsFor, (checks) => evaluateInOpa(opa, checks));
  const inGator =
    gator === undefined
      ? []
      : [evaluatorWith("gator", constraintsFor, (checks) => evaluateInGator(gator, opa, checks))];
  return [inOpa, ...inGator].map((one) => ({ ...one, splitsLines: settings.engine === "cel" }));
}
