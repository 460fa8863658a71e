// Date, which the prelude implements for UTC. The clock and the machine's time zone are refused.
import ts from "typescript";
import { isInSdk } from "../../../model/span";
import { refuse, refuseAt } from "../compile-error";
import { construct } from "../expressions/functions";
import type { Machine } from "../state/symbolic-machine";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";
import { callPrelude, fromPrelude, preludeExport } from "./prelude";

const ISO_8601_ONLY = "Text with a digit must be in ISO 8601 format, with a zone after any time, or the policy fails.";

export function refuseClock(): never {
  return refuse(
    "outside-world",
    "a policy cannot read the clock",
    "pass the date in `params`, or compare two of the object's own timestamps",
  );
}

export const DATE_FUNCTIONS: Builtins = {
  parse: {
    samples: ["Date.parse(`2024-02-2${Math.abs(k)}T10:30:00.5+01:00`)"],
    note: ISO_8601_ONLY,
    lower: (use) => callPrelude(use, "calendar", "parse", use.string(0)),
  },
  UTC: { samples: ["Date.UTC(2000 + n, k, 31, n)"], lower: fromPrelude("calendar", "utc") },
};

export const NEW_DATE: Builtin = {
  samples: ["new Date(n * 1e11).toISOString()"],
  note: `It takes one argument. A Date has \`getTime\`, \`setTime\`, \`valueOf\`, the UTC getters and setters, \`toISOString\`, \`toJSON\` and \`toUTCString\`. ${ISO_8601_ONLY}`,
  lower(use) {
    if (!use.has(0)) refuseClock();
    if (use.has(1)) refuse("outside-world", "these fields would be in local time", "write new Date(Date.UTC(…))");
    return construct(use.m, preludeExport(use.m, "date", "UtcDate"), [use.value(0)], use.site);
  },
};

/** Refuses a method of Date that depends on the machine's time zone. */
export function refuseLocalTime({ sources }: Machine, name: ts.MemberName): void {
  const isLocal = /^([gs]et(?!UTC|Time$)[A-Z]|to(Locale)?(Date|Time)?String$)/.test(name.text);
  const owner = isLocal ? sources.symbolAt(name)?.valueDeclaration?.parent : undefined;
  if (!owner || !ts.isInterfaceDeclaration(owner) || owner.name.text !== "Date") return;
  const inUtc = name.text.startsWith("to") ? "toISOString" : name.text.replace(/^.et/, "$&UTC");
  refuse(
    "outside-world",
    `${name.text}() depends on the machine's time zone`,
    inUtc in Date.prototype ? `use ${inUtc}()` : "pass the offset in `params`",
  );
}

/** Refuses the implicit conversion of a Date to a string, at the author's code that caused it. */
export function refusePrintedDate({ m, site }: BuiltinUse): never {
  const own = m.calls.findLast((call) => !isInSdk(m.spanOf(call.site)));
  return refuseAt(own?.site ?? site, "outside-world", "a Date prints in the machine's time zone", "use toISOString()");
}
