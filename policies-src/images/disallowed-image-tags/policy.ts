import { definePolicy, listedContainers, parseImage } from "gatewright";
import { describeImage } from "../containers";
import { EXEMPT_IMAGES, isExempt } from "../exempt";

/**
 * A tag such as "latest" or "main" moves with every release. Replicas that start at different times then run different
 * code, and a rollback does not bring the old code back.
 */
export default definePolicy({
  id: "disallowed-image-tags",
  description: "Every image has a digest, or a tag that is not on the list.",
  gatekeeperKind: "K8sDisallowedTags",
  match: "Pod",
  params: {
    /** The tags that are denied. An image with neither a tag nor a digest is always denied. */
    tags: [] as string[],
    ...EXEMPT_IMAGES,
  },
  check(pod, { params, deny }): void {
    for (const listed of listedContainers(pod)) {
      const { container } = listed;
      if (!container.image || isExempt(container, params.exemptImages)) continue;
      const { tag, digest } = parseImage(container.image);
      if (digest !== undefined || (tag !== undefined && !params.tags.includes(tag))) continue;
      const error = tag === undefined ? "has no tag" : `has the tag ${tag}, which is not allowed`;
      deny(`${describeImage(listed)} ${error}; name a version or a digest`, container, "image");
    }
  },
});
