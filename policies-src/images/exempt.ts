// The `exemptImages` parameter, with the meaning that existing Gatekeeper Constraints give it.
import type { Container } from "gatewright";

/** To be spread into a policy's `params`. */
export const EXEMPT_IMAGES = {
  /**
   * Containers with these images are not checked. An entry is an image exactly as it is written, or a prefix
   * followed by `*`. End a prefix with "/" or ":", or it also exempts longer names.
   */
  exemptImages: [] as string[],
};

export function isExempt({ image }: Container, exemptImages: string[]): boolean {
  return image !== undefined && exemptImages.some((entry) => matchesEntry(image, entry));
}

/** Only a final `*` is a wildcard. Anywhere else it is literal, so such an entry matches no real image. */
export function matchesEntry(image: string, entry: string): boolean {
  return image === entry || (entry.endsWith("*") && image.startsWith(entry.slice(0, -1)));
}
