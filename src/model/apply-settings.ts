export const APPLY_MODES = ["client-side", "server-side", "create"] as const;

export type ApplyMode = (typeof APPLY_MODES)[number];

/** How the manifests are deployed. */
export interface ApplySettings {
  /** As by `kubectl apply`, `kubectl apply --server-side` or `kubectl create`. A chart's default is that of the installed Helm. */
  mode?: ApplyMode;
  /**
   * The name under which a server-side apply owns its fields. The default is the tool's own, such as kubectl or helm.
   * @minLength 1
   * @maxLength 128
   */
  fieldManager?: string;
  /** Whether a server-side apply takes over the fields of other managers, as with --force-conflicts. */
  forceConflicts?: boolean;
  /** Whether Helm adopts the objects that exist outside the release, as with --take-ownership. */
  takeOwnership?: boolean;
}
