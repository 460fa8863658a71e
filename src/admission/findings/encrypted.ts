// The values that SOPS has encrypted are unchecked, and the rest of their object is checked as usual.
import { startsWithPath } from "../../kubernetes/paths";
import { CIPHERTEXT_PREFIX, isPayload } from "../../manifests/secrets/sops";
import type { BaseFinding } from "../../model/finding";
import type { Submission } from "../context";
import { locateFinding } from "./locate";

const SOPS = "sops";

export function encryptionFindings(submission: Submission): BaseFinding[] {
  const [first] = submission.manifest.encrypted ?? [];
  const message =
    "the values that SOPS has encrypted were not checked; to check them, pipe the file through sops --decrypt";
  return first ? [locateFinding(submission, { policy: SOPS, stage: "validation", message }, first)] : [];
}

/** Such a finding is about a placeholder, and says nothing about the real value. */
export function isAboutEncryptedValue({ manifest, policy, stage, path, message }: BaseFinding): boolean {
  if (!manifest.encrypted || policy === SOPS) return false;
  if (message.includes(CIPHERTEXT_PREFIX) && manifest.encrypted.some((value) => startsWithPath(value, path)))
    return true;
  if (stage === "validation" && isPayload(manifest.document, path)) return false;
  return manifest.encrypted.some((value) => startsWithPath(path, value));
}
