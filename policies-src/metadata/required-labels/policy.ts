import { definePolicy } from "gatewright";
import { checkRequiredKeys, type RequiredKey } from "../required-keys";

interface Params {
  /** The labels that an object must have. */
  labels: RequiredKey[];
  /** Your own advice, with which each finding ends. */
  message: string;
}

const DEFAULTS: Params = { labels: [], message: "" };

/**
 * Cost reports, alert routing and network policies find objects by their labels. An object that lacks one is missed by
 * all of them, and nobody is told.
 *
 * ## Differences from gatekeeper-library
 *
 * The `message` parameter is appended to the description of what is wrong, and does not replace it.
 */
export default definePolicy({
  id: "required-labels",
  description: "An object has the required labels, with values that match their patterns.",
  gatekeeperKind: "K8sRequiredLabels",
  match: "*",
  params: DEFAULTS,
  check(object, { params, deny }): void {
    checkRequiredKeys(deny, object, "labels", params.labels, params.message);
  },
});
