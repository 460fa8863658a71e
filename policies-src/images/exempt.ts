// The `exemptImages` parameter, with the meaning that existing Gatekeeper Constraints give it.
import type { Container } from "gatewright";

/** To be spread into a policy's `params`. */
export const EXEMPT_IMAGES = {
  /**
   * Containers with these images are not judged. An entry is an image exactly as it is written, or the start of one
   * followed by `*`. End such a start with "/" or ":", or it also exempts longer names.
   */
  exemptImages: [] as string[],
};

export function isExempt({ image }: Container, exemptImages: string[]): boolean {
  return image !== undefined && exemptImages.some((entry) => fitsEntry(image, entry));
}

/** Narrower than a glob: a `*` before the end stands for itself, so such an entry lets no real image through. */
export function fitsEntry(image: string, entry: string): boolean {
  return image === entry || (entry.endsWith("*") && image.startsWith(entry.slice(0, -1)));
}
