// Where an instance of a policy applies. These doc comments are also those of the configuration's schema.

/** As in Kubernetes: all of its requirements must hold. */
export interface LabelSelector {
  matchLabels?: Record<string, string>;
  matchExpressions?: { key: string; operator: "In" | "NotIn" | "Exists" | "DoesNotExist"; values?: string[] }[];
}

/** The objects that a policy judges. Each key narrows them. */
export interface Scope {
  /**
   * Kinds, written as in a policy's `match`: `Service`, `apps/Deployment`.
   * @minItems 1
   */
  kinds?: string[];
  /**
   * Only these namespaces. A name may start or end with `*`. A Namespace goes by its own name, and other objects
   * that have no namespace are not affected.
   * @minItems 1
   */
  namespaces?: string[];
  /** Not these namespaces. */
  excludedNamespaces?: string[];
  /** Only namespaces with these labels. A namespace that is not known is taken to have them. */
  namespaceSelector?: LabelSelector;
  /** Only objects with these labels. For a policy about Pods, they are the Pod's or the template's. */
  labelSelector?: LabelSelector;
}

/** What an exemption covers. Each value but a kind is a regular expression, and all that are given must match. */
export interface ExemptionRule {
  readonly namespace?: string;
  readonly kind?: string;
  readonly name?: string;
  /** Of one of the object's ownerReferences. */
  readonly ownerKind?: string;
  readonly ownerName?: string;
  readonly user?: string;
  /** With either of these, only such containers are exempt. Otherwise the whole object is. */
  readonly container?: string;
  readonly image?: string;
}

/** One entry of the configuration's `exemptions`. */
export interface Exemption {
  readonly reason: string;
  readonly expires: string | undefined;
  /** Where it is written, as "file:line:column". */
  readonly place: string;
  /** Any one of them is enough. */
  readonly rules: readonly ExemptionRule[];
}
