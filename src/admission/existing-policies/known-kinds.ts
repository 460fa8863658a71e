import { memoized } from "../../support/memo";
import type { AdmissionContext } from "../context";

const replacedIn = memoized(
  ({ submissions }: AdmissionContext) => new Set(submissions.map(({ sent }) => sent.existing)),
  new WeakMap(),
);

/**
 * Whether the state can stand for the cluster's objects of a kind, because they were listed or the user gave some. The
 * earlier versions of the checked objects do not count, as a chart's install and `--context` supply them unasked.
 * Nor does the part of a kind that a user was allowed to list.
 */
export function knowsKind(kind: string, context: AdmissionContext): boolean {
  if (context.unlisted?.has(kind)) return false;
  return context.listed.has(kind) || context.before.list(kind).some((object) => !replacedIn(context).has(object));
}
