import { definePolicy } from "gatewright";
import { LABEL_PREFIX, LEVELS, MODES } from "../../pod-security/levels";
import { qualifiedNameError } from "../names";

const STANDARD_FINALIZERS = ["kubernetes", "orphan", "foregroundDeletion"];

/** The minor version must also fit into 64 bits. Every number of 18 digits does, and no number of 20 digits. */
const VERSION = /^(latest|v1\.(0|[1-9]\d{0,18}))$/;

/**
 * The API server refuses a Namespace with a misspelt Pod Security label. If the namespace is new, everything that was
 * to go into it fails too.
 *
 * ## What it denies
 *
 * - A Pod Security label whose value is not a level or a version.
 * - An invalid finalizer.
 *
 * ## What the API server accepts
 *
 * An unknown label that starts with `pod-security.kubernetes.io/`.
 */
export default definePolicy({
  id: "valid-namespace",
  description: "A Namespace's Pod Security labels name a level or a version, and its finalizers are qualified.",
  match: "Namespace",
  check({ metadata, spec }, { request, deny }): void {
    const labels = metadata.labels ?? {};
    for (const [key, value] of Object.entries(labels)) {
      // An update may keep an invalid label that is already stored.
      if (value === request.oldObject?.metadata.labels?.[key]) continue;
      if (MODES.some((mode) => key === LABEL_PREFIX + mode) && !LEVELS.includes(value)) {
        deny(`label ${key} is "${value}", which is no level; use privileged, baseline or restricted`, labels, key);
      }
      if (MODES.some((mode) => key === `${LABEL_PREFIX}${mode}-version`) && !VERSION.test(value)) {
        deny(`label ${key} is "${value}", which is no version; use latest, or one such as v1.34`, labels, key);
      }
    }

    // An update keeps the stored finalizers, whatever it says.
    if (request.operation === "UPDATE") return;
    const finalizers = spec?.finalizers ?? [];
    for (const [index, name] of finalizers.entries()) {
      const isKnown = name.includes("/") || STANDARD_FINALIZERS.includes(name);
      const error = isKnown
        ? qualifiedNameError(name)
        : 'is no standard finalizer; give it a prefix such as "example.com/"';
      if (error !== undefined) deny(`"${name}" in spec.finalizers ${error}`, finalizers, index);
    }
  },
});
