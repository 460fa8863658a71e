// Node's Buffer. The prelude's class `Bytes` has its own methods, and it borrows those that only read an array.
import type ts from "typescript";
import { literal } from "../../../model/ir/constants";
import { type Expr, stringLiteralOf } from "../../../model/ir/expr";
import { canBe } from "../../../model/ir/types";
import { isInSdk } from "../../../model/span";
import { memberOf } from ".";
import { possibleKeys } from "../classes/dispatch";
import { refuse } from "../compile-error";
import { invoke } from "../expressions/functions";
import { itemAt, readMember } from "../expressions/members";
import { peek } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import type { Value } from "../state/value";
import type { Builtins } from "./builtin";
import { fromPrelude } from "./prelude";

export const BUFFER_FUNCTIONS: Builtins = {
  from: {
    samples: [
      'Buffer.from(Buffer.from(s).toString("base64url"), "base64").toString()',
      'Buffer.from(counts).toString("hex")',
      "Buffer.from(s).length",
      "[Buffer.from(s).findIndex((byte) => byte > 97), Buffer.from(s).indexOf(t), Buffer.from(s).includes(45, n)]",
      "Buffer.from(`abcd${s}`).map((byte) => byte * 2).readUInt32BE(0) + Buffer.from(`ab${s}`).readUInt16LE()",
      "[Buffer.from([n, k, 200, 7]).readIntBE(1, 3), Buffer.from([n, k]).readInt16LE(), Buffer.from([n, k, 9]).readUintLE(0, 3)]",
      "`${Buffer.from([200, n, k, 4, 5, 6, 7, 8]).readBigInt64BE()} ${Buffer.from(`${s}12345678`).readBigUint64LE()}`",
    ],
    note: "A Buffer is read-only. Base64 that is not ASCII, or that goes on after its padding, fails the policy.",
    lower: fromPrelude("buffer", "from"),
  },
  byteLength: {
    samples: ["Buffer.byteLength(s)", 'Buffer.byteLength(`${t}=`, "base64")'],
    lower: fromPrelude("buffer", "byteLength"),
  },
  concat: {
    samples: ["Buffer.concat([Buffer.from(s), Buffer.from(counts)]).toString('hex')"],
    maxArguments: 1,
    lower: fromPrelude("buffer", "concat"),
  },
};

const BORROWED = /^(at|entries|every|find\w*|forEach|join|keys|reduce\w*|some)$/;

/** `buffer[key]`. Undefined unless the object is a Buffer, and the key is one that `Bytes` does not answer. */
export function memberOfBuffer(m: Machine, object: Value, key: Expr, site: ts.Node): Value | undefined {
  const name = stringLiteralOf(key) ?? "";
  const isIndex = canBe(key.type, "integer") || /^\d+$/.test(name);
  const isMethod = name in Buffer.prototype && !(name in Object.prototype);
  const type = isIndex || isMethod ? m.classes.all.find((one) => one.name === "Bytes") : undefined;
  if (!type || !isInSdk(m.spanOf(type.node)) || type.prototype.has(name)) return undefined;
  const areBuffers = possibleKeys(m, object).map((keys) => m.classes.ofInstance(keys) === type);
  if (!areBuffers.includes(true)) return undefined;
  if (areBuffers.includes(false)) refuse("unsupported-builtin", "this may or may not be a Buffer", "spread it first");
  if (name.includes("Uint")) return readMember(m, object, literal(name.replace("Uint", "UInt")), site);
  if (!isIndex && !BORROWED.test(name))
    refuse("unsupported-builtin", `${name} of a Buffer cannot be compiled`, "spread it first");
  const bytes = invoke(m, readMember(m, object, literal("values"), site), [], site, object);
  return isIndex ? itemAt(peek(m, bytes), key) : memberOf(m, "Array", bytes, name);
}
