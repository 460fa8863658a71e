import type { ObjectMeta } from "gatewright";
import type { Deny } from "../field-checks";
import { checkLabelsAndAnnotations } from "../label-checks";

/** In these the API server reads "" and 0 as "not set". */
const PLAIN_FIELDS = [
  "name",
  "generateName",
  "namespace",
  "uid",
  "resourceVersion",
  "selfLink",
  "creationTimestamp",
  "generation",
] as const;
const OTHER_FIELDS = [
  "deletionTimestamp",
  "deletionGracePeriodSeconds",
  "finalizers",
  "ownerReferences",
  "managedFields",
] as const;

/** Unlike a Pod's template, a claim's may have nothing but labels and annotations. */
export function checkTemplateMetadata(deny: Deny, metadata: ObjectMeta): void {
  checkLabelsAndAnnotations(deny, "spec.metadata", metadata);
  const forbidden = [
    ...PLAIN_FIELDS.filter((key) => Boolean(metadata[key])),
    ...OTHER_FIELDS.filter((key) => metadata[key] !== undefined),
  ];
  for (const key of forbidden) {
    deny(`spec.metadata.${key} cannot be set in a template; keep only labels and annotations`, metadata, key);
  }
}
