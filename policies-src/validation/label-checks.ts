import type { ObjectMeta } from "gatewright";
import type { Deny } from "./field-checks";
import { qualifiedNameError } from "./names";
import { labelError } from "./selectors";
import { utf8Bytes } from "./sizes";

const MAX_ANNOTATION_BYTES = 256 * 1024;

export function checkLabelsAndAnnotations(deny: Deny, path: string, metadata: ObjectMeta | undefined): void {
  for (const [key, value] of Object.entries(metadata?.labels ?? {})) {
    const error = labelError(key, value);
    if (error !== undefined) deny(`${path}.labels ${error}`, metadata?.labels, key);
  }

  const annotations = metadata?.annotations ?? {};
  for (const key of Object.keys(annotations)) {
    // Unlike a label's prefix, an annotation's may have capitals.
    const error = qualifiedNameError(key.toLowerCase());
    if (error !== undefined) deny(`${path}.annotations has the key "${key}", which ${error}`, annotations, key);
  }

  const texts = Object.entries(annotations).map(([key, value]) => key + value);
  const bytes = utf8Bytes(texts.join(""));
  if (bytes > MAX_ANNOTATION_BYTES) {
    deny(
      `${path}.annotations hold ${bytes} bytes, over the limit of ${MAX_ANNOTATION_BYTES}; move large values to a ConfigMap`,
      metadata,
      "annotations",
    );
  }
}
