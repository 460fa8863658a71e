// Updates of objects that a Helm chart renders, whose values may be random.
import { isDeepStrictEqual } from "node:util";
import { type JsonObject, type JsonPath, valueAt } from "../../../support/json";
import { pathText } from "../../../kubernetes/paths";
import { mapStrings } from "../../../manifests/helm/nondeterminism";
import { followsInstall } from "../../context/applying";
import type { CheckFinding, Submission } from "../../context";
import { refusalHelp } from "./help";
import type { UpdateError } from "./update";

/** Simulates a second rendering by changing each random value. An object with a random name is never updated. */
export function asRenderedAgain(submission: Submission): JsonObject {
  const { subject } = submission.review;
  if (!submission.manifest.nondeterministic || isRandomAt(["metadata", "name"], submission)) return subject;
  return mapStrings(subject, [], (text, path) => (isRandomAt(path, submission) ? `AAAA${text}` : text)) as JsonObject;
}

/** The finding is a denial, or a warning if the real upgrade may differ from the rendered one. */
export function upgradeFinding({ path, message, level: given }: UpdateError, submission: Submission): CheckFinding {
  const { kindName } = submission.review;
  const isRandom = isRandomAt(path, submission);
  if (given && !isRandom) return { submission, level: given, path, message };
  const condition = successCondition(submission);
  const level = condition === undefined ? "deny" : "warn";
  const help = condition === undefined ? refusalHelp(path, submission) : `The upgrade succeeds if ${condition}.`;
  if (!isRandom) return { submission, level, path, message, help };
  const reason = `${pathText(path)} is different each time the chart is rendered, but cannot change once the ${kindName} exists`;
  const fix = `take it from the values, keep it with lookup, or give each release's ${kindName} a name of its own`;
  return { submission, level, path, message: `${reason}; ${fix}`, help };
}

function successCondition(submission: Submission): string | undefined {
  const expires =
    followsInstall(submission) && valueAt(submission.existing, "spec", "ttlSecondsAfterFinished") !== undefined;
  return expires ? "ttlSecondsAfterFinished has removed the old Job by then" : undefined;
}

function isRandomAt(path: JsonPath, { manifest: { nondeterministic } }: Submission): boolean {
  const isAmong = (paths: readonly JsonPath[] = []): boolean => paths.some((one) => isDeepStrictEqual(one, path));
  return isAmong(nondeterministic?.paths) && !isAmong(nondeterministic?.kept);
}
