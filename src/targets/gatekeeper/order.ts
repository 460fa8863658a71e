const WAVE = "argocd.argoproj.io/sync-wave";

/**
 * The installation order, as annotations for Argo CD. The inventory is synced before a Constraint can need it, and a
 * Constraint's kind does not exist, even for a dry run, until Gatekeeper has processed its template.
 */
export const SYNC_WAVES = {
  syncSet: { [WAVE]: "1" },
  template: { [WAVE]: "2" },
  constraint: { [WAVE]: "3", "argocd.argoproj.io/sync-options": "SkipDryRunOnMissingResource=true" },
} as const;
