import { type CompiledPolicy, policiesOf, type PolicyInstance } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import { compactYamlText, yamlText } from "../yaml-text";
import { libraryPath, refuseUnusableNames, templatePath } from "./names";
import { type GatekeeperOptions, SEPARATE } from "./options";
import { specialized, syncSet } from "./sync";
import { separateTemplate } from "./template";
import { gatekeeperUnits } from "./units";

export { suiteFiles } from "./fixture-suite";
export { constraintPath, templatePath } from "./names";
export { type GatekeeperOptions, SEPARATE } from "./options";
export { syncWarnings } from "./sync";
export { type GatekeeperUnit, gatekeeperUnits } from "./units";

/**
 * Returns the templates and Constraints of the instances by path, in the order to apply them. Each of `policies` gets
 * a template of its own, even if no Constraint needs it.
 */
export function gatekeeperFiles(
  instances: readonly PolicyInstance[],
  policies: readonly CompiledPolicy[],
  options: GatekeeperOptions = SEPARATE,
): Map<string, string> {
  const inUse = options.link ? [] : policiesOf(instances);
  const units = gatekeeperUnits(instances, options);
  const linkedKinds = units.flatMap(({ isLinked, kind }) => (isLinked ? kind : []));
  refuseUnusableNames([...new Set([...policies, ...inUse])], linkedKinds);

  const [installed, apart] = [new Map<string, JsonObject>(), new Map<string, JsonObject>()];
  const sync = syncSetOf(instances, options);
  if (sync !== undefined) installed.set("sync.yaml", sync);
  for (const unit of units) installed.set(unit.templatePath, unit.template);
  for (const policy of policies.filter((one) => !inUse.includes(one))) {
    if (options.library) apart.set(libraryPath(policy), separateTemplate(policy, [], options, false));
    else installed.set(templatePath(policy), separateTemplate(policy, [], options));
  }
  for (const unit of units) installed.set(unit.constraintPath, unit.constraint);

  const objects = [...withKustomization("", installed), ...withKustomization("library/", apart)];
  // A template's Rego lies inside three lists, whose indentation would be paid for on every line.
  const textOf = (object: JsonObject): string =>
    (object.kind === "ConstraintTemplate" ? compactYamlText : yamlText)(object);
  return new Map(objects.map(([path, object]) => [path, textOf(object)]));
}

/** A separate template takes its parameters from Constraints, so it may need every lookup of its policy. */
export function syncSetOf(
  instances: readonly PolicyInstance[],
  { link, versions }: GatekeeperOptions,
): JsonObject | undefined {
  const withLookups = instances.filter(({ policy }) => policy.lookups.length > 0);
  return syncSet(link ? withLookups.map(specialized) : policiesOf(instances), versions, instances);
}

function withKustomization(folder: string, objects: ReadonlyMap<string, JsonObject>): [string, JsonObject][] {
  const resources = [...objects.keys()].map((path) => path.slice(folder.length));
  const kustomization = { apiVersion: "kustomize.config.k8s.io/v1beta1", kind: "Kustomization", resources };
  return objects.size === 0 ? [] : [...objects, [`${folder}kustomization.yaml`, kustomization]];
}
