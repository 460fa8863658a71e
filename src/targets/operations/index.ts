// The files that monitor a cluster once the policies are installed: alerts, an audit policy and the canary.
import type { JsonObject } from "../../support/json";
import { yamlText } from "../yaml-text";
import { alertRules } from "./alerts";
import { type Canary, canaryObjects } from "./canary";

/**
 * An audit rule cannot select by outcome, so this records every request that goes through admission. The Metadata level
 * includes a denial's message and annotations, but not the object.
 */
const AUDIT_POLICY: JsonObject = {
  apiVersion: "audit.k8s.io/v1",
  kind: "Policy",
  omitStages: ["RequestReceived"],
  rules: [{ level: "Metadata", verbs: ["create", "update", "patch", "delete", "deletecollection"] }],
};

export function operationsFiles(canary: Canary | undefined): Map<string, string> {
  const files = new Map([
    ["alerts.yaml", yamlText(alertRules(canary))],
    ["audit-policy.yaml", yamlText(AUDIT_POLICY)],
  ]);
  if (canary) files.set("canary.yaml", canaryObjects(canary).map(yamlText).join("---\n"));
  return files;
}
