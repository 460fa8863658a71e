// What is special about the update of an object that a chart renders.
import { isDeepStrictEqual } from "node:util";
import { type JsonObject, type JsonPath, valueAt } from "../../../support/json";
import { pathText } from "../../../kubernetes/paths";
import { mapStrings } from "../../../manifests/helm/nondeterminism";
import { callsLookup } from "../../../manifests/helm/lookups";
import { followsInstall } from "../../context/applying";
import type { CheckFinding, Submission } from "../../context";
import type { Refusal } from "./update";

const LOOKUP = "the chart keeps the old value with lookup, which finds nothing here";

/** The object with other values in place of the random ones. One with a random name is another object each time. */
export function asRenderedAgain(submission: Submission): JsonObject {
  const { subject } = submission.review;
  if (!submission.manifest.nondeterministic || isDrawn(["metadata", "name"], submission)) return subject;
  return mapStrings(subject, [], (text, path) => (isDrawn(path, submission) ? `AAAA${text}` : text)) as JsonObject;
}

/** A denial, unless the real upgrade may go otherwise than the rendered one. */
export function remarkOf({ path, message }: Refusal, submission: Submission): CheckFinding {
  const { kindName } = submission.review;
  const isRandom = isDrawn(path, submission);
  const escape = escapeOf(submission, isRandom);
  const level = escape === undefined ? "deny" : "warn";
  const help = escape === undefined ? {} : { help: `The upgrade succeeds if ${escape}.` };
  if (!isRandom) return { submission, level, path, message, ...help };
  const fault = `${pathText(path)} is different each time the chart is rendered, but cannot change once the ${kindName} exists`;
  const fix = `take it from the values, keep it with lookup, or give each release's ${kindName} a name of its own`;
  return { submission, level, path, message: `${fault}; ${fix}`, ...help };
}

function escapeOf(submission: Submission, isRandom: boolean): string | undefined {
  const { manifest, existing } = submission;
  if (isRandom && manifest.nondeterministic?.mayBeLookedUp) return LOOKUP;
  if (!followsInstall(submission)) return undefined;
  if (callsLookup(manifest.source.text)) return LOOKUP;
  const expires = valueAt(existing, "spec", "ttlSecondsAfterFinished") !== undefined;
  return expires ? "ttlSecondsAfterFinished has removed the old Job by then" : undefined;
}

function isDrawn(path: JsonPath, { manifest }: Submission): boolean {
  return manifest.nondeterministic?.paths.some((drawn) => isDeepStrictEqual(drawn, path)) ?? false;
}
