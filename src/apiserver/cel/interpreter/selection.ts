// Runs a chain of fields and indexes, such as `a.b.?c[0]`.
import { numberIn } from "../comparison";
import { countSteps } from "../doubt";
import { fromJson, shapedSourceOf } from "../json-values";
import { unescaped } from "../syntax/property-names";
import { shortTypeName } from "../types";
import { CelMap, Failure, isList, Opaque, Optional, type Result, Struct, typeNameOf, type Value } from "../values";
import type { Step } from "./frame";

export interface Selector {
  readonly key: Step;
  readonly access: "plain" | "optional" | "test";
}

/** After the first optional in a chain, the rest of it is optional too. */
export function selection(base: Step, selectors: readonly Selector[]): Step {
  return (frame) => {
    let holder = base(frame);
    if (holder instanceof Failure) return holder;
    let isOptional = false;
    if (holder instanceof Optional) {
      if (holder.value === undefined) return holder;
      [holder, isOptional] = [throughGo(holder.value), true];
    }
    for (const { key: keyStep, access } of selectors) {
      isOptional ||= access === "optional";
      const key = keyStep(frame);
      const found: Result | undefined = key instanceof Failure ? key : lookUp(holder, key);
      if (isOptional && found === undefined) return Optional.NONE;
      if (isOptional && found instanceof Failure) return found;
      frame.meter.charge(1);
      if (found instanceof Failure) return found;
      if (access === "test" && !isOptional) holder = found !== undefined;
      else if (found === undefined) return new Failure(whyAbsent(key));
      else holder = found;
    }
    return isOptional ? new Optional(holder) : holder;
  };
}

const LOST = new Opaque("a value that the server loses inside an optional", undefined, "", false);

/**
 * Where a chain starts with an optional, even a bare variable, the server converts its content to Go and back. That
 * drops a CRD's schema, so a timestamp becomes a string, and most values of Kubernetes' libraries do not survive it.
 */
function throughGo(value: Value): Value {
  if (value instanceof Opaque) return value.typeName === "kubernetes.NamedFormat" ? value : LOST;
  const source = shapedSourceOf(value);
  if (source === undefined) return value;
  if (isList(value)) countSteps(value.length);
  return fromJson(source);
}

export function whyNoKey(key: Value): string | undefined {
  if (typeof key === "string" || typeof key === "boolean" || numberIn(key) !== undefined) return undefined;
  return `${shortTypeName(typeNameOf(key))} cannot be a key or an index`;
}

function lookUp(holder: Value, key: Value): Result | undefined {
  const wrongType = whyNoKey(key);
  if (wrongType !== undefined) return new Failure(wrongType);
  if (holder instanceof CelMap) return holder.get(key);
  if (holder instanceof Struct) return typeof key === "string" ? holder.field(key) : undefined;
  if (!isList(holder)) return undefined;
  const index = Number(numberIn(key));
  if (Number.isInteger(index)) return holder[index];
  return new Failure(typeof key === "string" ? `a list has no field ${key}` : "an index is not a whole number");
}

function whyAbsent(key: Result): string {
  return typeof key === "string" ? `${unescaped(key)} is not set` : "an index is out of range";
}
