// SARIF 2.1.0, as GitHub's code scanning reads it.
import { createHash } from "node:crypto";
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { Location, Notification, ReportingDescriptor, Result } from "sarif";
import { version } from "../../package.json";
import { BUILT_IN_CHECKS } from "../admission/checks";
import { CLUSTER_SOURCE, isRunning, type Position } from "../manifests/manifest";
import type { Finding } from "../model/finding";
import type { Enforcement } from "../sdk";
import { inert } from "../support/terminal";
import { shortened } from "../support/wording";
import { jsonText, LazyList } from "./json-text";
import { repositoryLocator, repositoryRoot } from "./repository-paths";
import { noticesOf } from "./notices";
import type { Report } from "./report";
import { signatureKey, signatureFactory } from "./signature";
import { summaryLine } from "./summary";
import { findingLines, objectName, placeText } from "./wording";

const LEVELS: Readonly<Record<Enforcement, Result.level>> = { deny: "error", warn: "warning", dryrun: "note" };

/** GitHub takes no more than 1,024 characters. */
const MAX_DESCRIPTION_LENGTH = 900;

export function sarifReport(report: Report): Iterable<string> {
  const root = repositoryRoot();
  const [locate, fingerprintOf] = [repositoryLocator(root), fingerprinter(report, root)];
  const accepted = new Set(report.baseline?.accepted);
  // Accepted findings come first, so that they keep their fingerprints when an identical finding is added.
  const findings = [...accepted, ...report.findings];
  const rules = [...new Map(findings.map((finding) => [finding.policy, finding])).values()];
  const ruleIndexes = new Map(rules.map(({ policy }, index) => [policy, index]));

  const locationOf = (file: string, position?: Position): Location => {
    // GitHub refuses a result that has no physical location.
    const at =
      locate(file, position) ??
      (file === CLUSTER_SOURCE.name ? { path: "cluster", position: undefined } : { path: "stdin", position });
    const region = at.position && { startLine: at.position.line, startColumn: at.position.column };
    return { physicalLocation: { artifactLocation: { uri: uriOf(at.path) }, region } };
  };
  const resultOf = (finding: Finding): Result => {
    const { policy, enforcement, file, kind, namespace, name } = finding;
    const isInArchive = (locate(file, finding)?.position ?? finding) !== finding;
    const isAccepted = accepted.has(finding);
    return {
      ruleId: policy,
      ruleIndex: ruleIndexes.get(policy),
      level: LEVELS[enforcement],
      message: messageOf([...findingLines(finding), ...(isInArchive ? [`at ${placeText(finding)}`] : [])]),
      locations: [
        {
          ...locationOf(file, finding),
          logicalLocations: isRunning(finding)
            ? [{ name, fullyQualifiedName: objectName(finding), kind: "resource" }]
            : undefined,
        },
      ],
      partialFingerprints: { "gatewright/v1": fingerprintOf(finding) },
      baselineState: report.baseline && (isAccepted ? "unchanged" : "new"),
      suppressions: report.baseline && (isAccepted ? [{ kind: "external", justification: "in the baseline" }] : []),
      properties: { kind, namespace, name },
    };
  };

  const notifications = new LazyList(noticesOf(report), ({ topic, level, lines, file, position }): Notification => ({
    descriptor: { id: topic },
    level,
    message: messageOf(lines),
    locations: file === undefined ? undefined : [locationOf(file, position)],
  }));
  const run = {
    tool: { driver: { name: "gatewright", semanticVersion: version, rules: rules.map((one) => ruleOf(one, report)) } },
    columnKind: "utf16CodeUnits",
    invocations: [{ executionSuccessful: report.errors.length === 0, toolExecutionNotifications: notifications }],
    results: new LazyList(findings, resultOf),
    properties: { summary: inert(summaryLine(report)) },
  };
  return jsonText({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}

function ruleOf({ policy: id, stage }: Finding, { outlines }: Report): ReportingDescriptor {
  const { description = id, why } = [...outlines, ...BUILT_IN_CHECKS].find((rule) => rule.id === id) ?? {};
  // The sections that follow the reason in a doc comment are for `explain`.
  const [introduction] = why?.split(/^#+ /m) ?? [];
  const reason = introduction?.trim().replace(/\s*\n\s*/g, " ") ?? description;
  return {
    id,
    shortDescription: messageOf([shortened(description || id, MAX_DESCRIPTION_LENGTH)]),
    fullDescription: messageOf([shortened(reason || id, MAX_DESCRIPTION_LENGTH)]),
    help: messageOf([reason, `For more, run: gatewright explain ${id}`]),
    properties: { tags: [stage] },
  };
}

/** A fingerprint does not depend on line numbers. Findings that are otherwise identical are numbered. */
function fingerprinter(report: Report, root: string): (finding: Finding) => string {
  const sign = signatureFactory(report, root);
  const uses = new Map<string, number>();
  return (finding) => {
    const digest = createHash("sha256")
      .update(signatureKey(sign(finding)))
      .digest("hex")
      .slice(0, 32);
    const use = (uses.get(digest) ?? 0) + 1;
    uses.set(digest, use);
    return `${digest}:${use}`;
  };
}

function uriOf(path: string): string {
  return isAbsolute(path) ? pathToFileURL(path).href : path.toWellFormed().split("/").map(encodeURIComponent).join("/");
}

/** Escapes a message, since in SARIF "{0}" is a placeholder and "[text](target)" is a link. Other brackets are kept. */
function messageOf(lines: readonly string[]): { text: string } {
  const text = lines.map(inert).join("\n").replace(/[{}]/g, "$&$&");
  return { text: text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text };
}
