import { spawnSync } from "node:child_process";
import { isFile } from "./paths";
import { programFor, type ProgramName, programs } from "./programs";

const TIMEOUT_MS = 60_000;

/** The version that a copy reports, or undefined if its output is not what that program prints. */
export function reportedVersion(name: ProgramName, path: string): string | undefined {
  const { versionArguments, versionPattern } = programs[name];
  const result = spawnSync(path, versionArguments, { encoding: "utf8", timeout: TIMEOUT_MS });
  return result.status === 0 ? versionPattern.exec(result.stdout)?.[1] : undefined;
}

/** Why a copy cannot be used, or undefined if it can. A job may need a later version than the program's minimum. */
export function whyUnsuitable(name: ProgramName, path: string, minimum = programs[name].minimum): string | undefined {
  if (!isFile(path)) return "there is no such file";
  const { versionArguments, versionOf, series = [String(parseInt(minimum))] } = programFor(name, minimum);
  const version = reportedVersion(name, path);
  if (version === undefined) return `it does not answer "${versionArguments.join(" ")}" as ${name} does`;
  if (series.some((each) => version.startsWith(`${each}.`)) && isAtLeast(version, minimum)) return undefined;
  const later = series.map((each) => `${each}.x`).join(" or ");
  return `${versionOf} is at version ${version}, and ${minimum} or a later ${later} is needed`;
}

function isAtLeast(version: string, minimum: string): boolean {
  return version.localeCompare(minimum, "en", { numeric: true }) >= 0;
}
