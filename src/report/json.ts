import { pathText } from "../kubernetes/paths";
import { identityOf } from "../kubernetes/review";
import { type InputNote, isRunning } from "../manifests/manifest";
import type { InputEntry } from "../model/input-record";
import type { Exemption } from "../model/scope";
import { jsonText, LazyList } from "./json-text";
import type { Report } from "./report";
import type { Finding, BaseFinding } from "../model/finding";
import { countOf } from "./summary";
import { notesOn } from "./wording";

/** `{"findings": [...], "summary": {...}}`. */
export function jsonReport(report: Report): Iterable<string> {
  const { findings, unchecked, stages, objects, files, policies, skipped, errors, baseline } = report;
  const summary = {
    objects,
    files,
    policies,
    stages,
    deny: countOf(findings, "deny"),
    warn: countOf(findings, "warn"),
    dryrun: countOf(findings, "dryrun"),
    unchecked: new LazyList(unchecked, findingAsJson),
    exempt: new LazyList(report.exempt, (finding) => ({
      ...findingAsJson(finding),
      exemptions: finding.exemptions.map(exemptionAsJson),
    })),
    idleExemptions: report.idleExemptions.map(({ exemption, why }) => ({ ...exemptionAsJson(exemption), why })),
    baselined: baseline && new LazyList(baseline.accepted, findingAsJson),
    staleBaseline: baseline && new LazyList(baseline.stale, (entry) => entry),
    skipped: new LazyList(skipped, noteAsJson),
    errors: new LazyList(errors, noteAsJson),
    partlyUnchecked: report.partlyUnchecked,
    withoutSchema: report.withoutSchema,
    outOfScope: new LazyList(report.outOfScope, entryAsJson),
    excluded: new LazyList(report.excluded, noteAsJson),
    inputs: report.detail === "verbose" ? new LazyList(report.inputs, entryAsJson) : undefined,
  };
  return jsonText({ findings: new LazyList(findings, findingAsJson), summary });
}

/** Fields that are undefined are left out of the JSON. */
function findingAsJson(finding: BaseFinding | Finding): object {
  const { policy, message, stage, file, line, column, kind, namespace, name, path, help, rendering } = finding;
  const notes = notesOn(finding);
  return {
    policy,
    enforcement: "enforcement" in finding ? finding.enforcement : undefined,
    message,
    stage,
    file,
    line: isRunning(finding) ? null : line,
    column: isRunning(finding) ? null : column,
    kind,
    namespace: namespace ?? null,
    name,
    field: path.length > 0 ? pathText(path) : undefined,
    aboutPods: finding.aboutPods ? true : undefined,
    renderedFrom: rendering?.root,
    releases: rendering?.releases,
    sharedBy: "sharedBy" in finding ? finding.sharedBy?.map(originAsJson) : undefined,
    notes: notes.length > 0 ? notes : undefined,
    help,
  };
}

function originAsJson({ rendering, namespace, name }: Finding): object {
  return { renderedFrom: rendering?.root ?? null, namespace: namespace ?? null, name };
}

function entryAsJson(entry: InputEntry): object {
  const { outcome, manifest, parts = [] } = entry;
  const identity = manifest && identityOf(manifest.document);
  return {
    ...noteAsJson(manifest && !isRunning(manifest) ? { ...entry, position: manifest.locate([]) } : entry),
    outcome,
    ...(identity && { ...identity, namespace: identity.namespace ?? null, renderedFrom: manifest.rendering?.root }),
    parts: parts.length > 0 ? parts.map(entryAsJson) : undefined,
  };
}

function exemptionAsJson({ reason, expires, place }: Exemption): object {
  return { reason, expires: expires ?? null, place };
}

function noteAsJson({ file, position, reason }: InputNote): object {
  return { file: file || null, line: position?.line ?? null, column: position?.column ?? null, reason };
}
