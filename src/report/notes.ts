import type { Release } from "../manifests/manifest";
import type { Finding, Observation } from "./result";

const RELEASE_NOTES: Readonly<Record<Release, string>> = {
  install: "in the chart's install only",
  upgrade: "in the chart's upgrade only",
};

/** When and to what an observation applies, as sentences. */
export function notesOn(observation: Observation | Finding): string[] {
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
