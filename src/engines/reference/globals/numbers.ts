import { asUintN, toBigInt } from "../../../sdk/prelude/bigint";
import { parse } from "../../../sdk/prelude/calendar";
import { toLocaleString, toStringWithRadix } from "../../../sdk/prelude/numbers";
import type { Guards } from "./guards";

/** Makes numbers print the same whatever the machine's language is, and guards what the prelude limits. */
export function setUpNumbers(global: typeof globalThis, guards: Guards): void {
  for (const { prototype } of [global.Number, global.BigInt]) {
    Object.assign(prototype, {
      toLocaleString(this: number, _locale: unknown, options?: Intl.NumberFormatOptions): string {
        // Adding zero removes the sign of a negative zero, which no target has.
        return new Intl.NumberFormat("en-US", options).format(typeof this === "number" ? this + 0 : this);
      },
    });
  }
  Object.assign(global.Intl, {
    NumberFormat: function (locale?: string, options?: Intl.NumberFormatOptions): { format(value: unknown): string } {
      return { format: (value) => global.Number.prototype.toLocaleString.call(Number(value), locale, options) };
    },
  });
  guards.guardMethod(global.Number.prototype, "toLocaleString", (value: number) => toLocaleString(value));
  guards.guardMethod(global.Number.prototype, "toString", toStringWithRadix);
  guards.guard(global.BigInt, "asIntN", asUintN);
  guards.guard(global.BigInt, "asUintN", asUintN);
  guards.guard(global, "BigInt", toBigInt);
  guards.guard(global.Date, "parse", (text: unknown) => parse(String(text)));
  guards.guard(global, "Date", (value: unknown) => typeof value === "string" && parse(value));
}
