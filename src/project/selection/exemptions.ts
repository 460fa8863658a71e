// The configuration's exemptions, as rules that an engine can match.
import { groupAndKind, WORKLOAD_KINDS } from "../../kubernetes/kinds";
import type { Exemption, ExemptionRule } from "../../model/scope";
import { globsToPattern } from "../../model/scope-terms";
import type { Config } from "../config";
import type { ExemptionEntry } from "../config/format";
import { choose, type KnownIds } from "./choices";
import { presetNames } from "./presets";

export interface ConfiguredExemption extends Exemption {
  /** The policies and instances that it names. */
  readonly named: ReadonlySet<string>;
  /** The policies of the presets that it names. */
  readonly byPreset: ReadonlySet<string>;
}

/** The workloads that own their Pods through another object, with the suffix that this object's name gets. */
const INTERMEDIATE_OWNERS: Readonly<Record<string, { kind: string; suffix: string }>> = {
  Deployment: { kind: "ReplicaSet", suffix: "-[4-9bcdf]{1,10}" },
  CronJob: { kind: "Job", suffix: "-[0-9]+" },
};

/** For these kinds, `kubectl scale` sends a Scale object with the workload's name. */
const SCALABLE: readonly string[] = ["Deployment", "ReplicaSet", "ReplicationController", "StatefulSet"];

export function exemptionsOf(config: Config | undefined, ids: KnownIds): ConfiguredExemption[] {
  return (config?.exemptions ?? []).map((entry, index) => {
    const presets = entry.policies.filter((name) => presetNames().includes(name));
    return {
      reason: entry.reason,
      expires: entry.expires,
      place: config?.file.placeOf(["exemptions", index]) ?? "",
      rules: exemptionRules(entry),
      named: new Set(entry.policies),
      byPreset: new Set(choose(presets, undefined, ids).map(({ id }) => id)),
    };
  });
}

/** An exemption applies until the end of its last day, in UTC. */
export function hasExpired({ expires }: Exemption, now: Date): boolean {
  return expires !== undefined && expires < now.toISOString().slice(0, "YYYY-MM-DD".length);
}

function exemptionRules({ namespace, object, user, container, image }: ExemptionEntry): ExemptionRule[] {
  const globs = Object.entries({ namespace, user, container, image });
  const shared: ExemptionRule = Object.fromEntries(
    globs.flatMap(([key, glob]) => (glob === undefined ? [] : [[key, globsToPattern([glob])]])),
  );
  if (!object) return [shared];

  // A workload's exemption must also cover the objects that its controller creates, or its Pods would be denied.
  const { kind, name } = object;
  const isWorkload = Object.keys(WORKLOAD_KINDS).some((key) => groupAndKind(key).kind === kind);
  const intermediate = isWorkload ? INTERMEDIATE_OWNERS[kind] : undefined;
  return [
    { kind, name: globsToPattern([name]) },
    ...(isWorkload ? [{ ownerKind: kind, ownerName: globsToPattern([name]) }] : []),
    ...(SCALABLE.includes(kind) ? [{ kind: "Scale", name: globsToPattern([name]) }] : []),
    ...(intermediate ? [{ ownerKind: intermediate.kind, ownerName: globsToPattern([name], intermediate.suffix) }] : []),
  ].map((rule) => ({ ...shared, ...rule }));
}
