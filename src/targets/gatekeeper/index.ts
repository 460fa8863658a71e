import { type CompiledPolicy, policiesOf, type PolicyInstance } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import { yamlText } from "../yaml-text";
import { constraint } from "./constraint";
import { constraintPath, refuseUnusableNames, templatePath } from "./names";
import { syncSet } from "./sync";
import { template } from "./template";
import { type GatekeeperOptions, SEPARATE } from "./units";

export { suiteFiles } from "./fixture-suite";
export { constraintPath, templatePath } from "./names";
export { syncWarnings } from "./sync";
export { type GatekeeperOptions, type GatekeeperUnit, gatekeeperUnits, SEPARATE } from "./units";

/** Returns a template for each policy and a Constraint for each instance, by path, in the order to apply them. */
export function gatekeeperFiles(
  instances: readonly PolicyInstance[],
  policies: readonly CompiledPolicy[],
  { versions }: GatekeeperOptions = SEPARATE,
): Map<string, string> {
  refuseUnusableNames(policies);
  const objects = new Map<string, JsonObject>();
  const sync = syncSet(policiesOf(instances), versions);
  if (sync !== undefined) objects.set("sync.yaml", sync);
  for (const policy of policies) objects.set(templatePath(policy), template(policy, instances, versions));
  for (const instance of instances) objects.set(constraintPath(instance), constraint(instance));
  objects.set("kustomization.yaml", {
    apiVersion: "kustomize.config.k8s.io/v1beta1",
    kind: "Kustomization",
    resources: [...objects.keys()],
  });
  return new Map([...objects].map(([path, object]) => [path, yamlText(object)]));
}
