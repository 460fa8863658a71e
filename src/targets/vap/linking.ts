// Divides a link group among as few admission policies as the API server's limits allow.
import { Inexpressible } from "../../compiler/cel/lowering";
import type { ServerProfile } from "../../kubernetes/profiles";
import { operand } from "../../model/ir/expr";
import { halvedToFit, type LinkGroup } from "../../model/link";
import { cached, type OutputCache } from "../../model/output-cache";
import { ownedName } from "../../model/ownership";
import type { PolicyInstance } from "../../model/policy";
import { groupBy } from "../../support/grouping";
import { type Member, memberOf } from "./member";
import { linkedObjects } from "./objects";
import type { AdmissionUnit } from "./unit";

/** The members of a policy share its cost budget, which is ten times that of one expression. */
const MAX_MEMBERS = 32;

export function linkedUnits(
  group: LinkGroup<PolicyInstance>,
  profile: ServerProfile,
  cache?: OutputCache,
): AdmissionUnit[] {
  // A unit must hold the very instances that it was given, so the cache holds their positions.
  const units = cached(cache, ["linked admission policies", group, profile.minor], () =>
    unitsOf(group, profile).map((unit) => ({
      ...unit,
      instances: unit.instances.map((one) => group.instances.indexOf(one)),
    })),
  );
  return units.map((unit) => ({ ...unit, instances: unit.instances.map((at) => operand(group.instances, at)) }));
}

function unitsOf({ name, instances }: LinkGroup<PolicyInstance>, profile: ServerProfile): AdmissionUnit[] {
  const parts = groupBy(instances, (instance) => name + suffixOf(memberOf(instance, profile)));
  return [...parts].flatMap(([partName, all]) =>
    halvedToFit(all, (part, bits) => unitOf(bits === "" ? partName : `${partName}-${bits}`, part, profile)),
  );
}

/** A policy for "*" would make the others run on every request, and a failure policy holds for all members. */
function suffixOf({ instance, kinds }: Member): string {
  return (kinds.includes("*") ? "-any-kind" : "") + (instance.isApiServerRule ? "-field-rules" : "");
}

/** Undefined if the instances do not fit together. */
function unitOf(
  stem: string,
  instances: LinkGroup<PolicyInstance>["instances"],
  profile: ServerProfile,
): AdmissionUnit | undefined {
  if (instances.length > MAX_MEMBERS) return undefined;
  const [first, ...others] = instances;
  const name = ownedName(stem);
  try {
    const objects = linkedObjects(name, [memberOf(first, profile), ...others.map((other) => memberOf(other, profile))]);
    return { ...objects, name, file: `${stem}.yaml`, instances, isLinked: true };
  } catch (error) {
    if (error instanceof Inexpressible && others.length > 0) return undefined;
    throw error;
  }
}
