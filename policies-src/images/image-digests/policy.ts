import { definePolicy, listedContainers, parseImage } from "gatewright";
import { describeImage } from "../containers";
import { EXEMPT_IMAGES, isExempt } from "../exempt";

/** The OCI image specification's grammar: an algorithm, a colon and the encoded hash. */
const DIGEST = /^[a-z0-9]+([+._-][a-z0-9]+)*:[\w=-]+$/;

/**
 * Whoever can push to a repository can point any tag at other code. A digest names the content itself, so what runs is
 * what was reviewed.
 *
 * ## Differences from gatekeeper-library
 *
 * An image with extra characters after its digest is denied.
 */
export default definePolicy({
  id: "image-digests",
  description: "Every image is pinned by a digest.",
  gatekeeperKind: "K8sImageDigests",
  match: "Pod",
  params: { ...EXEMPT_IMAGES },
  check(pod, { params, deny }): void {
    for (const listed of listedContainers(pod)) {
      const { container } = listed;
      if (!container.image || isExempt(container, params.exemptImages)) continue;
      const { digest } = parseImage(container.image);
      if (digest !== undefined && DIGEST.test(digest)) continue;
      const error = digest === undefined ? "has no digest" : "has a digest that is not valid";
      deny(`${describeImage(listed)} ${error}; end it with @sha256: and the image's hash`, container, "image");
    }
  },
});
