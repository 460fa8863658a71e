// The settings of the canary CronJob. These doc comments are copied into the configuration's JSON Schema.

export interface CanarySettings {
  /**
   * The namespace that the canary creates for its own use. Default: gatewright-canary.
   * @pattern ^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$
   */
  namespace?: string;
  /**
   * The canary's container image. It must contain `sh` and `kubectl`.
   * @pattern ^\S+$
   */
  image?: string;
  /** Extra labels for the canary's objects, such as labels that your policies require. */
  labels?: Record<string, string>;
}
