import { definePolicy } from "gatewright";
import { namespaceOf } from "../../metadata/identity";

interface Params {
  /** Each required label, with its value. An empty value stands for any. */
  labels: Record<string, string>;
  /** The namespaces in which the labels are required. Empty for all. */
  namespaces: string[];
}

const DEFAULTS: Params = { labels: {}, namespaces: [] };

/**
 * Cost reports, alerts and network policies find Pods by their labels. A Pod that lacks one is left out of them, and
 * has no owner to call.
 */
export default definePolicy({
  id: "pod-required-labels",
  description: "Every Pod has the labels that the site requires, with the required values.",
  match: "Pod",
  params: DEFAULTS,
  check({ metadata }, { params, workload, deny }): void {
    if (params.namespaces.length > 0 && !params.namespaces.includes(namespaceOf(metadata))) return;

    const isBare = workload.kind === "Pod";
    const owner = isBare ? "the Pod" : "the Pod template";
    for (const [key, required] of Object.entries(params.labels)) {
      const value = metadata.labels?.[key];
      if (value === undefined) {
        const label = required === "" ? key : `${key}=${required}`;
        const isOnWorkload = !isBare && workload.metadata.labels?.[key] !== undefined;
        const hint = isOnWorkload ? `, as Pods do not inherit the labels of a ${workload.kind}` : "";
        deny(`${owner} lacks the label ${label}; add it to its metadata.labels${hint}`, metadata, "labels");
      } else if (required !== "" && value !== required) {
        deny(`the label ${key} of ${owner} is "${value}"; set it to "${required}"`, metadata.labels, key);
      }
    }
  },
});
