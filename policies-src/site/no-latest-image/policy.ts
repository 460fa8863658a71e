import { allContainers, definePolicy, parseImage } from "gatewright";

/**
 * The tag latest moves with each push. Replicas that start at different times run different code, and a rollback does
 * not bring the old image back.
 */
export default definePolicy({
  id: "no-latest-image",
  description: "Every image has a digest, or a tag other than latest.",
  match: "Pod",
  check(pod, { request, workload, deny }): void {
    // An update of a running Pod answers only for the images that it brings.
    const old = workload.kind === "Pod" ? request.oldObject : undefined;
    const running = old ? allContainers(old) : [];

    for (const container of allContainers(pod)) {
      const { name, image = "" } = container;
      if (image === "") continue;
      if (running.some((each) => each.name === name && each.image === image)) continue;

      const { tag, digest } = parseImage(image);
      if (digest !== undefined || (tag ?? "latest") !== "latest") continue;
      const fault = tag === undefined ? "has no tag, which means latest" : "has the tag latest";
      deny(`image "${image}" of container "${name}" ${fault}; name a version or a digest`, container, "image");
    }
  },
});
