// The engines that evaluate the generated ConstraintTemplates and Constraints.
import type { PolicyInstance } from "../../model/policy";
import type { Evaluator } from "../parity/harness";
import { hearInGator } from "./in-gator";
import { hearInOpa } from "./in-opa";
import { install, judgeWith } from "./installation";

export { findGator } from "./gator-program";

/** Returns the evaluator "gatekeeper", and also "gator" if that program's path is given. */
export function gatekeeperEvaluators(instances: readonly PolicyInstance[], opa: string, gator?: string): Evaluator[] {
  const installation = install(instances);
  const inOpa = judgeWith("gatekeeper", installation, (hearings) => hearInOpa(opa, hearings));
  if (gator === undefined) return [inOpa];
  return [inOpa, judgeWith("gator", installation, (hearings) => hearInGator(gator, opa, hearings))];
}
