import { call } from "../../ir/calls";
import { list, literal } from "../../../model/ir/constants";
import { type Expr, stringLiteralOf } from "../../../model/ir/expr";
import { equals, is } from "../../ir/logic";
import type { Primitive } from "../../../model/ir/primitives";
import { conditional, otherwise, shared } from "../../ir/values";
import { refuse } from "../compile-error";
import { peek } from "../state/heap";
import { itemAt } from "../expressions/members";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";
import { checkLocale, LOCALE_COMPARE } from "./collation";
import { callPrelude, fromPrelude } from "./prelude";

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

const upTo = (use: BuiltinUse, end: Expr): Expr => call("textSlice", use.self, ZERO, end);

function localeMethod(primitive: Primitive, sample: string): Builtin {
  return {
    samples: [sample],
    note: `The locale must be English. ${CASE_NOTE}`,
    lower(use): Expr {
      checkLocale(use, 0);
      return call(primitive, use.self);
    },
  };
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
  endsWith: {
    samples: ["s.endsWith(t)", "s.endsWith(t, n)"],
    lower: (use) =>
      call("endsWith", use.has(1) ? upTo(use, atLeastZero(use.position(1, TO_THE_END))) : use.self, use.string(0)),
  },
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
    samples: ["s.lastIndexOf(t)", "s.lastIndexOf(t, n)"],
    lower(use) {
      if (!use.has(1)) return call("lastTextIndex", use.self, use.string(0));
      const [sought, from] = [shared(use.string(0)), shared(use.number(1))];
      const start = call("min", list([atLeastZero(use.position(1)), call("textLength", use.self)]));
      const searched = conditional(
        is(from, "nan"),
        use.self,
        upTo(use, call("add", start, call("textLength", sought))),
      );
      return call("lastTextIndex", searched, sought);
    },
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
  toLocaleLowerCase: localeMethod("lower", "s.toLocaleLowerCase()"),
  toLocaleUpperCase: localeMethod("upper", 's.toLocaleUpperCase("en-US")'),
  trimLeft: plainMethod("trimStart", "s.trimLeft()"),
  trimRight: plainMethod("trimEnd", "s.trimRight()"),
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
      use.m.failIf(call("less", count, ZERO), use.site, "RangeError");
      return call("padding", call("multiply", count, call("textLength", text)), text);
    },
  },
  concat: {
    samples: ["s.concat(t, s)"],
    lower: (use) => call("joinTexts", use.self, ...use.args.map((_, index) => use.string(index))),
  },
  localeCompare: LOCALE_COMPARE,
  charCodeAt: {
    samples: ["s.charCodeAt(n)", "s.charCodeAt(2)"],
    lower: (use) => callPrelude(use, "strings", "charCodeAt", use.self, use.position(0)),
  },
  codePointAt: {
    samples: ["s.codePointAt(n)", "[...s].map((character) => character.codePointAt(0))"],
    lower: (use) => callPrelude(use, "strings", "codePointAt", use.self, use.position(0)),
  },
  normalize: {
    samples: ['`${n}`.normalize("NFKD")'],
    note: "Any string but ASCII fails the policy.",
    lower(use) {
      if (!/^NFK?[CD]$/.test(stringLiteralOf(use.string(0, literal("NFC"))) ?? ""))
        refuse("unsupported-builtin", 'the form must be one of the constants "NFC", "NFD", "NFKC" and "NFKD"');
      return callPrelude(use, "strings", "normalize", use.self);
    },
  },
  valueOf: { samples: ["s.valueOf()"], lower: (use: BuiltinUse) => use.self },
  toString: { samples: ["s.toString()"], lower: (use: BuiltinUse) => use.self },
};

const HALVES_NOTE = "Half of a surrogate pair without the other fails the policy.";

export const STRING_FUNCTIONS: Builtins = {
  fromCharCode: {
    samples: ["String.fromCharCode(97 + n, 0xd83d, 0xde00, 10)"],
    note: HALVES_NOTE,
    lower: fromPrelude("strings", "fromCharCode"),
  },
  fromCodePoint: {
    samples: ["String.fromCodePoint(0x1f600 + n, 233 + k)"],
    note: HALVES_NOTE,
    lower: fromPrelude("strings", "fromCodePoint"),
  },
};
