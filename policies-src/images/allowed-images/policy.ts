import { definePolicy, listedContainers } from "gatewright";
import { describeImage } from "../containers";
import { matchesEntry } from "../exempt";

/**
 * A bare prefix also lets in every longer name, which someone else may own. This list matches exactly unless an entry
 * says otherwise, so it can admit one vetted image without its neighbours.
 *
 * ## Details
 *
 * An image is matched exactly as it is written, because a Node can be configured to resolve a short name such as
 * `nginx` to a registry other than Docker Hub.
 */
export default definePolicy({
  id: "allowed-images",
  description: "Every image is on a list of exact names and prefixes.",
  gatekeeperKind: "K8sAllowedReposv2",
  match: "Pod",
  params: {
    /**
     * An entry is an image exactly as it is written, tag included, or the start of one followed by `*`. Without this
     * list every image is allowed, and with an empty one none is.
     */
    allowedImages: undefined as string[] | undefined,
  },
  check(pod, { params: { allowedImages }, deny }): void {
    if (allowedImages === undefined) return;
    const fix =
      allowedImages.length > 0 ? `use ${allowedImages.join(" or ")}` : "add it to the parameter allowedImages";
    for (const listed of listedContainers(pod)) {
      const { image = "" } = listed.container;
      if (image === "" || allowedImages.some((entry) => matchesEntry(image, entry))) continue;
      deny(`${describeImage(listed)} is not an allowed image; ${fix}`, listed.container, "image");
    }
  },
});
