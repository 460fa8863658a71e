import type { Limits } from "../limits";
import { guardHoles } from "./arrays";
import { setUpEncodings } from "./encodings";
import { Guards } from "./guards";
import { setUpNumbers } from "./numbers";
import { setUpStrings } from "./strings";

/** Gives a realm the globals that policies have beyond ES2023, and guards the builtins that the prelude implements. */
export function installGlobals(global: typeof globalThis, limits: Limits): void {
  const guards = new Guards(global, limits);
  setUpNumbers(global, guards);
  guardHoles(global, limits);
  setUpStrings(global, guards);
  setUpEncodings(global, guards);
}
