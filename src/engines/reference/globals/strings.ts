import { memoized } from "../../../support/memo";
import * as prelude from "../../../sdk/prelude/strings";
import type { Guards } from "./guards";

const collatorFor = memoized((options: string) => new Intl.Collator("en", JSON.parse(options) as Intl.CollatorOptions));

/** Makes strings behave the same whatever the machine's language is, and guards what the prelude limits. */
export function setUpStrings(global: typeof globalThis, guards: Guards): void {
  const { String } = global;
  const { prototype } = String;
  Object.assign(prototype, {
    toLocaleLowerCase: Reflect.get(prototype, "toLowerCase"),
    toLocaleUpperCase: Reflect.get(prototype, "toUpperCase"),
    localeCompare(this: string, other: string, _locale: unknown, options: Intl.CollatorOptions = {}): number {
      return collatorFor(JSON.stringify(options)).compare(this, other);
    },
  });
  Object.assign(global.Intl, {
    Collator: function (locale?: string, options?: Intl.CollatorOptions): Pick<Intl.Collator, "compare"> {
      return { compare: (a, b) => prototype.localeCompare.call(String(a), b, locale, options) };
    },
    ListFormat: class extends global.Intl.ListFormat {
      constructor(_locale?: string, options?: Intl.ListFormatOptions) {
        super("en", options);
      }
    },
  });
  guards.guardMethod(
    prototype,
    "localeCompare",
    (text: string, other: string, locale: unknown, options?: object) =>
      options && prelude.localeCompare(text, other, locale, options),
  );
  guards.guardMethod(prototype, "normalize", prelude.normalize);
  guards.guard(String, "fromCharCode", prelude.fromCharCode);
  guards.guard(String, "fromCodePoint", prelude.fromCodePoint);
}
