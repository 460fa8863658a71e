// Where a policy instance applies. These doc comments are copied into the configuration's JSON Schema.

/** A Kubernetes label selector. All of its requirements must be met. */
export interface LabelSelector {
  matchLabels?: Record<string, string>;
  matchExpressions?: { key: string; operator: "In" | "NotIn" | "Exists" | "DoesNotExist"; values?: string[] }[];
}

/** The objects that a policy checks. Each key narrows the selection. */
export interface Scope {
  /**
   * Only these kinds, written as in a policy's `match`: `Service`, `apps/Deployment`.
   * @minItems 1
   */
  kinds?: string[];
  /**
   * Only these namespaces. A name may start or end with `*`. A Namespace is matched by its own name. Other
   * cluster-scoped objects are not affected.
   * @minItems 1
   */
  namespaces?: string[];
  /** Skip these namespaces. */
  excludedNamespaces?: string[];
  /** Only namespaces with these labels. A namespace whose labels are unknown is assumed to match. */
  namespaceSelector?: LabelSelector;
  /** Only objects with these labels. A Pod policy uses the labels of the Pod or the Pod template. */
  labelSelector?: LabelSelector;
}

/** What an exemption covers. Every given field must match. All but the kinds are regular expressions. */
export interface ExemptionRule {
  readonly namespace?: string;
  readonly kind?: string;
  readonly name?: string;
  /** These two match one of the object's ownerReferences. */
  readonly ownerKind?: string;
  readonly ownerName?: string;
  readonly user?: string;
  /** If either of these is set, only the matching containers are exempt. Otherwise the whole object is. */
  readonly container?: string;
  readonly image?: string;
}

/** One entry of the configuration's `exemptions`. */
export interface Exemption {
  readonly reason: string;
  readonly expires: string | undefined;
  /** Where it is written, as "file:line:column". */
  readonly place: string;
  /** The exemption applies if any of these rules matches. */
  readonly rules: readonly ExemptionRule[];
}
