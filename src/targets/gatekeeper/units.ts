// Divides the instances among templates and Constraints.
import { createHash } from "node:crypto";
import { instanceName, linkGroups } from "../../model/link";
import type { CompiledPolicy, PolicyInstance } from "../../model/policy";
import { groupBy } from "../../support/grouping";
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

  /** A group that is too large is halved by its members' names, so that one member's change moves no other. */
  function linked(group: string, members: Instances, bits = ""): GatekeeperUnit[] {
    const unit = linkedUnit(bits === "" ? group : `${group}-part-${bits}`, members, options);
    if (members.length === 1 || bytesOf(unit.template) <= maxBytes) return [unit];
    const halves = groupBy(members, (member) => bitOf(instanceName(member), bits.length));
    return [...halves].sort(([a], [b]) => a - b).flatMap(([bit, half]) => linked(group, half, `${bits}${bit}`));
  }
  return linkGroups(instances).flatMap((group) => linked(group.name, group.instances));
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
  const name = `gatewright-${group}`;
  const kind = pascalCase(name);
  return {
    kind,
    name,
    templatePath: `templates/${name}.yaml`,
    constraintPath: `constraints/${name}.yaml`,
    template: linkedTemplate(kind, name, instances, options),
    constraint: linkedConstraint(kind, name, instances),
    isLinked: true,
    instances,
  };
}

/** kubectl writes JSON as Go does, with six bytes for each of these characters. */
function bytesOf(object: JsonObject): number {
  return Buffer.byteLength(JSON.stringify(object).replace(/[<>&]/g, "\\u0000"));
}

function bitOf(name: string, position: number): number {
  return createHash("sha256").update(`${position} ${name}`).digest().readUInt8() % 2;
}
