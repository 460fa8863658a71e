// The rule that required-labels and required-annotations share.
import { type KubernetesObject, matchesPattern } from "gatewright";
import type { Deny } from "../validation/field-checks";

export interface RequiredKey {
  /** The key that must be there. */
  key?: string;
  /** An RE2 pattern that some part of the value must match; anchor it with ^ and $. Absent or empty for any value. */
  allowedRegex?: string;
}

/** `advice` replaces the default advice at the end of each message, unless it is empty. */
export function checkRequiredKeys(
  deny: Deny,
  { kind, metadata }: KubernetesObject,
  field: "annotations" | "labels",
  required: RequiredKey[],
  advice: string,
): void {
  const metadataValue = (key: string): string | undefined => metadata[field]?.[key];
  const fix = (defaultAdvice: string): string => (advice === "" ? defaultAdvice : advice);

  const missing = required
    .filter(({ key }) => key !== undefined && metadataValue(key) === undefined)
    .map(({ key }) => key);
  if (missing.length > 0) {
    const defaultAdvice = missing.length === 1 ? "add it" : "add them";
    deny(`metadata.${field} lacks ${missing.join(", ")}; ${fix(defaultAdvice)}`, metadata, field);
  }

  for (const { key, allowedRegex = "" } of required) {
    if (key === undefined || allowedRegex === "") continue;
    const value = metadataValue(key);
    if (value === undefined || matchesPattern(withPortableGroups(allowedRegex), value)) continue;
    // kubectl copies a Secret's data into an annotation.
    const formatValue = kind === "Secret" && field === "annotations" ? "a value" : `the value "${onOneLine(value)}"`;
    deny(
      `metadata.${field} gives ${key} ${formatValue}, which does not match ${allowedRegex}; ${fix("use one that does")}`,
      metadata[field],
      key,
    );
  }
}

/** RE2 has two ways to name a group, and Wasm reads only one. */
function withPortableGroups(pattern: string): string {
  return pattern.includes("\\(?<") ? pattern : pattern.replaceAll("(?<", "(?P<");
}

function onOneLine(text: string): string {
  return text.replaceAll("\r", "\\r").replaceAll("\n", "\\n");
}
