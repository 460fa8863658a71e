import { definePolicy, listedContainers } from "gatewright";
import { describeImage } from "../containers";

/**
 * Anyone can publish to a public registry. Limiting images to the registries that you control or have vetted keeps
 * unreviewed code, and a look-alike name, out of the cluster.
 *
 * ## Details
 *
 * An image is matched exactly as it is written, because a Node can be configured to resolve a short name such as
 * `nginx` to a registry other than Docker Hub.
 */
export default definePolicy({
  id: "allowed-image-prefixes",
  description: "Every image starts with one of the listed prefixes.",
  gatekeeperKind: "K8sAllowedRepos",
  match: "Pod",
  params: {
    /**
     * The allowed prefixes of an image as it is written. End each with "/", because "depot.example" also allows
     * "depot.example.org/app". Without this list every image is allowed, and with an empty one none is.
     */
    repos: undefined as string[] | undefined,
  },
  check(pod, { params: { repos }, deny }): void {
    if (repos === undefined) return;
    const fix =
      repos.length > 0 ? `use one that starts with ${repos.join(" or ")}` : "add a prefix to the parameter repos";
    for (const listed of listedContainers(pod)) {
      const { image = "" } = listed.container;
      if (image === "" || repos.some((prefix) => image.startsWith(prefix))) continue;
      deny(`${describeImage(listed)} is not from an allowed source; ${fix}`, listed.container, "image");
    }
  },
});
