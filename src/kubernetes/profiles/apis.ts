// The APIs that a server serves, and its feature gates.
import { once } from "../../support/memo";
import { groupOf } from "../review";
import { MODELLED_PROFILES, type ServerProfile } from ".";
import history from "./data/apis.json";
import { lookupIn } from "./history";

export type KindsByApiVersion = Readonly<Record<string, readonly string[]>>;

/** A gate that is off in at least one of the modelled versions, or newer than the oldest. */
export type FeatureGate = Keys<(typeof history)[keyof typeof history]["featureGates"]>;

type Keys<Union> = Union extends unknown ? keyof Union : never;

export interface StockApis {
  /** The version of the server that these were taken from. */
  readonly release: string;
  readonly featureGates: Readonly<Record<string, boolean>>;
  /** The name of each kind's struct, by apiVersion and kind. */
  readonly served: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** The kinds that are served only if they are enabled. */
  readonly offByDefault: KindsByApiVersion;
}

/** What the server has when no flag changes it. For a newer version, that is what the newest modelled one has. */
export const stockApisOf = lookupIn(history) as (profile: ServerProfile) => StockApis;

export function servedKindsOf(profile: ServerProfile): KindsByApiVersion {
  if (profile.served) return profile.served;
  const entries = Object.entries(stockApisOf(profile).served);
  return Object.fromEntries(entries.map(([apiVersion, kinds]) => [apiVersion, Object.keys(kinds)]));
}

/** Every API group that a modelled version can serve. */
export const builtInGroups: () => ReadonlySet<string> = once(() => {
  const all = MODELLED_PROFILES.map(stockApisOf);
  return new Set(all.flatMap(({ served, offByDefault }) => Object.keys({ ...served, ...offByDefault })).map(groupOf));
});

/** A cluster does not report its gates, but it serves these kinds only if theirs are on. */
const KIND_OF_GATE: Partial<Record<FeatureGate, string>> = {
  DynamicResourceAllocation: "ResourceClaim",
  VolumeAttributesClass: "VolumeAttributesClass",
};

export function isEnabled(profile: ServerProfile, gate: FeatureGate): boolean {
  if (stockApisOf(profile).featureGates[gate] === true) return true;
  const kind = KIND_OF_GATE[gate];
  return kind !== undefined && Object.values(profile.served ?? {}).some((kinds) => kinds.includes(kind));
}
