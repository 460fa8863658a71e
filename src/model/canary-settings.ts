// These doc comments are also those of the configuration's schema.

export interface CanarySettings {
  /**
   * A namespace for it alone, which it creates. Default: gatewright-canary.
   * @pattern ^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$
   */
  namespace?: string;
  /**
   * An image that has `sh` and `kubectl`.
   * @pattern ^\S+$
   */
  image?: string;
  /** More labels for its objects, such as those that your policies require. */
  labels?: Record<string, string>;
}
