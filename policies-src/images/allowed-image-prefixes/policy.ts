import { definePolicy, listedContainers } from "gatewright";
import { imageOf } from "../containers";

/**
 * Anyone can publish to a public registry. Holding images to the places that you control or have vetted keeps
 * unreviewed code, and a look-alike name, out of the cluster.
 */
export default definePolicy({
  id: "allowed-image-prefixes",
  description: "Every image starts with one of the listed prefixes.",
  gatekeeperKind: "K8sAllowedRepos",
  match: "Pod",
  params: {
    /**
     * How an image, as it is written, may start. End each with "/": "depot.example" also lets in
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
      deny(`${imageOf(listed)} is not from an allowed source; ${fix}`, listed.container, "image");
    }
  },
});
