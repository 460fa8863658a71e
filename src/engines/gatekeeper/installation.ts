// Builds the templates and Constraints of some instances, and parses them back from their YAML.
import { messagePrefix } from "../../model/link";
import type { PolicyInstance } from "../../model/policy";
import type { GatekeeperSettings } from "../../model/target";
import type { JsonObject } from "../../support/json";
import { memoized } from "../../support/memo";
import { gatekeeperUnits, SEPARATE } from "../../targets/gatekeeper";
import { yamlText } from "../../targets/yaml-text";
import { type Constraint, readConstraint, readTemplate } from "./resources";

export interface Member {
  readonly instance: PolicyInstance;
  /** What starts each of its messages. */
  readonly prefix: string;
}

export interface InstalledConstraint {
  readonly constraint: Constraint;
  readonly members: readonly Member[];
}

export function install(
  instances: readonly PolicyInstance[],
  settings: GatekeeperSettings = SEPARATE,
): InstalledConstraint[] {
  // The instances made for a policy's fixtures have no names, but each Constraint needs a unique one.
  const originals = new Map<PolicyInstance, PolicyInstance>(
    instances.map((one, at) => [{ ...one, name: `${one.name ?? one.policy.id}-${at}` }, one]),
  );
  const templateOf = memoized((template: JsonObject) => readTemplate(yamlText(template)));
  return gatekeeperUnits([...originals.keys()], settings).map((unit) => ({
    constraint: readConstraint(yamlText(unit.constraint), [templateOf(unit.template)]),
    members: unit.instances.map((named) => ({
      instance: originals.get(named) ?? named,
      prefix: unit.isLinked ? messagePrefix(named) : "",
    })),
  }));
}

/**
 * Gives the Constraints that evaluate a fixture's instance, or all of them. A fixture's instance is linked by itself,
 * since linking it with those of all other fixtures would run every policy on every fixture.
 */
export function installation(
  instances: readonly PolicyInstance[],
  settings: GatekeeperSettings,
): (only: PolicyInstance | undefined) => InstalledConstraint[] {
  const constraintsFor: (only: PolicyInstance | undefined) => InstalledConstraint[] = memoized((only) => {
    if (only === undefined) return install(instances, settings);
    if (settings.link) return instances.includes(only) ? install([only], settings) : [];
    return constraintsFor(undefined).filter(({ members }) => members.some(({ instance }) => instance === only));
  });
  return constraintsFor;
}
