import type { JsonObject } from "../json";
import { pathText } from "../kubernetes/paths";
import type { InputNote } from "../manifests/manifest";
import type { Exemption } from "../scope/model";
import { notesOn } from "./notes";
import type { CheckResult, Finding, Observation } from "./result";
import { messageWithoutSecrets } from "./secrets";
import { countOf } from "./summary";
import { inertJson } from "./terminal";

/** `{"findings": [...], "summary": {...}}`. It ends with a newline. */
export function formatJson(result: CheckResult): string {
  const { findings, unchecked, stages, objects, files, policies, skipped, errors } = result;
  const summary = {
    objects,
    files,
    policies,
    stages,
    deny: countOf(findings, "deny"),
    warn: countOf(findings, "warn"),
    dryrun: countOf(findings, "dryrun"),
    unchecked: unchecked.map(observationAsJson),
    exempt: result.exempt.map((finding) => ({
      ...findingAsJson(finding),
      exemptions: finding.exemptions.map(exemptionAsJson),
    })),
    idleExemptions: result.idleExemptions.map(({ exemption, why }) => ({ ...exemptionAsJson(exemption), why })),
    skipped: skipped.map(noteAsJson),
    errors: errors.map(noteAsJson),
  };
  return `${inertJson(JSON.stringify({ findings: findings.map(findingAsJson), summary }, undefined, 2))}\n`;
}

function findingAsJson(finding: Finding): JsonObject {
  return { policy: finding.policy, enforcement: finding.enforcement, ...observationAsJson(finding) };
}

function observationAsJson(observation: Observation): JsonObject {
  const { policy, stage, file, line, column, kind, namespace = null, name, path, help, rendering } = observation;
  const notes = notesOn(observation);
  return {
    ...{ policy, message: messageWithoutSecrets(observation), stage, file, line, column, kind, namespace, name },
    ...(path.length > 0 && { field: pathText(path) }),
    ...(observation.aboutPods && { aboutPods: true }),
    ...(rendering && { renderedFrom: rendering.root }),
    ...(rendering?.releases && { releases: rendering.releases }),
    ...(notes.length > 0 && { notes }),
    ...(help !== undefined && { help }),
  };
}

function exemptionAsJson({ reason, expires, place }: Exemption): JsonObject {
  return { reason, expires: expires ?? null, place };
}

function noteAsJson({ file, position, reason }: InputNote): JsonObject {
  return { file, line: position?.line ?? null, column: position?.column ?? null, reason };
}
