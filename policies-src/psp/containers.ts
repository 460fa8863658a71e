import { allContainers, type Container, type Pod } from "gatewright";
import { type EXEMPT_IMAGES, isExempt } from "../images/exempt";

export type ExemptParams = typeof EXEMPT_IMAGES;

/** Every container, init and ephemeral ones too, whose image is not exempt. */
export function checkedContainers(pod: Pod, { exemptImages }: ExemptParams): Container[] {
  return allContainers(pod).filter((container) => !isExempt(container, exemptImages));
}
