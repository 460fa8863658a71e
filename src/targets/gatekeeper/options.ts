import type { OutputCache } from "../../model/output-cache";
import type { GatekeeperSettings } from "../../model/target";
import type { Versions } from "./sync";

export interface GatekeeperOptions extends GatekeeperSettings {
  /** Whether templates that no Constraint uses go to library/, outside the kustomization. */
  readonly library?: boolean;
  readonly versions?: Versions;
  readonly cache?: OutputCache;
}

/** What configuration version 1 builds. */
export const SEPARATE: GatekeeperOptions = { link: false, typeGuard: true };
