import { definePolicy, listedContainers, parseImage } from "gatewright";
import { imageOf } from "../containers";

/**
 * A registry that is frozen, rate-limited or no longer trusted goes on serving its old images, so nothing shows which
 * workloads still depend on it until a pull fails.
 */
export default definePolicy({
  id: "disallowed-image-prefixes",
  description: "No image starts with one of the listed prefixes.",
  gatekeeperKind: "K8sDisallowedRepos",
  match: "Pod",
  params: {
    /** How an image may not start, in any of its spellings: "docker.io/" also covers "nginx". */
    repos: [] as string[],
  },
  check(pod, { params, deny }): void {
    for (const listed of listedContainers(pod)) {
      const { image = "" } = listed.container;
      if (image === "") continue;
      const prefix = params.repos.find((each) => image.startsWith(each) || startsWithRespelled(image, each));
      if (prefix === undefined) continue;
      deny(
        `${imageOf(listed)} is from ${prefix}, which is not allowed; pull it from elsewhere`,
        listed.container,
        "image",
      );
    }
  },
});

/** What respelling can take out of a name or change in it: a default, a capital, or anything outside ASCII. */
const RESPELLED_PART = /docker\.io\/|library\/|:443\/|[^!-@[-~]/;

function startsWithRespelled(image: string, prefix: string): boolean {
  return (prefix.startsWith("docker.io") || RESPELLED_PART.test(image)) && respelled(image, prefix).startsWith(prefix);
}

/** The image's usual name, with Docker Hub written out only if `prefix` writes it out. */
function respelled(image: string, prefix: string): string {
  const { registry, repository, tag } = parseImage(image);
  const path = tag === undefined ? repository : `${repository}:${tag}`;
  if (registry !== "docker.io") return `${registry.toLowerCase().replace(/:443$/, "")}/${path}`;
  return prefix.startsWith("docker.io") ? `docker.io/${path}` : path.replace(/^library\//, "");
}
