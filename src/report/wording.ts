// The phrases that the formats share. Each must go through `inert` before it is printed.
import { groupedBy } from "../support/grouping";
import type { Identity } from "../kubernetes/review";
import { counted, firstFew, shortened } from "../support/wording";
import type { Release } from "../manifests/manifest";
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

export function placeText({ file, line, column }: BaseFinding): string {
  return `${file}:${line}:${column}`;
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
  if (rendering) {
    const [release, other] = rendering.releases ?? [];
    if (release === undefined) notes.push(`as built from the kustomization in ${rendering.root}`);
    else notes.push(other === undefined ? RELEASE_NOTES[release] : "in both the chart's install and its upgrade");
  }
  return notes;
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

export interface UncheckedCause {
  readonly first: BaseFinding;
  readonly objects: string;
}

/** Groups by message, since one cause may leave many objects unchecked. */
export function causesOf(unchecked: readonly BaseFinding[]): UncheckedCause[] {
  return groupedBy(unchecked, ({ message }) => message).map((group) => ({
    first: group[0],
    objects: firstFew([...new Set(group.map((one) => `${one.aboutPods ? "the Pods of " : ""}${objectName(one)}`))]),
  }));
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
