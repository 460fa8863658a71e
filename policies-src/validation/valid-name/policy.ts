import { definePolicy, type KubernetesObject } from "gatewright";
import { isEnabled } from "../feature-gates";
import { checkString } from "../field-checks";
import { finalName } from "../generated-name";
import { dnsLabelError } from "../names";
import { isBuiltIn, isStored } from "../object-kinds";
import { isClusterScoped, objectNameError, acceptsDotPrefix } from "./name-rules";

/**
 * Names end up in DNS and in URLs, so each kind has its own rule for them. A name that suits a Deployment may be
 * refused for its Service, half way through a deploy.
 *
 * ## What it denies
 *
 * It denies a missing name, a namespace that is not a DNS label, and a `name` or `generateName` that breaks the rule of
 * its kind:
 *
 * - A Service needs a DNS label that starts with a letter, or from Kubernetes 1.36 with a letter or a digit.
 * - A Namespace or StatefulSet needs a DNS label, which has at most 63 characters and no dots.
 * - The RBAC kinds, PodDisruptionBudget, CertificateSigningRequest, IPAddress and the core Event accept any name
 *   without `/` or `%`, except `.` and `..`. So do the aggregated APIs of OpenShift, Calico, Porch, OLM packages and
 *   metrics.
 * - Every other kind, built-in or custom, needs a DNS subdomain. In addition, `valid-job` limits a Job's name to 63
 *   characters, and `valid-cron-job` limits a CronJob's to 52.
 *
 * ## What it skips
 *
 * The policy skips objects that no cluster stores:
 *
 * - Access reviews.
 * - The configuration kinds of Kubernetes components, kustomize, kpt, kind, k3d and eksctl.
 * - Kinds of an unknown group whose name has no dot.
 * - Custom kinds with the annotation `config.kubernetes.io/local-config: "true"`.
 *
 * An object of an unknown kind with no name, labels or `spec` is assumed to be a configuration file, and needs no name.
 *
 * ## Limits
 *
 * - The API server ignores the namespace of a cluster-scoped object. The policy reads no CRD, so it assumes that a
 *   custom kind is cluster-scoped if its name starts with `Cluster` or ends with `Class`.
 * - It does not check that the name of an IPAddress is an address.
 */
export default definePolicy({
  id: "valid-name",
  description: "An object has a name of the form that its kind demands, and a valid namespace.",
  match: "*",
  operations: ["CREATE"],
  check(object, { deny, server }): void {
    if (!isStored(object)) return;
    const { metadata } = object;
    const isRelaxed = isEnabled(server, "RelaxedServiceNameValidation");
    const name = finalName(metadata);
    if (name === "" && needsName(object)) deny("metadata.name is missing; set it, or generateName", object, "metadata");

    checkString(deny, "metadata", metadata, "name", (text) => objectNameError(object, text, isRelaxed));
    checkString(deny, "metadata", metadata, "generateName", (prefix) => {
      // The API server validates the prefix, then the name. A final dash and the character before it count as "a".
      const error = acceptsDotPrefix(object, prefix)
        ? undefined
        : objectNameError(object, prefix.replace(/.-$/u, "a"), isRelaxed);
      return error ?? (metadata.name ? undefined : objectNameError(object, name, isRelaxed));
    });
    if (!isClusterScoped(object)) checkString(deny, "metadata", metadata, "namespace", dnsLabelError);
  },
});

function needsName(object: KubernetesObject): boolean {
  // The API server makes up a name for a LimitRange.
  if (isBuiltIn(object)) return object.kind !== "LimitRange";
  // An unknown kind with no name, no labels and no spec is some program's configuration file.
  return "spec" in object || object.metadata.labels !== undefined;
}
