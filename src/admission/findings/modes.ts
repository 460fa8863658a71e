// If the way of applying is not known, the deploy is checked both client-side and server-side.
import { isDeepStrictEqual } from "node:util";
import type { BaseFinding, Finding } from "../../model/finding";
import { groupBy } from "../../support/grouping";
import type { AdmissionContext, Submission } from "../context";
import type { AssumedMode } from "../context/appliers";

/** The same deploy as a server-side apply, if it may be one and the server would then get other requests. */
export function alternativeTo(
  clientSide: AdmissionContext,
  contextUnder: (mode: AssumedMode) => AdmissionContext,
): AdmissionContext | undefined {
  if (!clientSide.submissions.some(({ request }) => request.merged && request.applier?.isAssumed)) return undefined;
  const serverSide = contextUnder("server-side");
  const [one, other] = [clientSide, serverSide].map(({ submissions }) => submissions.map(outcomeOf));
  return isDeepStrictEqual(one, other) ? undefined : serverSide;
}

function outcomeOf(submission: Submission): unknown {
  const { merged } = submission.request;
  return merged && [submission.stored, merged.conflicts ?? [], merged.unmergeable ?? []];
}

/** What every mode finds is reported as it is. What only one finds is at most a warning, and names that mode. */
export function acrossModes<Found extends BaseFinding | Finding>(
  clientSide: readonly Found[],
  serverSide: readonly Found[],
): Found[] {
  const entries = [
    ...clientSide.map((finding) => ({ mode: "client-side" as const, finding })),
    ...serverSide.map((finding) => ({ mode: "server-side" as const, finding })),
  ];
  return [...groupBy(entries, ({ finding }) => finding.manifest).values()].flatMap((ofObject) =>
    [...groupBy(ofObject, ({ finding }) => keyOf(finding)).values()].flatMap((copies) => {
      const [{ mode }] = copies;
      const own = copies.filter((one) => one.mode === mode).map(({ finding }) => finding);
      return own.length < copies.length ? own : own.map((finding) => onlyUnder(mode, finding));
    }),
  );
}

function keyOf(finding: BaseFinding | Finding): string {
  return JSON.stringify([finding.policy, "enforcement" in finding && finding.enforcement, finding.message]);
}

function onlyUnder<Found extends BaseFinding | Finding>(mode: AssumedMode, finding: Found): Found {
  const note = `This happens only with a ${mode} apply. Name the way of applying with --apply.`;
  const isDenial = "enforcement" in finding && finding.enforcement === "deny";
  return { ...finding, ...(isDenial && { enforcement: "warn" }), help: [finding.help ?? [], note].flat().join("\n") };
}
