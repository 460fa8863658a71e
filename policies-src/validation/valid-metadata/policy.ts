import { definePolicy, type KubernetesObject, type ObjectMeta } from "gatewright";
import { checkItems, checkString, type Deny } from "../field-checks";
import { checkLabelsAndAnnotations } from "../label-checks";
import { qualifiedNameError } from "../names";
import { isBuiltIn, isStored } from "../object-kinds";

const OWN_FINALIZERS = ["kubernetes", "orphan", "foregroundDeletion"];

/** The built-in kinds that, like custom ones, take a finalizer without a domain. */
const TAKES_BARE_FINALIZERS =
  /^((admissionregistration|apiextensions|apiregistration|coordination|node)\.k8s\.io\/|policy\/|v1 Event$)/;

/**
 * Labels are often filled from a branch name or a version, which may be too long or hold a slash or a plus sign. The
 * API server then refuses the object, whatever its kind.
 *
 * ## What it denies
 *
 * - An invalid label key, label value or annotation key.
 * - More than 256 KiB of annotations.
 * - Invalid finalizers or owner references.
 *
 * Like `valid-name`, it skips objects that no cluster stores. That policy's page lists them.
 *
 * ## Limits
 *
 * - The 256 KiB limit counts the annotations as written. It leaves out the copy of the object that client-side
 *   `kubectl apply` adds.
 * - A negative `metadata.generation` is not reported.
 */
export default definePolicy({
  id: "valid-metadata",
  description: "Labels, annotations, finalizers and owner references have the form that the API server demands.",
  match: "*",
  check(object, { deny }): void {
    if (!isStored(object)) return;
    checkLabelsAndAnnotations(deny, "metadata", object.metadata);
    checkFinalizers(deny, object);
    checkOwners(deny, object.metadata);
  },
});

function checkFinalizers(deny: Deny, object: KubernetesObject): void {
  const { finalizers = [] } = object.metadata;
  const needsDomain = isBuiltIn(object) && !TAKES_BARE_FINALIZERS.test(`${object.apiVersion} ${object.kind}`);
  checkItems(deny, "metadata.finalizers", finalizers, (name) => {
    const lacksDomain = needsDomain && !name.includes("/") && !OWN_FINALIZERS.includes(name);
    return qualifiedNameError(name) ?? (lacksDomain ? `has no domain; write it like "example.com/${name}"` : undefined);
  });
  if (finalizers.includes("orphan") && finalizers.includes("foregroundDeletion")) {
    deny("metadata.finalizers has both orphan and foregroundDeletion; keep one", finalizers);
  }
}

function checkOwners(deny: Deny, { ownerReferences = [] }: ObjectMeta): void {
  for (const [index, owner] of ownerReferences.entries()) {
    const path = `metadata.ownerReferences[${index}]`;
    checkString(deny, path, owner, "apiVersion", (text) =>
      /^([^/]*\/)?[^/]+$/.test(text) ? undefined : 'has no version; write one such as "v1" or "apps/v1"',
    );
    if (owner.apiVersion === "v1" && owner.kind === "Event") {
      deny(`${path} is an Event, which cannot own an object; remove it`, owner, "kind");
    }
  }

  // The API server drops a reference that repeats an earlier one.
  const controllers = ownerReferences.filter(({ controller }) => controller === true);
  if (controllers.some(({ uid, name }) => uid !== controllers[0]?.uid || name !== controllers[0].name)) {
    deny("metadata.ownerReferences has several controllers; set controller to true in only one", ownerReferences);
  }
}
