import type { JsonObject } from "../json";
import type { InputNote } from "../manifests/manifest";
import type { CheckResult, Finding } from "./result";
import { countOf } from "./summary";
import { inertJson } from "./terminal";

/** `{"findings": [...], "summary": {...}}`. It ends with a newline. */
export function formatJson({ findings, objects, files, policies, skipped, errors }: CheckResult): string {
  const summary = {
    objects,
    files,
    policies,
    deny: countOf(findings, "deny"),
    warn: countOf(findings, "warn"),
    dryrun: countOf(findings, "dryrun"),
    skipped: skipped.map(noteAsJson),
    errors: errors.map(noteAsJson),
  };
  return `${inertJson(JSON.stringify({ findings: findings.map(findingAsJson), summary }, undefined, 2))}\n`;
}

function findingAsJson(finding: Finding): JsonObject {
  const { policy, enforcement, message, stage, file, line, column, kind, namespace, name } = finding;
  return { policy, enforcement, message, stage, file, line, column, kind, namespace: namespace ?? null, name };
}

function noteAsJson({ file, position, reason }: InputNote): JsonObject {
  return { file, line: position?.line ?? null, column: position?.column ?? null, reason };
}
