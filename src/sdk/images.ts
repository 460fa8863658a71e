/** An image reference, as a container runtime reads it. */
export interface ImageReference {
  /** The host, with its port if one is written. Docker Hub is "docker.io", whether it is written or not. */
  registry: string;
  /** The path within the registry. Docker Hub's official images are under "library/". */
  repository: string;
  /** As written. With neither a tag nor a digest, the runtime pulls "latest". */
  tag: string | undefined;
  /** Such as "sha256:0f1e…". Where there is one, the runtime ignores the tag. */
  digest: string | undefined;
}

const DOCKER_HUB = "docker.io";

/** The first path segment is a registry if it could not be the name of a Docker Hub account. */
const STARTS_WITH_REGISTRY = /^(localhost|[^/.:A-Z]*[.:A-Z][^/]*)\//;

/**
 * Splits `[registry/]repository[:tag][@digest]`. Like the API server it accepts any string, so a placeholder such as
 * "${IMAGE}:latest" still has its tag.
 */
export function parseImage(image: string): ImageReference {
  const [tagged = "", digest = ""] = image.split("@");
  const [first = "", ...others] = tagged.split("/");
  const hasHost = STARTS_WITH_REGISTRY.test(tagged);
  const withoutHost = hasHost ? others.join("/") : tagged;
  const [path = "", tag = ""] = withoutHost.split(":");
  const registry = hasHost && first !== "index.docker.io" ? first : DOCKER_HUB;
  return {
    registry,
    repository: registry === DOCKER_HUB && !path.includes("/") ? `library/${path}` : path,
    tag: tag === "" ? undefined : tag,
    digest: digest === "" ? undefined : digest,
  };
}
