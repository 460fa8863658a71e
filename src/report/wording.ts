// The phrases that the formats share. Each must go through `inert` before it is printed.
import type { Identity } from "../kubernetes/review";
import { counted, listText, shortened } from "../support/wording";
import { isRunning, type Release } from "../manifests/manifest";
import type { Exemption } from "../model/scope";
import type { BaselineOutcome, Signature } from "./report";
import type { Finding, UnusedExemption, BaseFinding } from "../model/finding";

const RELEASE_NOTES: Readonly<Record<Release, string>> = {
  install: "in the chart's install only",
  upgrade: "in the chart's upgrade only",
};

const MAX_NAME_LENGTH = 320;

export function objectName({ kind, namespace = "", name }: Identity): string {
  return shortened(`${kind} ${namespace === "" ? "" : `${namespace}/`}${name || "(unnamed)"}`, MAX_NAME_LENGTH);
}

export function placeText(finding: BaseFinding): string {
  const { file, line, column } = finding;
  return isRunning(finding) ? file : `${file}:${line}:${column}`;
}

/** Sentences that say when and to what a finding applies. */
export function notesOn(finding: BaseFinding | Finding): string[] {
  const { kind, aboutPods, rendering } = finding;
  const notes: string[] = [];
  if (aboutPods) {
    const isDenial = "enforcement" in finding && finding.enforcement === "deny";
    notes.push(
      isDenial
        ? `this does not stop the ${kind} itself from being accepted, but its Pods are refused`
        : `this is about the Pods that the ${kind} creates`,
    );
  }
  const [release, other] = rendering?.releases ?? [];
  if ("sharedBy" in finding && finding.sharedBy) notes.push(sharingNote(finding, finding.sharedBy));
  else if (rendering && release === undefined) notes.push(`as built from the kustomization in ${rendering.root}`);
  if (release !== undefined)
    notes.push(other === undefined ? RELEASE_NOTES[release] : "in both the chart's install and its upgrade");
  return notes;
}

function sharingNote(first: Finding, all: readonly Finding[]): string {
  const origins = all.map((one) => {
    const origin = one.rendering?.root ?? `${one.file} by itself`;
    return objectName(one) === objectName(first) ? origin : `${origin} (as ${objectName(one)})`;
  });
  return `as built from each of ${listText(origins)}`;
}

/** The message, notes and help of a finding, for a format that shows each finding by itself. */
export function findingLines(finding: BaseFinding): string[] {
  const { message, help } = finding;
  return [
    `${objectName(finding)}: ${shortened(message)}`,
    ...notesOn(finding).map((note) => `note: ${note}`),
    ...(help === undefined ? [] : `help: ${shortened(help).trimEnd()}`.split("\n")),
  ];
}

export function describeExemption({ reason, expires, place }: Exemption): string {
  return `${reason.trim()} (${place}${expires === undefined ? "" : `, until ${expires}`})`;
}

export function describeUnusedExemption({ exemption: { reason, expires = "", place }, why }: UnusedExemption): string {
  return why === "expired"
    ? `${place}: this exemption expired after ${expires}, and no longer applies; remove or renew it: ${reason.trim()}`
    : `${place}: this exemption matched no finding in this input; remove it if nothing else needs it: ${reason.trim()}`;
}

export function describeStale({ file, stale }: BaselineOutcome): string {
  const entries = counted(stale.length, "entry no longer matches", "entries no longer match");
  return `${file}: ${entries} a finding; run with --update-baseline to remove ${stale.length === 1 ? "it" : "them"}`;
}

export function describeEntry(entry: Signature): string {
  return `${objectName(entry)} in ${entry.file}: ${entry.enforcement}[${entry.policy}]: ${shortened(entry.message)}`;
}
