// Messages tell a Pod's three lists of containers apart, as the API does.
import type { ListedContainer } from "gatewright";

const NOUNS = { initContainers: "initContainer", containers: "container", ephemeralContainers: "ephemeralContainer" };

/** Such as `initContainer "setup"`. */
export function titleOf({ container, list }: ListedContainer): string {
  return `${NOUNS[list]} "${container.name}"`;
}

/** How a message about the container's image starts. */
export function imageOf(listed: ListedContainer): string {
  return `image "${listed.container.image ?? ""}" of ${titleOf(listed)}`;
}
