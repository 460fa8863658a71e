// The checks that are no policies. They are switched on by id like policies, but only `check` runs them.
import type { Stage } from "../report";
import type { Enforcement } from "../sdk";
import type { BuiltInCheck } from "./deploy";

export interface ServerCheck {
  readonly id: string;
  readonly stage: Stage;
  /** Schemas and snapshots are large, so each check is loaded only if it is on. */
  load(): Promise<BuiltInCheck>;
}

/** A built-in check as the configuration switches it on. */
export interface CheckInstance {
  readonly check: ServerCheck;
  /** What its denials do. */
  readonly enforcement: Enforcement;
}

/** On whenever a user is named, whatever else is. */
export const AUTHORIZATION: ServerCheck = {
  id: "server-rbac",
  stage: "authorization",
  load: async () => (await import("./authorization")).authorization,
};

export const SERVER_CHECKS: readonly ServerCheck[] = [
  AUTHORIZATION,
  { id: "server-api-version", stage: "validation", load: async () => (await import("./schema")).apiVersions },
  { id: "server-duplicate-key", stage: "validation", load: async () => (await import("./written-keys")).duplicateKeys },
  { id: "server-schema", stage: "validation", load: async () => (await import("./schema")).builtInSchemas },
  { id: "server-custom-schema", stage: "validation", load: async () => (await import("./custom")).customSchemas },
  { id: "server-crd", stage: "validation", load: async () => (await import("./custom")).definitions },
  { id: "server-cel", stage: "validation", load: async () => (await import("./expressions")).compiledExpressions },
  { id: "server-immutable", stage: "validation", load: async () => (await import("./immutable")).immutableFields },
  { id: "server-references", stage: "validation", load: async () => (await import("./references")).references },
  {
    id: "server-lost-level",
    stage: "pod-security",
    load: async () => (await import("./namespace-labels")).lostEnforcement,
  },
  { id: "server-webhooks", stage: "policy", load: async () => (await import("./webhooks")).webhooks },
  { id: "server-webhook-lint", stage: "policy", load: async () => (await import("./webhooks")).webhookConfigurations },
  { id: "server-limit-range", stage: "quota", load: async () => (await import("./quota")).limitRanges },
  { id: "server-quota", stage: "quota", load: async () => (await import("./quota")).resourceQuotas },
];

export const SERVER_CHECK_IDS: readonly string[] = SERVER_CHECKS.map(({ id }) => id);
