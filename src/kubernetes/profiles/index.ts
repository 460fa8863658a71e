// Which API server is modelled. Whatever differs between versions of Kubernetes is looked up by a profile.
import type { JsonObject } from "../../support/json";

export const OLDEST_MINOR = 30;
export const NEWEST_MINOR = 34;

/** What a cluster reports about its built-in APIs. Its feature gates and flags can make them differ from the stock ones. */
export interface ReportedApis {
  /** The kinds that discovery lists, by apiVersion. */
  readonly served?: Readonly<Record<string, readonly string[]>>;
  /** The `components.schemas` of its OpenAPI v3 documents, merged. */
  readonly schemas?: JsonObject;
}

export interface ServerProfile extends ReportedApis {
  /** Such as "1.31". */
  readonly version: string;
  readonly minor: number;
  /** The whole version as Helm's charts see it, such as "1.31.4-eks-2d5f260". The patch number defaults to 0. */
  readonly release: string;
  /** The minor version whose behaviour is modelled. It is less than `minor` for a server that is newer than we know. */
  readonly modelledMinor: number;
}

/** Managed clusters add a suffix to the patch number, and some report their minor version as "31+". */
const VERSION = /^v?1\.(0|[1-9]\d{0,2})(?:\+|\.(0|[1-9]\d{0,3})([-+][0-9A-Za-z][0-9A-Za-z.+-]*)?)?$/;

/** The profile of a stock server. Undefined if the text is not a version of Kubernetes. */
export function parseProfile(text: string): ServerProfile | undefined {
  const [, minor, patch = "0", suffix = ""] = VERSION.exec(text) ?? [];
  if (minor === undefined) return undefined;
  return { ...stockProfile(Number(minor)), release: `1.${minor}.${patch}${suffix}` };
}

export function stockProfile(minor: number): ServerProfile {
  const modelledMinor = Math.min(Math.max(minor, OLDEST_MINOR), NEWEST_MINOR);
  return { version: `1.${minor}`, minor, release: `1.${minor}.0`, modelledMinor };
}

export const DEFAULT_PROFILE: ServerProfile = stockProfile(NEWEST_MINOR);

/** Oldest first. */
export const MODELLED_PROFILES: readonly ServerProfile[] = Array.from(
  { length: NEWEST_MINOR - OLDEST_MINOR + 1 },
  (_, index) => stockProfile(OLDEST_MINOR + index),
);

export function isNewerThanModelled({ minor }: ServerProfile): boolean {
  return minor > NEWEST_MINOR;
}

/** Why a user cannot choose this version, as a clause. */
export function whyUnsupportedVersion(text: string): string | undefined {
  const profile = parseProfile(text);
  if (profile === undefined) {
    return `${JSON.stringify(text)} is not a version of Kubernetes, such as ${DEFAULT_PROFILE.version} or v1.31.4`;
  }
  return profile.minor < OLDEST_MINOR
    ? `Kubernetes ${profile.version} is too old; the oldest version that gatewright models is 1.${OLDEST_MINOR}`
    : undefined;
}
