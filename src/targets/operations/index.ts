// What keeps watch on a cluster once the policies are in it.
import type { JsonObject } from "../../support/json";
import { yamlText } from "../yaml-text";
import { alertRules } from "./alerts";
import { type Canary, canaryObjects } from "./canary";

/**
 * An audit rule cannot select by outcome, so this records every request that admission judges. The Metadata level holds
 * a denial's text and annotations, and no object's body.
 */
const AUDIT_POLICY: JsonObject = {
  apiVersion: "audit.k8s.io/v1",
  kind: "Policy",
  omitStages: ["RequestReceived"],
  rules: [{ level: "Metadata", verbs: ["create", "update", "patch", "delete", "deletecollection"] }],
};

/** By path. */
export function operationsFiles(canary: Canary | undefined): Map<string, string> {
  const files = new Map([
    ["alerts.yaml", yamlText(alertRules(canary))],
    ["audit-policy.yaml", yamlText(AUDIT_POLICY)],
  ]);
  if (canary) files.set("canary.yaml", canaryObjects(canary).map(yamlText).join("---\n"));
  return files;
}
