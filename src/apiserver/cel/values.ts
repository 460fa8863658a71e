// Converts JSON to CEL values, using a schema to choose their types as the server does.
import { type CelInput, celList, type CelList, celMap } from "@bufbuild/cel";
import { create } from "@bufbuild/protobuf";
import { reflect, type ReflectMessage } from "@bufbuild/protobuf/reflect";
import { DurationSchema, TimestampSchema } from "@bufbuild/protobuf/wkt";
import type { Shape } from ".";
import { isJsonArray, isJsonObject, type Json } from "../../support/json";
import { parseDate, parseDateTime, parseDuration, SECOND } from "./syntax/time";

/** The lists of type set or map, whose order does not matter in comparisons. */
export const unordered = new WeakSet<CelList>();

export function typed(value: Json, shape: Shape | undefined): CelInput {
  if (typeof value === "number") return Number.isInteger(value) && shape?.type !== "number" ? BigInt(value) : value;
  if (typeof value === "string") return (shape?.type === "string" ? formatted(value, shape.format) : null) ?? value;
  if (isJsonArray(value)) {
    const list = celList(value.map((item) => typed(item, shape?.items)));
    if (shape?.listType === "set" || shape?.listType === "map") unordered.add(list);
    return list;
  }
  if (!isJsonObject(value)) return value;
  // A null field is absent, but a null in a map is a value.
  const entries = Object.entries(value).filter(([key, member]) => member !== null || !shape?.property(key));
  return celMap(new Map(entries.map(([key, member]) => [key, typed(member, shape?.property(key) ?? shape?.values)])));
}

function formatted(text: string, format: string | undefined): CelInput | undefined {
  switch (format) {
    case "byte":
      return new Uint8Array(Buffer.from(text, "base64"));
    case "duration":
      return duration(parseDuration(text));
    case "date":
      return timestamp(parseDate(text));
    case "date-time":
      return timestamp(parseDateTime(text));
    default:
      return undefined;
  }
}

export function duration(nanos: bigint | undefined): ReflectMessage | undefined {
  if (nanos === undefined) return undefined;
  return reflect(DurationSchema, create(DurationSchema, { seconds: nanos / SECOND, nanos: Number(nanos % SECOND) }));
}

export function timestamp(sinceEpoch: bigint | undefined): ReflectMessage | undefined {
  if (sinceEpoch === undefined) return undefined;
  const nanos = ((sinceEpoch % SECOND) + SECOND) % SECOND;
  const parts = { seconds: (sinceEpoch - nanos) / SECOND, nanos: Number(nanos) };
  return reflect(TimestampSchema, create(TimestampSchema, parts));
}
