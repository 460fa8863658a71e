// Answers from a snapshot what kubectl would answer from its cluster.
import { kindOf } from "../../../kubernetes/inventory";
import { groupAndKind } from "../../../kubernetes/kinds";
import { nonEmptyStringAt } from "../../../kubernetes/review";
import { groupBy } from "../../../support/grouping";
import { type JsonObject, stringAt } from "../../../support/json";
import {
  type ClusterReader,
  type Discovery,
  joinResults,
  type ReadResult,
  type ServedKind,
} from "../../../toolchain/kubectl";
import type { KindRecord, Snapshot } from "./format";

export class SnapshotReader implements ClusterReader {
  private readonly records: ReadonlyMap<string, KindRecord>;
  private readonly byKind: ReadonlyMap<string, readonly JsonObject[]>;
  /** The versions of each object. */
  private readonly byIdentity: ReadonlyMap<string, readonly JsonObject[]>;
  /** Each object in the version that the server prefers. */
  readonly objects: readonly JsonObject[];

  constructor(
    readonly name: string,
    readonly snapshot: Snapshot,
  ) {
    this.records = new Map(Object.entries(snapshot.kinds));
    this.objects = snapshot.objects.filter((one) => one.apiVersion === this.records.get(kindOf(one))?.apiVersion);
    this.byKind = groupBy(this.objects, kindOf);
    this.byIdentity = groupBy(snapshot.objects, objectKey);
  }

  discover(): Promise<Discovery> {
    const kinds = [...this.records].map(([key, { apiVersion, plural, namespaced, isStored }]): [string, ServedKind] => [
      key,
      { key, ...groupAndKind(key), apiVersion, plural, namespaced, isStored },
    ]);
    return Promise.resolve({ kinds: new Map(kinds), silentGroups: this.snapshot.silentGroups });
  }

  list(kinds: readonly ServedKind[], namespace?: string): Promise<ReadResult> {
    const results = kinds.flatMap(({ key, apiVersion }) => {
      const holds = this.records.get(key)?.holds ?? [];
      const isWhole = holds === "all" || (holds !== "authored" && holds.includes(namespace ?? ""));
      const objects = isWhole || holds === "authored" ? (this.byKind.get(key) ?? []) : [];
      return [
        ...objects
          .filter((one) => namespace === undefined || namespaceOf(one) === namespace)
          .map((one) => this.inVersion(one, apiVersion)),
        ...(isWhole ? [] : [this.refusal(key)]),
      ];
    });
    return Promise.resolve(joinResults(results));
  }

  find(stubs: readonly JsonObject[]): Promise<ReadResult> {
    const results = stubs.flatMap((stub) => {
      if (this.byIdentity.has(objectKey(stub))) return [this.inVersion(stub, stringAt(stub, "apiVersion") ?? "")];
      const holds = this.records.get(kindOf(stub))?.holds ?? [];
      return typeof holds === "string" || holds.includes(namespaceOf(stub)) ? [] : [this.refusal(kindOf(stub))];
    });
    return Promise.resolve(joinResults(results));
  }

  private inVersion(object: JsonObject, apiVersion: string): ReadResult {
    const key = kindOf(object);
    const { apiVersion: preferred, otherVersions = [] } = this.records.get(key) ?? {};
    const copies = this.byIdentity.get(objectKey(object)) ?? [];
    const [exact, usual] = [apiVersion, preferred].map((wanted) => copies.find((one) => one.apiVersion === wanted));
    const found = exact ?? (usual && otherVersions.includes(apiVersion) ? { ...usual, apiVersion } : undefined);
    return found
      ? { objects: [found], refusals: [] }
      : this.refusal(key, `the snapshot has no ${key} in ${apiVersion}`);
  }

  private refusal(key: string, why?: string): ReadResult {
    const { plural = "", reason = `the snapshot leaves out ${key}` } = this.records.get(key) ?? {};
    return { objects: [], refusals: [{ group: groupAndKind(key).group, plural, reason: why ?? reason }] };
  }
}

function namespaceOf(object: JsonObject): string {
  return nonEmptyStringAt(object, "metadata", "namespace") ?? "";
}

export function objectKey(object: JsonObject): string {
  return JSON.stringify([kindOf(object), namespaceOf(object), stringAt(object, "metadata", "name")]);
}
