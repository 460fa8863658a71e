import type { Limits } from "../limits";
import { guardHoles } from "./arrays";
import { setUpEncodings } from "./encodings";
import { Guards } from "./guards";
import { type NodeModules, nodeModulesOf } from "./node-modules";
import { setUpNumbers } from "./numbers";
import { setUpReviver } from "./reviver";
import { setUpStrings } from "./strings";

/**
 * Gives a realm the globals that policies have beyond ES2023, and guards the builtins that the prelude implements. It
 * returns the modules of Node that policies can import.
 */
export function installGlobals(global: typeof globalThis, limits: Limits): NodeModules {
  const guards = new Guards(global, limits);
  setUpNumbers(global, guards);
  guardHoles(global, limits);
  setUpStrings(global, guards);
  setUpEncodings(global, guards);
  setUpReviver(global, limits);
  return nodeModulesOf(global, guards);
}
