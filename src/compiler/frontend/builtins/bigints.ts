import type { Builtin, Builtins } from "./builtin";
import { fromPrelude } from "./prelude";

export const TO_BIGINT: Builtin = {
  samples: ["BigInt(`${n}000000000000000000000`) + BigInt(k)"],
  note: "A BigInt has every operator, `toString`, `toLocaleString` and `valueOf`.",
  lower: fromPrelude("bigint", "toBigInt"),
};

export const BIGINT_FUNCTIONS: Builtins = {
  asIntN: { samples: ["BigInt.asIntN(2, BigInt(n))"], lower: fromPrelude("bigint", "asIntN") },
  asUintN: { samples: ["BigInt.asUintN(64, BigInt(n))"], lower: fromPrelude("bigint", "asUintN") },
};
