// Divides a link group among as few admission policies as the API server's limits allow.
import { createHash } from "node:crypto";
import { Inexpressible } from "../../compiler/cel/lowering";
import { instanceName, type LinkGroup } from "../../model/link";
import type { PolicyInstance } from "../../model/policy";
import { groupBy } from "../../support/grouping";
import { type Member, memberOf } from "./member";
import { linkedObjects, type Members } from "./objects";
import { type AdmissionUnit, NAME_PREFIX } from "./unit";

/** The members of a policy share its cost budget, which is ten times that of one expression. */
const MAX_MEMBERS = 32;

export function linkedUnits({ name, instances }: LinkGroup<PolicyInstance>): AdmissionUnit[] {
  const parts = groupBy(instances.map(memberOf), (member) => name + suffixOf(member));
  return [...parts].flatMap(([partName, members]) => unitsOf(partName, members, ""));
}

/** A policy for "*" would make the others run on every request, and a failure policy holds for all members. */
function suffixOf({ instance, kinds }: Member): string {
  return (kinds.includes("*") ? "-any-kind" : "") + (instance.isApiServerRule ? "-field-rules" : "");
}

/**
 * Members that do not fit together are halved by the next bit of their names' digests. A new member therefore never
 * moves another between two installed policies, which would leave that one unenforced in the middle of an apply.
 */
function unitsOf(partName: string, members: Members, bits: string): AdmissionUnit[] {
  const stem = bits === "" ? partName : `${partName}-${bits}`;
  const name = NAME_PREFIX + stem;
  try {
    if (members.length <= MAX_MEMBERS) {
      const instances = members.map(({ instance }) => instance);
      return [{ ...linkedObjects(name, members), name, file: `${stem}.yaml`, instances, isLinked: true }];
    }
  } catch (error) {
    if (!(error instanceof Inexpressible) || members.length === 1) throw error;
  }
  const halves = groupBy(members, (member) => bitOf(member, bits.length));
  return [...halves].sort(([a], [b]) => a - b).flatMap(([bit, half]) => unitsOf(partName, half, `${bits}${bit}`));
}

function bitOf({ instance }: Member, position: number): number {
  const digest = createHash("sha256").update(instanceName(instance)).digest();
  return (digest.readUInt8(position >> 3) >> (position & 7)) & 1;
}
