import { definePolicy, type KubernetesObject } from "gatewright";
import { checkText } from "../field-checks";
import { finalName } from "../generated-name";
import { dnsLabelFault } from "../names";
import { isBuiltIn, isStored } from "../object-kinds";
import { isClusterScoped, nameFault, takesAsPrefix } from "./name-rules";

/**
 * Names end up in DNS and in URLs, so each kind has its own rule for them. A name that suits a Deployment may be
 * refused for its Service, half way through a deploy.
 */
export default definePolicy({
  id: "valid-name",
  description: "An object has a name of the form that its kind demands, and a valid namespace.",
  match: "*",
  operations: ["CREATE"],
  check(object, { deny }): void {
    if (!isStored(object)) return;
    const { metadata } = object;
    const name = finalName(metadata);
    if (name === "" && needsName(object)) deny("metadata.name is missing; set it, or generateName", object, "metadata");

    checkText(deny, "metadata", metadata, "name", (text) => nameFault(object, text));
    checkText(deny, "metadata", metadata, "generateName", (prefix) => {
      // The API server judges the prefix, with a letter for a final dash and the character before it, then the name.
      const fault = takesAsPrefix(object, prefix) ? undefined : nameFault(object, prefix.replace(/.-$/u, "a"));
      return fault ?? (metadata.name ? undefined : nameFault(object, name));
    });
    if (!isClusterScoped(object)) checkText(deny, "metadata", metadata, "namespace", dnsLabelFault);
  },
});

function needsName(object: KubernetesObject): boolean {
  // The API server makes up a name for a LimitRange.
  if (isBuiltIn(object)) return object.kind !== "LimitRange";
  // An unknown kind with no name, no labels and no spec is some program's configuration file.
  return "spec" in object || object.metadata.labels !== undefined;
}
