export type ProgramName = "opa" | "conftest" | "regal" | "gator";

export interface Program {
  /** The version that is installed into the cache. A program without one is never installed. */
  readonly pinned?: string;
  readonly versionArguments: readonly string[];
  /** Captures, from what those arguments print, the version that decides whether a copy will do. */
  readonly versionPattern: RegExp;
  /** Whose version that is. */
  readonly versionOf: string;
  /** A suitable copy has this version or a later one with the same major number. */
  readonly minimum: string;
}

export const pinnedOpaVersion = "1.17.0";

// conda-forge's conftest and regal do not know their own versions, so they are judged by the OPA inside them.
export const programs: Readonly<Record<ProgramName, Program>> = {
  opa: {
    pinned: pinnedOpaVersion,
    versionArguments: ["version"],
    versionPattern: /^Version: (\d+\.\d+\.\d+)[^]*^Rego Version:/m,
    versionOf: "opa",
    minimum: pinnedOpaVersion,
  },
  conftest: {
    pinned: "0.68.0",
    versionArguments: ["--version"],
    versionPattern: /^Conftest:[^]*^OPA: v?(\d+\.\d+\.\d+)/m,
    versionOf: "its embedded OPA",
    minimum: "1.15.0",
  },
  regal: {
    pinned: "0.39.0",
    versionArguments: ["version"],
    versionPattern: /^OPA Version: +v?(\d+\.\d+\.\d+)/m,
    versionOf: "its embedded OPA",
    minimum: "1.14.0",
  },
  gator: {
    versionArguments: ["--version"],
    versionPattern: /^gator version v?(\d+\.\d+\.\d+)/m,
    versionOf: "gator",
    minimum: "3.19.0",
  },
};

/** The environment variable that names the copy to use. */
export function variableFor(name: ProgramName): string {
  return `GATEWRIGHT_${name.toUpperCase()}`;
}
