// Printing numbers and lists in American English.
import { constantOf, literal } from "../../../model/ir/constants";
import { type Expr, stringLiteralOf } from "../../../model/ir/expr";
import { refuse } from "../compile-error";
import type { Native, Value } from "../state/value";
import type { Builtin, BuiltinUse } from "./builtin";
import { withOneMethod } from "./encodings";
import { callPrelude } from "./prelude";

type Choices = Readonly<Partial<Record<string, readonly unknown[]>>>;

const DECIMALS = [0, 1, 2, 3, 4, 5];
const NUMBER_OPTIONS: Choices = {
  style: ["decimal", "percent", "currency"],
  currency: ["USD", "EUR", "GBP", "JPY"],
  minimumFractionDigits: DECIMALS,
  maximumFractionDigits: DECIMALS,
};
const LIST_OPTIONS: Choices = { type: ["conjunction", "disjunction"], style: ["long"] };

const described = (choices: Choices): string =>
  Object.entries(choices)
    .map(([key, values = []]) => `\`${key}\` (${values.join(", ")})`)
    .join(", ");

const noteOn = (choices: Choices): string =>
  `The locale is always "en-US". The options must be constants among ${described(choices)}.`;

/** The options, which follow the locale among the arguments. */
function optionsOf(use: BuiltinUse, choices: Choices, rewrite: string): object {
  const options = use.has(1) ? constantOf(use.expr(1))?.value : {};
  const isSupported =
    typeof options === "object" &&
    options !== null &&
    Object.entries(options).every(([key, value]) => choices[key]?.includes(value));
  if (!["en", "en-US"].includes(stringLiteralOf(use.expr(0, literal("en"))) ?? "") || !isSupported)
    refuse("unsupported-builtin", `only "en-US" compiles, with constants among ${described(choices)}`, rewrite);
  return options;
}

const NUMBER_REWRITE = "use a template, or toFixed()";

/** The host resolves the options to numbers of digits and a symbol, which the prelude then applies. */
function numberPrinter(use: BuiltinUse): (call: BuiltinUse, number: Expr) => Value {
  const options = optionsOf(use, NUMBER_OPTIONS, NUMBER_REWRITE);
  let format: Intl.NumberFormat;
  try {
    format = new Intl.NumberFormat("en-US", options);
  } catch {
    return refuse("unsupported-builtin", "these options contradict each other", NUMBER_REWRITE);
  }
  const { minimumFractionDigits: min = 0, maximumFractionDigits: max = 0, style } = format.resolvedOptions();
  if (style === "percent" && max > 3)
    refuse("unsupported-builtin", "a percentage compiles with up to 3 decimals", NUMBER_REWRITE);
  const symbol = format.formatToParts(1).find(({ type }) => type === "currency")?.value ?? "";
  const settings = [min, max, symbol, style === "percent"].map(literal);
  return (call, number) => callPrelude(call, "numbers", "toLocaleString", number, ...settings);
}

export const TO_LOCALE_STRING: Builtin = {
  samples: [
    "(n * 123456).toLocaleString()",
    "(x - 9).toLocaleString('en-US', { maximumFractionDigits: 0 })",
    "(x / 7).toLocaleString('en', { style: 'percent', minimumFractionDigits: 1 })",
  ],
  note: noteOn(NUMBER_OPTIONS),
  lower: (use) => numberPrinter(use)(use, use.self),
};

/** A class of `Intl` that has one method. */
export interface IntlClass extends Pick<Builtin, "samples" | "note"> {
  readonly construct: (use: BuiltinUse) => Native;
}

export const NUMBER_FORMAT: IntlClass = {
  samples: ['new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format(x * 1000 - n)'],
  note: "It has only `format`, which is like a number's `toLocaleString`.",
  construct(construction) {
    const print = numberPrinter(construction);
    return withOneMethod(construction, "a NumberFormat", "format", (use) => print(use, use.number(0)));
  },
};

export const LIST_FORMAT: IntlClass = {
  samples: [
    'new Intl.ListFormat("en").format(words)',
    'new Intl.ListFormat("en", { type: "disjunction" }).format([s, t])',
  ],
  note: `It has only \`format\`. ${noteOn(LIST_OPTIONS)}`,
  construct(construction) {
    const options = optionsOf(construction, LIST_OPTIONS, "use join()");
    const word = literal("type" in options && options.type === "disjunction" ? "or" : "and");
    return withOneMethod(construction, "a ListFormat", "format", (use) =>
      callPrelude(use, "strings", "formatList", use.value(0), word),
    );
  },
};
