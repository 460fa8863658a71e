import { DEFAULT_PROFILE, parseProfile, type ServerProfile } from "../../src/kubernetes/profiles";

/** The server for which the tests of generated CEL compile it, and on which they run it. */
export const PROFILE: ServerProfile =
  parseProfile(process.env.KUBE_VERSION ?? DEFAULT_PROFILE.version) ?? refuseVersion();

function refuseVersion(): never {
  throw new Error(`KUBE_VERSION must be a version such as 1.31, not "${process.env.KUBE_VERSION ?? ""}"`);
}
