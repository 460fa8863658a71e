// The phrases that the formats share. None is safe to print before it has been through `inert`.
import { groupedBy } from "../support/grouping";
import type { Identity } from "../kubernetes/review";
import { counted, firstFew, shortened } from "../support/wording";
import type { Release } from "../manifests/manifest";
import type { Exemption } from "../model/scope";
import type { BaselineOutcome, Signature } from "./report";
import type { Finding, IdleExemption, BaseFinding } from "../model/finding";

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

/** When and to what an observation applies, as sentences. */
export function notesOn(observation: BaseFinding | Finding): string[] {
  const { kind, aboutPods, rendering } = observation;
  const notes: string[] = [];
  if (aboutPods) {
    const isDenial = "enforcement" in observation && observation.enforcement === "deny";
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

/** All that there is to say of an observation, for a format that shows each by itself. */
export function accountOf(observation: BaseFinding): string[] {
  const { message, help } = observation;
  return [
    `${objectName(observation)}: ${shortened(message)}`,
    ...notesOn(observation).map((note) => `note: ${note}`),
    ...(help === undefined ? [] : `help: ${shortened(help).trimEnd()}`.split("\n")),
  ];
}

export interface UncheckedCause {
  readonly first: BaseFinding;
  readonly objects: string;
}

/** One cause may concern many objects, and is told once. */
export function causesOf(unchecked: readonly BaseFinding[]): UncheckedCause[] {
  return groupedBy(unchecked, ({ message }) => message).map((alike) => ({
    first: alike[0],
    objects: firstFew([...new Set(alike.map((one) => `${one.aboutPods ? "the Pods of " : ""}${objectName(one)}`))]),
  }));
}

export function describeExemption({ reason, expires, place }: Exemption): string {
  return `${reason.trim()} (${place}${expires === undefined ? "" : `, until ${expires}`})`;
}

export function describeIdle({ exemption: { reason, expires = "", place }, why }: IdleExemption): string {
  return why === "expired"
    ? `${place}: this exemption expired after ${expires}, and no longer holds; remove or renew it: ${reason.trim()}`
    : `${place}: this exemption spared nothing in this input; remove it if nothing else needs it: ${reason.trim()}`;
}

export function describeStale({ file, stale }: BaselineOutcome): string {
  const entries = counted(stale.length, "entry no longer matches", "entries no longer match");
  return `${file}: ${entries} a finding; run with --update-baseline to remove ${stale.length === 1 ? "it" : "them"}`;
}

export function describeEntry(entry: Signature): string {
  return `${objectName(entry)} in ${entry.file}: ${entry.enforcement}[${entry.policy}]: ${shortened(entry.message)}`;
}
