// Applies a JSON patch as the server does. Its library is more lenient than RFC 6902, so operations are adapted first.
import { applyPatch, type Operation, Pointer } from "rfc6902";
import { startsWithPath } from "../../kubernetes/paths";
import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  stringAt,
  valueAt,
  MAX_NESTING,
} from "../../support/json";
import type { Gap } from "../cel";
import { quoted } from "../field-error";

/** The server's limit on what the `copy` operations of one patch may add. */
const MAX_COPIED_BYTES = 3 * 1024 * 1024;

/** Returns the patched object, or why the patch fails. A `test` that is false leaves the whole patch unapplied. */
export function withJsonPatch(object: JsonObject, operations: readonly Json[]): JsonObject | string {
  // The library edits in place, and cannot replace the root itself.
  const holder: JsonObject = { root: JSON.parse(JSON.stringify(object)) as Json };
  let copiedBytes = 0;
  for (const written of operations) {
    const operation = adapted(written, holder);
    if (operation?.op === "add" && stringAt(written, "op") === "copy")
      copiedBytes += JSON.stringify(operation.value).length;
    if (copiedBytes > MAX_COPIED_BYTES) return "it copies more than the server allows";
    const [error] = operation ? applyPatch(holder, [operation]) : [];
    if (error?.name === "TestError") return object;
    if (error !== null) {
      const [op = "", from, path = ""] = ["op", "from", "path"].map((key) => stringAt(written, key));
      return `it cannot ${op} ${from === undefined ? "" : `${quoted(from)} to `}${quoted(path)} in this object`;
    }
  }
  return isJsonObject(holder.root) ? holder.root : "it leaves no object";
}

interface Location {
  readonly pointer: string;
  readonly isInList: boolean;
  readonly value: Json | undefined;
}

/** Undefined where the server's library fails, and ours would not. */
function adapted(written: Json, holder: JsonObject): Operation | undefined {
  const [op, value] = [stringAt(written, "op"), valueAt(written, "value") ?? null];
  const isInsertion = op === "add" || op === "copy" || op === "move";
  const [target, source] = [
    locate(holder, stringAt(written, "path"), isInsertion),
    locate(holder, stringAt(written, "from"), false),
  ];
  if (!target) return undefined;
  const path = target.pointer;
  switch (op) {
    case "add":
    case "remove":
    case "test":
      return { op, path, value };
    case "replace":
      return { op: target.isInList ? op : "add", path, value };
    case "copy":
      return source && { op: "add", path, value: source.value ?? null };
    case "move":
      return source && { op, path, from: source.pointer };
    default:
      return undefined;
  }
}

/** A negative index counts from the end. Undefined if the parent is missing, or an index is out of range. */
function locate(holder: JsonObject, written: string | undefined, isInsertion: boolean): Location | undefined {
  const tokens = tokensOf(written);
  if (!tokens) return undefined;
  const pointer = new Pointer(["", "root"]);
  let [value, isInList] = [valueAt(holder, "root"), false];
  for (const [depth, token] of tokens.entries()) {
    let step: string | number = token;
    if (isJsonArray(value)) {
      const length = value.length + Number(isInsertion && depth === tokens.length - 1);
      const index = /^[-+]?\d+$/.test(token) ? Number(token) : token === "-" ? value.length : length;
      if (index >= length || index < -length) return undefined;
      step = (index + length) % length;
    } else if (!isJsonObject(value)) return undefined;
    pointer.push(String(step));
    [value, isInList] = [valueAt(value, step), typeof step === "number"];
  }
  return { pointer: pointer.toString(), isInList, value };
}

/** The steps of a JSON pointer. The server ignores whatever comes before the first slash. */
export function tokensOf(pointer: string | undefined): string[] | undefined {
  if (pointer === "") return [];
  return pointer?.includes("/") ? Pointer.fromJSON(pointer.slice(pointer.indexOf("/"))).tokens.slice(1) : undefined;
}

/** Only a value that is copied or moved further down gets deeper than the patch itself is. */
export function mayNestTooDeeply(operations: readonly Json[]): boolean {
  const descents = operations.map((operation) => {
    const [to = [], from] = ["path", "from"].map((key) => tokensOf(stringAt(operation, key)));
    return from ? Math.max(to.length - from.length, 0) : 0;
  });
  return descents.reduce((sum, descent) => sum + descent, 0) > MAX_NESTING;
}

/** A gap on which it depends whether the patch applies, or what it copies. */
export function gapNeededBy(operations: readonly Json[], gaps: readonly Gap[]): Gap | undefined {
  return gaps.find((gap) =>
    operations.some((operation) => {
      const [op, unknown] = [stringAt(operation, "op"), gap.path.map(String)];
      const [path = [], from] = ["path", "from"].map((key) => tokensOf(stringAt(operation, key)));
      const [needed, read] = [op === "remove" ? path : path.slice(0, -1), op === "test" ? path : from];
      return (
        startsWithPath(needed, unknown) ||
        (read !== undefined && (startsWithPath(read, unknown) || startsWithPath(unknown, read)))
      );
    }),
  );
}
