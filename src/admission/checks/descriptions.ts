// What the checks that are built into `check` demand. They have no definition to say it, as a policy has.

interface BuiltInFacts {
  readonly description: string;
  readonly why: string;
  /** The page of the manual that describes it. */
  readonly page: string;
}

export const BUILT_IN_FACTS: Readonly<Record<string, BuiltInFacts>> = {
  "server-rbac": {
    description: "The user of --as may apply each object, and grants no permission that it lacks.",
    why: "A deploy that an administrator can apply may be refused when a pipeline's own account applies it.",
    page: "reference/checks/server-rbac.md",
  },
  "server-api-version": {
    description: "Each object has an API version and a kind that the server serves.",
    why: "A manifest for a removed API is refused as soon as the cluster is upgraded.",
    page: "reference/checks/server-schema.md",
  },
  "server-duplicate-key": {
    description: "No mapping has a key twice.",
    why: "Some tools refuse such a manifest, and others silently drop the earlier value.",
    page: "guide/check.md",
  },
  "server-schema": {
    description: "Built-in kinds have no unknown or missing field, and no value of the wrong type.",
    why: "A misspelt field is refused or silently dropped, depending on how the manifest is applied.",
    page: "reference/checks/server-schema.md",
  },
  "server-custom-schema": {
    description: "Custom resources meet the schema and the rules of their CRD.",
    why: "The server refuses a resource that breaks them, and drops the fields that the schema does not know.",
    page: "reference/checks/server-custom-schema.md",
  },
  "server-crd": {
    description: "CustomResourceDefinitions are valid.",
    why: "When a definition is refused, so is every resource of its kind.",
    page: "reference/checks/server-custom-schema.md",
  },
  "server-cel": {
    description:
      "The CEL of admission policies, webhook conditions and device selectors parses, and uses only what is declared.",
    why: "The server compiles each expression when its object is applied, and refuses the whole object for one fault.",
    page: "reference/checks/server-cel.md",
  },
  "server-immutable": {
    description: "An update changes no field that is fixed at creation.",
    why: "Such a manifest installs well, and is refused only where the object already exists.",
    page: "reference/checks/server-immutable.md",
  },
  "server-references": {
    description: "The Namespace, ServiceAccount and classes that an object names exist, and its node ports are free.",
    why: "The server refuses the object or, later and less visibly, its Pods.",
    page: "guide/check.md",
  },
  "server-lost-level": {
    description: "A Namespace keeps the Pod Security level of the one that it replaces.",
    why: "Without its enforce label, a namespace accepts privileged Pods, and nothing says so.",
    page: "reference/pod-security.md",
  },
  "server-webhooks": {
    description: "Names the webhooks and admission policies that would be called, or skipped.",
    why: "What they answer cannot be known offline, so a clean report must not seem to cover them.",
    page: "reference/checks/server-webhooks.md",
  },
  "server-webhook-lint": {
    description: "Webhook configurations are valid, and match what they seem meant to.",
    why: "A webhook that matches too little enforces nothing, and one that matches too much can block its own repair.",
    page: "reference/checks/server-webhooks.md",
  },
  "server-limit-range": {
    description: "Pods and claims keep within their namespace's LimitRanges.",
    why: "The server accepts a workload whose Pods break a LimitRange, and then refuses the Pods.",
    page: "reference/checks/server-quota.md",
  },
  "server-quota": {
    description: "The deploy fits its namespace's ResourceQuotas.",
    why: "The server accepts a workload whose Pods exceed a quota, and the rollout then stalls.",
    page: "reference/checks/server-quota.md",
  },
};

export function builtInDescription(id: string): string {
  return BUILT_IN_FACTS[id]?.description ?? "A check that is built into gatewright.";
}
