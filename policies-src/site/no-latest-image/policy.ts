import { allContainers, definePolicy, parseImage } from "gatewright";

/**
 * The tag latest moves with each push. Replicas that start at different times run different code, and a rollback does
 * not bring the old image back.
 *
 * ## Details
 *
 * An image with no tag counts as `latest`, and a registry's port is not mistaken for a tag. Ephemeral containers are
 * checked too. In an update of a bare Pod, only the images that change are checked.
 */
export default definePolicy({
  id: "no-latest-image",
  description: "Every image has a digest, or a tag other than latest.",
  match: "Pod",
  check(pod, { request, workload, deny }): void {
    // In an update of a running Pod, only new images are checked.
    const old = workload.kind === "Pod" ? request.oldObject : undefined;
    const running = old ? allContainers(old) : [];

    for (const container of allContainers(pod)) {
      const { name, image = "" } = container;
      if (image === "") continue;
      if (running.some((each) => each.name === name && each.image === image)) continue;

      const { tag, digest } = parseImage(image);
      if (digest !== undefined || (tag ?? "latest") !== "latest") continue;
      const error = tag === undefined ? "has no tag, which means latest" : "has the tag latest";
      deny(`image "${image}" of container "${name}" ${error}; name a version or a digest`, container, "image");
    }
  },
});
