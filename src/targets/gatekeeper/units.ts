import { instanceName } from "../../model/link";
import type { PolicyInstance } from "../../model/policy";
import type { GatekeeperSettings } from "../../model/target";
import { constraintKind, constraintPath, templatePath } from "./names";
import type { Versions } from "./sync";

export interface GatekeeperOptions extends GatekeeperSettings {
  /** Whether templates that no Constraint uses go to library/, outside the kustomization. */
  readonly library?: boolean;
  readonly versions?: Versions;
}

/** What configuration version 1 builds. */
export const SEPARATE: GatekeeperOptions = { link: false, typeGuard: true };

/** A Constraint and its template, which evaluate one instance or several linked ones. */
export interface GatekeeperUnit {
  /** The Constraint's kind. The template's name is the same in lower case. */
  readonly kind: string;
  /** The Constraint's name. */
  readonly name: string;
  readonly templatePath: string;
  readonly constraintPath: string;
  /** If so, each message starts with its instance's `messagePrefix`. */
  readonly isLinked: boolean;
  readonly instances: readonly [PolicyInstance, ...PolicyInstance[]];
}

export function gatekeeperUnits(instances: readonly PolicyInstance[], _settings: GatekeeperSettings): GatekeeperUnit[] {
  return instances.map((instance) => ({
    kind: constraintKind(instance.policy),
    name: instanceName(instance),
    templatePath: templatePath(instance.policy),
    constraintPath: constraintPath(instance),
    isLinked: false,
    instances: [instance],
  }));
}
