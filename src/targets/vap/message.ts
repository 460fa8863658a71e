// The API server reports one message for a validation, and silently drops it if it is too long, contains a line feed or
// costs too much. It also drops a warning that contains a control character.
import { mapped } from "../../compiler/cel/macros";
import { joined } from "../../compiler/cel/strings";
import {
  at,
  binary,
  call,
  equals,
  list,
  method,
  number,
  size,
  type Term,
  ternary,
  string,
} from "../../compiler/cel/syntax";
import { MAX_MESSAGE_BYTES } from "../../kubernetes/cel";
import { builtInKind } from "../../kubernetes/kinds";
import { stringLiteralOf, unnamed } from "../../model/ir/expr";
import type { CompiledPolicy } from "../../model/policy";

export const SEPARATOR = " | ";
export const TRUNCATION_MARK = " [and more]";

const BYTES_IN_WIDEST_CHARACTER = 4;

/** Deduplication costs the number of lines times their total length. Past this product, the rest stays as it is. */
const MAX_COMPARED = 2_000_000;

const LINE_FEED = string("\n");

/** The messages of a policy that gives each at most once and computes none, if together they need no cleaning up. */
export function constantMessagesOf({ programs }: CompiledPolicy): string[] | undefined {
  const effects = programs.flatMap((program) => program.effects).filter(({ kind }) => kind !== "inspect");
  const messages = effects.flatMap((effect) =>
    effect.kind === "deny" && effect.path.every(({ kind }) => kind === "if")
      ? (stringLiteralOf(unnamed(effect.value)) ?? [])
      : [],
  );
  const isPlain =
    // Any other kind has a type guard, with messages of its own.
    programs.every(({ kind }) => builtInKind(kind)) &&
    new Set(messages).size === effects.length &&
    messages.every((message) => /^\S(.*\S)?$/.test(message) && !/[\p{Cc}\p{Cs}]/u.test(message)) &&
    Buffer.byteLength(messages.join(SEPARATOR)) <= MAX_MESSAGE_BYTES;
  return isPlain ? messages : undefined;
}

/** Puts findings, which each follow a line feed, on one line. */
export function onOneLine(findings: Term): Term {
  return method(method(findings, "trim", "string"), "replace", "string", LINE_FEED, string(SEPARATOR));
}

/** Deduplicates the findings, puts them on one line, and truncates that to the server's limit. */
export function messageOf(findings: Term): Term {
  const maxLines = binary(number(2), "+", binary(number(MAX_COMPARED), "/", size(findings), "int"), "int");
  const split = list([method(findings, "split", "list<string>", LINE_FEED, maxLines)]);
  const whole = mapped(split, "lines", (lines) => onOneLine(method(distinct(lines), "join", "string", LINE_FEED)));
  const message = withoutControls(at(mapped(whole, "text", truncated), number(0)));
  // The server evaluates the message of a request that passes, too.
  return ternary(equals(findings, string("")), string(""), message);
}

function distinct(lines: Term): Term {
  return mapped(lines, ["index", "line"], (line, index) => ({
    test: equals(method(lines, "indexOf", "int", line), index),
    value: line,
  }));
}

function truncated(text: Term): Term {
  const bytes = size(call("bytes", "dyn", text));
  const room = MAX_MESSAGE_BYTES - TRUNCATION_MARK.length;
  // The limit is in bytes, but CEL slices by characters. Both lengths below are sure to fit, so take the longer.
  const withoutExcess = binary(binary(number(room), "+", size(text), "int"), "-", bytes, "int");
  const ifAllAreWide = number(Math.floor(room / BYTES_IN_WIDEST_CHARACTER));
  const start = method(
    text,
    "substring",
    "string",
    number(0),
    method(list([withoutExcess, ifAllAreWide]), "max", "int"),
  );
  return ternary(binary(bytes, "<=", number(MAX_MESSAGE_BYTES)), text, joined([start, string(TRUNCATION_MARK)]));
}

function withoutControls(text: Term): Term {
  return method(method(text, "findAll", "list<string>", string(String.raw`\P{Cc}+`)), "join", "string", string(" "));
}

/** A finding may itself contain the separator or a line feed, so both sides are split before they are compared. */
export function piecesOf(text: string): string[] {
  return text
    .split("\n")
    .flatMap((line) => line.replace(/\p{Cc}+/gu, " ").split(/(?<!\S)\|(?!\S)/))
    .map((piece) => piece.trim())
    .filter((piece) => piece !== "");
}
