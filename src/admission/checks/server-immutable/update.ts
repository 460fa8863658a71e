import { type JsonObject, type JsonPath, stringAt } from "../../../support/json";
import { pathText } from "../../../kubernetes/paths";
import type { Cluster } from "../../../kubernetes/cluster";
import { shown } from "../../../apiserver/field-error";
import { type Change, changesAt } from "./changes";

/** One object before and after an apply, both with the server's defaults. */
export interface Update {
  readonly old: JsonObject;
  readonly now: JsonObject;
  /** The manifest. */
  readonly written: JsonObject;
  /** If not, `old` lacks what the cluster assigns, such as addresses, and has no status. */
  readonly isLive: boolean;
  readonly cluster: Cluster;
}

export interface Refusal {
  readonly path: JsonPath;
  readonly message: string;
}

export type Rule = (update: Update) => Refusal[];

/** Refuses any change at or below the paths, which are written with dots. */
export function fixed(...paths: string[]): Rule {
  return (update) => changesIn(update, ...paths).map((change) => refusalOf(change, update));
}

export function changesIn({ old, now }: Update, ...paths: string[]): Change[] {
  return paths.flatMap((path) => changesAt(old, now, path.split(".")));
}

/** Whether a change is at or below one of the paths, in which `*` is any one step. */
export function isUnder({ path }: Change, ...paths: string[]): boolean {
  return paths.some((prefix) =>
    prefix.split(".").every((step, at) => at < path.length && (step === "*" || step === path[at])),
  );
}

export function refusalOf({ path, old, now }: Change, update: Update, fix?: string): Refusal {
  const what =
    old === undefined ? "be added" : now === undefined ? "be removed" : `change from ${shown(old)} to ${shown(now)}`;
  const kind = stringAt(update.old, "kind") ?? "object";
  return {
    path,
    message: `${pathText(path)} cannot ${what} once the ${kind} exists; ${fix ?? `undo that, or delete the ${kind} and create it again`}`,
  };
}
