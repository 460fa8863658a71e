// The file that `gatewright snapshot` writes. Its keys and objects are sorted, and it has no date, so that a diff shows
// only what has changed in the cluster.
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { kindOf } from "../../../kubernetes/inventory";
import { nonEmptyStringAt } from "../../../kubernetes/review";
import { decode, readFileText, whyUnreadable } from "../../../manifests/files";
import { isSnapshot, SNAPSHOT_HEADER_LENGTH } from "../../../manifests/read";
import { realPath } from "../../../report/repository-paths";
import { writeAtomically } from "../../../support/atomic-write";
import { UserError } from "../../../support/errors";
import {
  compareCodePoints,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  tryParseJson,
  valueAt,
  withSortedKeys,
} from "../../../support/json";
import { inertJson } from "../../../support/terminal";
import type { DetectedServer } from "../../profile";

export const FORMAT_VERSION = 1;

/** Node cannot hold a much longer string. */
const MAX_MEBIBYTES = 500;

export interface Snapshot {
  /** Each kind that the cluster serves, by "group/Kind". */
  readonly kinds: Readonly<Record<string, KindRecord>>;
  /** An object is repeated in another version of its kind only if that changes more than its apiVersion. */
  readonly objects: readonly JsonObject[];
  readonly server: DetectedServer;
  /** The API groups whose extension server did not respond. */
  readonly silentGroups: readonly string[];
}

export interface KindRecord {
  readonly apiVersion: string;
  readonly plural: string;
  readonly namespaced: boolean;
  readonly isStored: boolean;
  /** Every object, every object that no controller generates, or the objects of these namespaces. */
  readonly holds: "all" | "authored" | readonly string[];
  /** Why it does not hold all. */
  readonly reason?: string;
  /** The further versions in which the objects were read. */
  readonly otherVersions?: readonly string[];
}

export function snapshotText(snapshot: Snapshot): string {
  const objects = snapshot.objects
    .map((object) => ({ object, key: sortKeyOf(object) }))
    .sort((a, b) => compareCodePoints(a.key, b.key))
    .map(({ object }) => object);
  try {
    const text = `${inertJson(JSON.stringify({ gatewrightSnapshot: FORMAT_VERSION, ...snapshot, objects }, withSortedKeys, 1))}\n`;
    if (Buffer.byteLength(text) <= MAX_MEBIBYTES * 2 ** 20) return text;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new UserError(`the snapshot is larger than ${MAX_MEBIBYTES} MiB; narrow it with --namespace or --minimal`);
}

function sortKeyOf(object: JsonObject): string {
  const [namespace, name] = ["namespace", "name"].map((key) => nonEmptyStringAt(object, "metadata", key));
  return [kindOf(object), namespace, name, nonEmptyStringAt(object, "apiVersion")].join(" ");
}

/** Reads only the start, and nothing of a pipe, which could not be read again. */
export function isSnapshotFile(file: string): boolean {
  try {
    if (!statSync(file).isFile()) return false;
    const [descriptor, start] = [openSync(file, "r"), Buffer.alloc(SNAPSHOT_HEADER_LENGTH)];
    try {
      return isSnapshot(decode(start.subarray(0, readSync(descriptor, start))));
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // It is read as manifests, which reports the error.
    return false;
  }
}

export function refuseToOverwrite(file: string): void {
  if (!existsSync(file) || isSnapshotFile(file) || (statSync(file).isFile() && statSync(file).size === 0)) return;
  throw new UserError(`${file} exists and is not a snapshot; remove it, or name another file with --out`);
}

export function writeSnapshot(file: string, text: string): void {
  try {
    writeAtomically(realPath(file), text);
  } catch (error) {
    throw new UserError(`${file}: the snapshot ${whyUnreadable(error).replace("be read", "be written")}`);
  }
}

export function readSnapshot(file: string): Snapshot {
  const text = textOf(file);
  const stored = tryParseJson(text);
  const version = valueAt(stored, "gatewrightSnapshot");
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new UserError(
      `${file}: this snapshot has version ${version} of the format, and this gatewright reads ${FORMAT_VERSION}; upgrade gatewright`,
    );
  }
  const notJson = /^<{7}/m.test(text) ? "it has a merge conflict" : "it is cut short, or is not JSON";
  const damage = isJsonObject(stored) ? damageIn(stored) : notJson;
  if (damage === undefined) return stored as unknown as Snapshot;
  throw new UserError(`${file}: this snapshot is damaged: ${damage}; take it again with gatewright snapshot`);
}

function textOf(file: string): string {
  try {
    return readFileText(file, MAX_MEBIBYTES).replace(/^\uFEFF/, "");
  } catch (error) {
    throw new UserError(`${file}: this snapshot ${whyUnreadable(error)}`);
  }
}

type Test = (value: Json | undefined) => boolean;

const isString: Test = (value) => typeof value === "string";
const isBoolean: Test = (value) => typeof value === "boolean";
const isStrings: Test = (value) => isJsonArray(value) && value.every(isString);
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const mapOf =
  (test: Test): Test =>
  (value) =>
    isJsonObject(value) && Object.values(value).every(test);
const having =
  (fields: Readonly<Record<string, Test>>): Test =>
  (value) =>
    Object.entries(fields).every(([key, test]) => test(isJsonObject(value) ? value[key] : undefined));

const SECTIONS: Readonly<Record<keyof Snapshot | "gatewrightSnapshot", Test>> = {
  gatewrightSnapshot: (value) => value === FORMAT_VERSION,
  kinds: mapOf(
    having({
      ...{ apiVersion: isString, plural: isString, namespaced: isBoolean, isStored: isBoolean },
      holds: (value) => value === "all" || value === "authored" || isStrings(value),
      reason: optional(isString),
      otherVersions: optional(isStrings),
    }),
  ),
  objects: (value) =>
    isJsonArray(value) &&
    value.every(having({ apiVersion: isString, kind: isString, metadata: having({ name: isString }) })),
  server: having({ version: isString, served: optional(mapOf(isStrings)), schemas: optional(mapOf(isJsonObject)) }),
  silentGroups: isStrings,
};

function damageIn(stored: JsonObject): string | undefined {
  const [section] = Object.entries(SECTIONS).find(([key, test]) => !test(stored[key])) ?? [];
  if (section !== undefined) return `its "${section}" is missing or malformed`;
  const { kinds, objects } = stored as unknown as Snapshot;
  const stray = objects.map(kindOf).find((kind) => !Object.hasOwn(kinds, kind));
  return stray === undefined ? undefined : `it has an object of ${stray}, which is not among its "kinds"`;
}
