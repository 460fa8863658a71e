import { definePolicy } from "gatewright";
import { qualifiedNameError } from "../names";
import { utf8Bytes } from "../sizes";

const MAX_PARAMETERS = 512;
const MAX_PARAMETER_BYTES = 256 * 1024;

interface TopologyRequirement {
  key: string;
  values: string[];
}

/**
 * When the API server refuses a StorageClass, the claims that name it are still accepted. They stay Pending, and so do
 * their Pods.
 *
 * ## What it denies
 *
 * - An invalid provisioner.
 * - Too many parameters.
 * - An empty or repeated topology.
 */
export default definePolicy({
  id: "valid-storage-class",
  description: "A StorageClass has a valid provisioner, parameters and topologies.",
  match: "storage.k8s.io/StorageClass",
  check(storageClass, { deny }): void {
    const { provisioner, parameters = {}, allowedTopologies = [] } = storageClass;
    const provisionerError = provisioner === "" ? undefined : qualifiedNameError(provisioner.toLowerCase());
    if (provisionerError !== undefined)
      deny(`provisioner "${provisioner}" ${provisionerError}`, storageClass, "provisioner");

    if ("" in parameters) deny("parameters has an empty key; name it or remove it", parameters, "");
    const entries = Object.entries(parameters);
    const bytes = utf8Bytes(entries.map(([key, value]) => key + value).join(""));
    if (entries.length > MAX_PARAMETERS || bytes > MAX_PARAMETER_BYTES) {
      deny(
        `parameters has ${entries.length} entries of ${bytes} bytes in all; keep to ${MAX_PARAMETERS} entries and ${MAX_PARAMETER_BYTES} bytes`,
        storageClass,
        "parameters",
      );
    }

    const terms = allowedTopologies.map((term) => term.matchLabelExpressions ?? []);
    for (const [index, term] of terms.entries()) {
      if (term.length === 0) {
        deny(
          `allowedTopologies[${index}] has no matchLabelExpressions; add one, or remove the term`,
          allowedTopologies,
          index,
        );
      } else if (terms.slice(0, index).some((earlier) => covers(earlier, term) && covers(term, earlier))) {
        deny(`allowedTopologies[${index}] repeats an earlier term; remove it`, allowedTopologies, index);
      }
      for (const [position, requirement] of term.entries()) {
        const error = requirementError(requirement, term.slice(0, position));
        if (error !== undefined)
          deny(`the key "${requirement.key}" in allowedTopologies[${index}] ${error}`, requirement, "key");
      }
    }
  },
});

function requirementError({ key, values }: TopologyRequirement, earlier: TopologyRequirement[]): string | undefined {
  if (key === "") return undefined;
  if (earlier.some((other) => other.key === key)) return "is there twice; merge the values";
  const repeated = values.find((value, index) => values.indexOf(value) < index);
  return repeated === undefined ? qualifiedNameError(key) : `has the value "${repeated}" twice; remove one`;
}

/** Whether `term` lists every key and value that `other` does. */
function covers(term: TopologyRequirement[], other: TopologyRequirement[]): boolean {
  return other.every(({ key, values }) =>
    term.some((each) => each.key === key && values.every((value) => each.values.includes(value))),
  );
}
