import type { ObjectMeta } from "gatewright";

/** The name that the object will have, with "xxxxx" for the random end of a generated one. Empty if it has none. */
export function finalName({ name = "", generateName = "" }: ObjectMeta): string {
  return name !== "" || generateName === "" ? name : `${generateName.slice(0, 58)}xxxxx`;
}
