import { definePolicy } from "gatewright";
import { checkRequiredKeys, type RequiredKey } from "../required-keys";

interface Params {
  /** The annotations that an object must have. */
  annotations: RequiredKey[];
  /** Your own advice, with which each finding ends. */
  message: string;
}

const DEFAULTS: Params = { annotations: [], message: "" };

/**
 * Annotations tell people and tools who owns an object and how to run it. Their absence is usually noticed during an
 * incident, when it is too late to ask.
 *
 * ## Differences from gatekeeper-library
 *
 * The `message` parameter is used. It is appended to the description of what is wrong, and does not replace it. The
 * value of a Secret's annotation is never quoted in a finding.
 */
export default definePolicy({
  id: "required-annotations",
  description: "An object has the required annotations, with values that match their patterns.",
  gatekeeperKind: "K8sRequiredAnnotations",
  match: "*",
  params: DEFAULTS,
  check(object, { params, deny }): void {
    checkRequiredKeys(deny, object, "annotations", params.annotations, params.message);
  },
});
