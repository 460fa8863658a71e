// Runs the literals of lists, maps and messages.
import { CREATION_COST } from "../cost/sizes";
import { countSteps } from "../doubt";
import { fail } from "../library/define";
import { messageTypeOf } from "../library/named-types";
import type { Collection } from "../syntax/nodes";
import { BuiltMap, Failure, Optional, type Result, type Value } from "../values";
import { attempt } from "./calls";
import type { Frame, Step } from "./frame";

export interface PlannedEntry {
  readonly key: Step | undefined;
  readonly value: Step;
  readonly isOptional: boolean;
}

type Entries = readonly (readonly [key: Value, value: Value])[];

export function constructing({ kind, typeName = "" }: Collection, entries: readonly PlannedEntry[]): Step {
  const message = messageTypeOf(typeName);
  const make = (present: Entries): Result => {
    if (kind === "list") return present.map(([, value]) => value);
    if (kind === "map") return new BuiltMap(present);
    const fields = new Map(present.map(([name, value]) => [typeof name === "string" ? name : "", value]));
    return attempt(() => (message ? message.construct(fields) : fail(`there is no type ${typeName}`)), []);
  };
  return (frame) => {
    countSteps(entries.length);
    const present = evaluated(entries, frame);
    frame.meter.charge(CREATION_COST[kind]);
    return present instanceof Failure ? present : make(present);
  };
}

/** Leaves out the optional entries that are empty. */
function evaluated(entries: readonly PlannedEntry[], frame: Frame): Entries | Failure {
  const present: (readonly [Value, Value])[] = [];
  for (const entry of entries) {
    const key = entry.key ? entry.key(frame) : null;
    if (key instanceof Failure) return key;
    const value = entry.value(frame);
    if (value instanceof Failure) return value;
    if (!entry.isOptional) present.push([key, value]);
    else if (!(value instanceof Optional)) return new Failure('an entry with "?" is not an optional');
    else if (value.value !== undefined) present.push([key, value.value]);
  }
  return present;
}
