// The engines that judge by the generated ConstraintTemplates and Constraints.
import type { PolicyInstance } from "../../model/policy";
import type { Evaluator } from "../parity/harness";
import { hearInGator } from "./in-gator";
import { hearInOpa } from "./in-opa";
import { install, judgeWith } from "./installation";

export { findGator } from "./gator-program";

/** "gatekeeper" and, given the path of that program, "gator". */
export function gatekeeperEvaluators(instances: readonly PolicyInstance[], opa: string, gator?: string): Evaluator[] {
  const installation = install(instances);
  const inOpa = judgeWith("gatekeeper", installation, (hearings) => hearInOpa(opa, hearings));
  if (gator === undefined) return [inOpa];
  return [inOpa, judgeWith("gator", installation, (hearings) => hearInGator(gator, opa, hearings))];
}
