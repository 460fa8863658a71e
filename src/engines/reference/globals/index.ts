import type { Limits } from "../limits";
import { Guards } from "./guards";

/** Gives a realm the globals that policies have beyond ES2023, and guards the builtins that the prelude implements. */
export function installGlobals(global: typeof globalThis, limits: Limits): void {
  const guards = new Guards(global, limits);
  void guards;
}
