import { definePolicy, listedContainers, parseImage } from "gatewright";
import { describeImage } from "../containers";

/**
 * A registry that is frozen, rate-limited or no longer trusted goes on serving its old images, so nothing shows which
 * workloads still depend on it until a pull fails.
 *
 * ## Differences from gatekeeper-library
 *
 * Other spellings of an image are denied too. `docker.io/` covers `nginx`, `acme/` covers `docker.io/acme/press`, and
 * `old.example/` covers `Old.Example:443/press`.
 */
export default definePolicy({
  id: "disallowed-image-prefixes",
  description: "No image starts with one of the listed prefixes.",
  gatekeeperKind: "K8sDisallowedRepos",
  match: "Pod",
  params: {
    /** The forbidden prefixes. They match any spelling of an image, so "docker.io/" also covers "nginx". */
    repos: [] as string[],
  },
  check(pod, { params, deny }): void {
    for (const listed of listedContainers(pod)) {
      const { image = "" } = listed.container;
      if (image === "") continue;
      const prefix = params.repos.find((each) => image.startsWith(each) || startsWithNormalized(image, each));
      if (prefix === undefined) continue;
      deny(
        `${describeImage(listed)} is from ${prefix}, which is not allowed; pull it from elsewhere`,
        listed.container,
        "image",
      );
    }
  },
});

/** The parts that normalizing an image can remove or change: a default, a capital, or anything outside ASCII. */
const NORMALIZED_PART = /docker\.io\/|library\/|:443\/|[^!-@[-~]/;

function startsWithNormalized(image: string, prefix: string): boolean {
  return (
    (prefix.startsWith("docker.io") || NORMALIZED_PART.test(image)) && normalizedImage(image, prefix).startsWith(prefix)
  );
}

/** The image's normalized name, with Docker Hub written out only if `prefix` writes it out. */
function normalizedImage(image: string, prefix: string): string {
  const { registry, repository, tag } = parseImage(image);
  const path = tag === undefined ? repository : `${repository}:${tag}`;
  if (registry !== "docker.io") return `${registry.toLowerCase().replace(/:443$/, "")}/${path}`;
  return prefix.startsWith("docker.io") ? `docker.io/${path}` : path.replace(/^library\//, "");
}
