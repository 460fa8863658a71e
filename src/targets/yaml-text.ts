import { stringify } from "yaml";
import type { JsonObject } from "../json";

/** A generated YAML file. Kubernetes reads YAML 1.1, so text such as "on" or "0644" is quoted for both versions. */
export function yamlText(object: JsonObject): string {
  const body = stringify(object, { compat: "yaml-1.1", lineWidth: 0, aliasDuplicateObjects: false });
  return `# Written by \`gatewright build\`. Do not edit.\n${body}`;
}
