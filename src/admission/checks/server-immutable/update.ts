import { type JsonObject, type JsonPath, stringAt } from "../../../support/json";
import { pathText } from "../../../kubernetes/paths";
import type { Cluster } from "../../../kubernetes/cluster";
import type { ServerProfile } from "../../../kubernetes/profiles";
import { quoted } from "../../../apiserver/field-error";
import { type Change, changesAt } from "./changes";

/** One object before and after an apply, both with the server's defaults. */
export interface Update {
  readonly old: JsonObject;
  readonly now: JsonObject;
  /** The manifest as it was written. */
  readonly written: JsonObject;
  /** Whether `old` was read from a cluster. If not, it lacks a status and assigned values such as addresses. */
  readonly isLive: boolean;
  readonly cluster: Cluster;
  readonly profile: ServerProfile;
}

export interface UpdateError {
  readonly path: JsonPath;
  readonly message: string;
  /** Set if it is not known whether the value changes, or whether it may. */
  readonly level?: "unchecked";
}

export type UpdateRule = (update: Update) => UpdateError[];

/** Returns a rule that refuses any change at or below the dot-separated paths. */
export function immutable(...paths: string[]): UpdateRule {
  return (update) => changesIn(update, ...paths).map((change) => changeError(change, update));
}

export function changesIn({ old, now }: Update, ...paths: string[]): Change[] {
  return paths.flatMap((path) => changesAt(old, now, path.split(".")));
}

/** Whether a change is at or below one of the paths, in which `*` matches any one segment. */
export function isUnder({ path }: Change, ...paths: string[]): boolean {
  return paths.some((prefix) =>
    prefix.split(".").every((step, at) => at < path.length && (step === "*" || step === path[at])),
  );
}

export function changeError({ path, old, now }: Change, update: Update, fix?: string): UpdateError {
  const what =
    old === undefined ? "be added" : now === undefined ? "be removed" : `change from ${quoted(old)} to ${quoted(now)}`;
  const kind = stringAt(update.old, "kind") ?? "object";
  return {
    path,
    message: `${pathText(path)} cannot ${what} once the ${kind} exists; ${fix ?? `undo that, or delete the ${kind} and create it again`}`,
  };
}
