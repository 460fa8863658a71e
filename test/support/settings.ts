// Jest passes no arguments to a test, so long runs are configured by environment variables.
import { DEFAULT_PROFILE, parseProfile, type ServerProfile } from "../../src/kubernetes/profiles";

/** Whether the variable is set to 1. */
export function flagSetting(variable: string): boolean {
  return process.env[variable] === "1";
}

export function integerSetting(variable: string, minimum: number): number | undefined {
  const value = process.env[variable];
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= minimum) return Number(value);
  throw new Error(`${variable} must be a whole number of at least ${minimum}, not "${value}"`);
}

/** The server for which the tests of generated CEL compile it, and on which they run it. */
export const PROFILE: ServerProfile =
  parseProfile(process.env.KUBE_VERSION ?? DEFAULT_PROFILE.version) ?? refuseVersion();

function refuseVersion(): never {
  throw new Error(`KUBE_VERSION must be a version such as 1.31, not "${process.env.KUBE_VERSION ?? ""}"`);
}
