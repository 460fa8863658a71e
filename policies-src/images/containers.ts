// Messages say which of a Pod's three lists a container is in, using the API's own terms.
import type { ListedContainer } from "gatewright";

const NOUNS = { initContainers: "initContainer", containers: "container", ephemeralContainers: "ephemeralContainer" };

/** Names a container in a message, as in `initContainer "setup"`. */
export function describeContainer({ container, list }: ListedContainer): string {
  return `${NOUNS[list]} "${container.name}"`;
}

/** The start of a message about the container's image. */
export function describeImage(listed: ListedContainer): string {
  return `image "${listed.container.image ?? ""}" of ${describeContainer(listed)}`;
}
