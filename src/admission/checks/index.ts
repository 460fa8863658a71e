// The checks that are no policies. They are switched on by id like policies, but only `check` runs them.
import type { Stage } from "../../model/finding";
import type { Enforcement } from "../../sdk";
import type { BuiltInCheck } from "../context";

export interface CheckDefinition {
  readonly id: string;
  readonly stage: Stage;
  /** Schemas and snapshots are large, so each check is loaded only if it is on. */
  load(): Promise<BuiltInCheck>;
}

/** A built-in check as the configuration switches it on. */
export interface CheckInstance {
  readonly check: CheckDefinition;
  /** What its denials do. */
  readonly enforcement: Enforcement;
}

/** On whenever a user is named, whatever else is. */
export const AUTHORIZATION: CheckDefinition = {
  id: "server-rbac",
  stage: "authorization",
  load: async () => (await import("./server-rbac")).authorization,
};

export const BUILT_IN_CHECKS: readonly CheckDefinition[] = [
  AUTHORIZATION,
  { id: "server-api-version", stage: "validation", load: async () => (await import("./server-schema")).apiVersions },
  {
    id: "server-duplicate-key",
    stage: "validation",
    load: async () => (await import("./server-duplicate-key")).duplicateKeys,
  },
  { id: "server-schema", stage: "validation", load: async () => (await import("./server-schema")).builtInSchemas },
  {
    id: "server-custom-schema",
    stage: "validation",
    load: async () => (await import("./server-custom-schema")).customSchemas,
  },
  { id: "server-crd", stage: "validation", load: async () => (await import("./server-custom-schema")).definitions },
  { id: "server-cel", stage: "validation", load: async () => (await import("./server-cel")).compiledExpressions },
  {
    id: "server-immutable",
    stage: "validation",
    load: async () => (await import("./server-immutable")).immutableFields,
  },
  { id: "server-references", stage: "validation", load: async () => (await import("./server-references")).references },
  {
    id: "server-lost-level",
    stage: "pod-security",
    load: async () => (await import("./server-lost-level")).lostEnforcement,
  },
  { id: "server-webhooks", stage: "policy", load: async () => (await import("./server-webhooks")).webhooks },
  {
    id: "server-webhook-lint",
    stage: "policy",
    load: async () => (await import("./server-webhook-lint")).webhookConfigurations,
  },
  { id: "server-limit-range", stage: "quota", load: async () => (await import("./server-limit-range")).limitRanges },
  { id: "server-quota", stage: "quota", load: async () => (await import("./server-quota")).resourceQuotas },
];

export const BUILT_IN_CHECK_IDS: readonly string[] = BUILT_IN_CHECKS.map(({ id }) => id);
