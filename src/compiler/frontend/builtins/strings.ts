import { call } from "../../ir/calls";
import { list, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { equals } from "../../ir/logic";
import type { Primitive } from "../../../model/ir/primitives";
import { conditional, otherwise, shared } from "../../ir/values";
import { peek } from "../state/heap";
import { itemAt } from "../expressions/members";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";
import { callPrelude } from "./prelude";

const ZERO = literal(0);
export const TO_THE_END: Expr = literal(Number.MAX_SAFE_INTEGER);
const CASE_NOTE = "Outside ASCII, each letter maps to exactly one letter, regardless of context.";

function plainMethod(primitive: Primitive, sample: string, note?: string): Builtin {
  return { samples: [sample], note, lower: (use) => call(primitive, use.self) };
}

const atLeastZero = (position: Expr): Expr => call("max", list([ZERO, position]));

/** The receiver, sliced from the position in the second argument if there is one. */
function fromPosition(use: BuiltinUse): Expr {
  return use.has(1) ? call("textSlice", use.self, atLeastZero(use.position(1))) : use.self;
}

function padding(use: BuiltinUse, text: Expr): Expr {
  return call("padding", call("subtract", use.position(0), call("textLength", text)), use.string(1, literal(" ")));
}

export const STRING_METHODS: Builtins = {
  length: { samples: ["s.length"], property: (m, text) => call("textLength", peek(m, text)) },
  startsWith: {
    samples: ["s.startsWith(t)", "s.startsWith(t, n)"],
    lower: (use) => call("startsWith", fromPosition(use), use.string(0)),
  },
  endsWith: { samples: ["s.endsWith(t)"], maxArguments: 1, lower: (use) => call("endsWith", use.self, use.string(0)) },
  includes: {
    samples: ["s.includes(t)", "s.includes(t, n)"],
    lower: (use) => call("contains", fromPosition(use), use.string(0)),
  },
  indexOf: {
    samples: ["s.indexOf(t)", "s.indexOf(t, n)"],
    lower(use) {
      if (!use.has(1)) return call("textIndex", use.self, use.string(0));
      const found = shared(call("textIndex", fromPosition(use), use.string(0)));
      const skipped = call("min", list([atLeastZero(use.position(1)), call("textLength", use.self)]));
      return conditional(equals(found, literal(-1)), literal(-1), call("add", found, skipped));
    },
  },
  lastIndexOf: {
    samples: ["s.lastIndexOf(t)"],
    maxArguments: 1,
    lower: (use) => call("lastTextIndex", use.self, use.string(0)),
  },
  slice: {
    samples: ["s.slice(n)", "s.slice(n, k)"],
    lower: (use) => call("textSlice", use.self, use.position(0), ...(use.has(1) ? [use.position(1, TO_THE_END)] : [])),
  },
  substring: {
    samples: ["s.substring(n)", "s.substring(n, k)"],
    lower(use) {
      if (!use.has(1)) return call("textSlice", use.self, atLeastZero(use.position(0)));
      const ends = shared(list([use.position(0), use.position(1, TO_THE_END)].map(atLeastZero)));
      return call("textSlice", use.self, call("min", ends), call("max", ends));
    },
  },
  substr: {
    samples: ["s.substr(n)", "s.substr(n, k)"],
    lower: (use) => callPrelude(use, "strings", "substr", use.self, use.position(0), use.position(1, TO_THE_END)),
  },
  charAt: { samples: ["s.charAt(n)"], lower: (use) => otherwise(itemAt(use.self, use.position(0)), literal("")) },
  at: {
    samples: ["s.at(n)", "s.at(-1)"],
    lower(use) {
      const [text, position] = [shared(use.self), shared(use.position(0))];
      return itemAt(
        text,
        conditional(call("less", position, ZERO), call("add", position, call("textLength", text)), position),
      );
    },
  },
  toLowerCase: plainMethod("lower", "s.toLowerCase()", CASE_NOTE),
  toUpperCase: plainMethod("upper", "s.toUpperCase()", CASE_NOTE),
  trim: plainMethod("trim", "s.trim()"),
  trimStart: plainMethod("trimStart", "s.trimStart()"),
  trimEnd: plainMethod("trimEnd", "s.trimEnd()"),
  padStart: {
    samples: ["s.padStart(n)", "s.padStart(12, t)"],
    lower: (use) => call("joinTexts", padding(use, shared(use.self)), shared(use.self)),
  },
  padEnd: {
    samples: ["s.padEnd(n)", "s.padEnd(12, t)"],
    lower: (use) => call("joinTexts", shared(use.self), padding(use, shared(use.self))),
  },
  repeat: {
    samples: ["s.repeat(n % 4)"],
    lower(use) {
      const [text, count] = [shared(use.self), shared(use.position(0))];
      use.m.failIf(call("less", count, ZERO), use.site);
      return call("padding", call("multiply", count, call("textLength", text)), text);
    },
  },
  concat: {
    samples: ["s.concat(t, s)"],
    lower: (use) => call("joinTexts", use.self, ...use.args.map((_, index) => use.string(index))),
  },
  localeCompare: {
    samples: ['words.filter((word) => /^[ -~]*$/.test(word)).map((word) => word.localeCompare("a-B"))'],
    note: "English order, for printable ASCII. Other characters sort after it, by code point.",
    maxArguments: 1,
    lower: (use) => call("localeCompare", use.self, use.string(0)),
  },
  toString: { samples: ["s.toString()"], lower: (use: BuiltinUse) => use.self },
};
