import { allContainers, definePolicy } from "gatewright";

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
      if (image === "" || image.includes("@")) continue;
      if (running.some((each) => each.name === name && each.image === image)) continue;

      // A colon before the last slash starts a registry's port.
      const isTagged = /:[^/:]+$/.test(image);
      if (isTagged && !image.endsWith(":latest")) continue;
      const fault = isTagged ? "has the tag latest" : "has no tag, which means latest";
      deny(`image "${image}" of container "${name}" ${fault}; name a version or a digest`, container, "image");
    }
  },
});
