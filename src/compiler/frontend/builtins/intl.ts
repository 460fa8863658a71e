import { ABSENT } from "../../../model/ir/constants";
import type { Native } from "../state/value";
import { type Builtin, type Builtins, BuiltinUse } from "./builtin";
import { COLLATOR } from "./collation";
import { type IntlClass, LIST_FORMAT, NUMBER_FORMAT } from "./locale-formats";

function classNamed(name: string, { samples, note, construct: lower }: IntlClass): Builtin {
  return {
    samples,
    note,
    property(m): Native {
      const construct: Native["construct"] = (args, site) => lower(new BuiltinUse(m, ABSENT, args, site));
      return { kind: "native", name: `Intl.${name}`, construct, call: construct };
    },
  };
}

/** The table is built on first use, like the library's. */
export const intlMembers = (): Builtins => ({
  Collator: classNamed("Collator", COLLATOR),
  ListFormat: classNamed("ListFormat", LIST_FORMAT),
  NumberFormat: classNamed("NumberFormat", NUMBER_FORMAT),
});
