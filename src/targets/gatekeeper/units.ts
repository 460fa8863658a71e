// Divides the instances among templates and Constraints.
import { halvedToFit, instanceName, linkGroups } from "../../model/link";
import { cached } from "../../model/output-cache";
import { ownedName } from "../../model/ownership";
import type { CompiledPolicy, PolicyInstance } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import { memoized } from "../../support/memo";
import { linkedConstraint, separateConstraint } from "./constraint";
import { constraintKind, constraintPath, pascalCase, templatePath } from "./names";
import type { GatekeeperOptions } from "./options";
import { linkedTemplate, separateTemplate } from "./template";

type Instances = readonly [PolicyInstance, ...PolicyInstance[]];

/** A Constraint and its template, which evaluate one instance or several linked ones. */
export interface GatekeeperUnit {
  /** The Constraint's kind. The template's name is the same in lower case. */
  readonly kind: string;
  /** The Constraint's name. */
  readonly name: string;
  readonly templatePath: string;
  readonly constraintPath: string;
  /** The instances of one policy share their template, unless they are linked. */
  readonly template: JsonObject;
  readonly constraint: JsonObject;
  /** If so, each message starts with its instance's `messagePrefix`. */
  readonly isLinked: boolean;
  readonly instances: Instances;
}

/** `kubectl apply` keeps a copy of an object in its annotations, which may hold 256 KiB in all. */
export const MAX_TEMPLATE_BYTES = 200 * 1024;

export function gatekeeperUnits(
  instances: readonly PolicyInstance[],
  options: GatekeeperOptions,
  maxBytes = MAX_TEMPLATE_BYTES,
): GatekeeperUnit[] {
  if (!options.link) return separateUnits(instances, options);
  return linkGroups(instances).flatMap((group) =>
    halvedToFit(group.instances, (part, bits) => {
      const unit = linkedUnit(bits === "" ? group.name : `${group.name}-part-${bits}`, part, options);
      return part.length === 1 || bytesOf(unit.template) <= maxBytes ? unit : undefined;
    }),
  );
}

function separateUnits(instances: readonly PolicyInstance[], options: GatekeeperOptions): GatekeeperUnit[] {
  const templateOf = memoized((policy: CompiledPolicy) => separateTemplate(policy, instances, options));
  return instances.map((instance) => ({
    kind: constraintKind(instance.policy),
    name: instanceName(instance),
    templatePath: templatePath(instance.policy),
    constraintPath: constraintPath(instance),
    template: templateOf(instance.policy),
    constraint: separateConstraint(instance),
    isLinked: false,
    instances: [instance],
  }));
}

function linkedUnit(group: string, instances: Instances, options: GatekeeperOptions): GatekeeperUnit {
  const name = ownedName(group);
  const kind = pascalCase(name);
  return {
    kind,
    name,
    templatePath: `templates/${name}.yaml`,
    constraintPath: `constraints/${name}.yaml`,
    ...cached(options.cache, ["linked template", name, instances, options], () => ({
      template: linkedTemplate(kind, name, instances, options),
      constraint: linkedConstraint(kind, name, instances, options),
    })),
    isLinked: true,
    instances,
  };
}

/** kubectl writes JSON as Go does, with six bytes for each of these characters. */
function bytesOf(object: JsonObject): number {
  return Buffer.byteLength(JSON.stringify(object).replace(/[<>&]/g, "\\u0000"));
}
