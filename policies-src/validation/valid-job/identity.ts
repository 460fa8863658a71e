// The API server labels a Job's Pods with its name and UID, and selects them by the UID, unless manualSelector is set.
import type { ObjectMeta } from "gatewright";
import type { IJobSpec as JobSpec } from "kubernetes-models/batch/v1/JobSpec";
import type { Deny } from "../field-checks";
import { finalName } from "../generated-name";
import { isDnsLabel, isDnsSubdomain } from "../names";
import { type Labels, selectorErrors, unmatchedKeys } from "../selectors";
import { checkTemplateSelector } from "../template-selector";

export function checkJobName(deny: Deny, metadata: ObjectMeta, spec: JobSpec, completions: number | undefined): void {
  const name = finalName(metadata);
  if (!isDnsSubdomain(name)) return;
  const lastHost = `${name}-${(completions ?? 0) - 1}`;
  if (spec.manualSelector !== true && name.length > 63) {
    deny(
      `metadata.name has ${name.length} characters, but a Job's name becomes a label; use at most 63`,
      metadata,
      "name",
    );
  } else if (spec.completionMode === "Indexed" && (completions ?? 0) > 0 && !isDnsLabel(lastHost)) {
    deny(
      `metadata.name gives the last Pod of this Indexed Job the host name "${lastHost}", which is not a DNS label; use a shorter name without dots`,
      metadata,
      "name",
    );
  }
}

export function checkJobSelector(deny: Deny, metadata: ObjectMeta, spec: JobSpec): void {
  const { selector } = spec;
  const labels = spec.template.metadata?.labels ?? {};
  if (spec.manualSelector === true) {
    if (selector) checkTemplateSelector(deny, spec, selector, labels);
    else deny("spec.selector is missing, though manualSelector is true; remove manualSelector", spec, "manualSelector");
    return;
  }

  const generated = generatedLabels(metadata);
  const unmatched = selector ? unmatchedKeys(selector, generated) : [];
  if (unmatched.length > 0 || selectorErrors(selector).length > 0) {
    deny(
      "spec.selector is not the one that the API server generates; remove it, or set manualSelector to true",
      spec,
      "selector",
    );
  }
  for (const [key, value] of Object.entries(labels)) {
    if ((generated[key] ?? value) === value) continue;
    deny(
      `the Pod template has the label "${key}: ${value}", but the API server sets it for each Job; remove it`,
      labels,
      key,
    );
  }
}

/** A Job that was read from a cluster has its UID. No label can match the one that a new Job will get. */
function generatedLabels(metadata: ObjectMeta): Labels {
  const name = finalName(metadata);
  const uid = metadata.uid ?? "(not yet known)";
  return {
    "job-name": name,
    "controller-uid": uid,
    "batch.kubernetes.io/job-name": name,
    "batch.kubernetes.io/controller-uid": uid,
  };
}
