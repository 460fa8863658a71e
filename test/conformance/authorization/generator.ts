// Roles, bindings, users and objects drawn from so few names that they often refer to each other.
import type { User } from "../../../src/admission/context";
import type { Random } from "../../../src/commands/parity/fuzz/random";
import type { JsonObject } from "../../../src/support/json";

const GROUP = "rbac.authorization.k8s.io";
const API_VERSION = `${GROUP}/v1`;

export const NAMESPACES = ["red", "green", "blue"] as const;
const NAMES = ["red", "one", "role-1", "role-2"] as const;
const VERBS = ["get", "create", "patch", "update", "delete", "list", "*"] as const;
const RESOURCES = [
  "pods",
  "configmaps",
  "namespaces",
  "deployments",
  "storageclasses",
  "pods/status",
  "*/scale",
  "pods/*",
  "*",
] as const;
const RBAC_RESOURCES = ["roles", "rolebindings", "clusterroles", "clusterrolebindings"] as const;
const BUILT_IN_ROLES = ["view", "edit", "admin", "system:discovery", "system:node", "missing"] as const;
const LABELS = [`${GROUP}/aggregate-to-view`, `${GROUP}/aggregate-to-edit`, "to-a", "to-b"] as const;
const KINDS = [
  { apiVersion: "v1", kind: "Pod" },
  { apiVersion: "v1", kind: "ConfigMap" },
  { apiVersion: "v1", kind: "Namespace" },
  { apiVersion: "apps/v1", kind: "Deployment" },
  { apiVersion: "storage.k8s.io/v1", kind: "StorageClass" },
] as const;
const ROLES_PER_SCOPE = 10;
const BINDINGS = 160;

export class RbacGenerator {
  private readonly roles: readonly JsonObject[];
  private created = 0;

  constructor(private readonly random: Random) {
    this.roles = [undefined, ...NAMESPACES].flatMap((namespace) =>
      Array.from({ length: ROLES_PER_SCOPE }, (_, index) => this.role(`role-${index}`, namespace, 4)),
    );
  }

  cluster(): JsonObject[] {
    const writer = {
      apiVersion: API_VERSION,
      kind: "ClusterRole",
      metadata: { name: "writer" },
      rules: [{ apiGroups: [GROUP], resources: ["*"], verbs: ["create", "patch"] }],
    };
    // Most users may write roles, so that most requests reach the escalation check.
    const writers = {
      ...this.binding("writers", undefined),
      roleRef: { apiGroup: GROUP, kind: "ClusterRole", name: "writer" },
      subjects: ["team-0", "team-1", "system:serviceaccounts"].map((name) => ({ kind: "Group", name })),
    };
    return [
      ...this.roles,
      writer,
      writers,
      ...Array.from({ length: BINDINGS }, (_, index) => this.binding(`binding-${index}`, this.namespaceOrCluster())),
    ];
  }

  user(): User {
    const { random } = this;
    if (random.percent(6)) {
      const name = random.pick([
        "system:anonymous",
        "system:kube-scheduler",
        "system:serviceaccount:kube-system:deployment-controller",
      ]);
      return { name, groups: random.percent(30) ? ["system:masters"] : [] };
    }
    return random.percent(50)
      ? { name: this.numbered("user", 8), groups: random.several(0, 2, () => this.numbered("team", 4)) }
      : {
          name: `system:serviceaccount:${random.pick(NAMESPACES)}:${this.numbered("bot", 4)}`,
          groups: random.percent(15) ? ["team-3"] : [],
        };
  }

  object(): JsonObject {
    return {
      ...this.random.pick(KINDS),
      metadata: { name: this.random.pick(NAMES), namespace: this.random.pick(NAMESPACES) },
    };
  }

  operationOn({ kind }: JsonObject): { operation: "CREATE" | "UPDATE" | "DELETE"; subResource: string } {
    return {
      operation: this.random.pick(["CREATE", "UPDATE", "DELETE"] as const),
      // After a Namespace's name, "scale" would be read as a kind of object in it.
      subResource: this.random.pick(["", "", "status", kind === "Namespace" ? "status" : "scale"]),
    };
  }

  newRoleOrBinding(): JsonObject {
    const name = `new-${this.created++}`;
    return this.random.percent(50)
      ? this.role(name, this.namespaceOrCluster(), 1)
      : this.binding(name, this.namespaceOrCluster());
  }

  changedRole(): { object: JsonObject; oldObject: JsonObject } {
    const oldObject = this.random.pick(this.roles) ?? {};
    const metadata = { ...(oldObject.metadata as JsonObject), annotations: { changed: "yes" } };
    return { oldObject, object: { ...oldObject, metadata, rules: [this.rule(oldObject.kind === "ClusterRole", 1)] } };
  }

  private namespaceOrCluster(): string | undefined {
    return this.random.percent(25) ? undefined : this.random.pick(NAMESPACES);
  }

  private numbered(prefix: string, count: number): string {
    return `${prefix}-${this.random.between(0, count - 1)}`;
  }

  private role(name: string, namespace: string | undefined, size: number): JsonObject {
    const { random } = this;
    const rules = random.several(1, size, () => this.rule(namespace === undefined, size));
    if (namespace !== undefined) return { apiVersion: API_VERSION, kind: "Role", metadata: { name, namespace }, rules };
    const labels = Object.fromEntries(random.several(0, 1, () => [random.pick(LABELS), "true"] as const));
    const aggregationRule = {
      clusterRoleSelectors: random.several(1, 2, () => ({ matchLabels: { [random.pick(["to-a", "to-b"])]: "true" } })),
    };
    return {
      apiVersion: API_VERSION,
      kind: "ClusterRole",
      metadata: { name, labels },
      ...(random.percent(25) ? { aggregationRule } : { rules }),
    };
  }

  private rule(mayHaveUrls: boolean, size: number): JsonObject {
    const { random } = this;
    const some = (values: readonly [string, ...string[]]): string[] =>
      random.several(1, size, () => random.pick(values));
    if (mayHaveUrls && random.percent(15))
      return {
        nonResourceURLs: some(["/healthz", "/api/v1", "/logs/*", "/logs/a", "*"]),
        verbs: some(["get", "post", "*"]),
      };
    const names: JsonObject = random.percent(30) ? { resourceNames: some(NAMES) } : {};
    return random.percent(20)
      ? {
          apiGroups: [GROUP],
          resources: some(RBAC_RESOURCES),
          verbs: some(["bind", "escalate", "update", "create"]),
          ...names,
        }
      : {
          apiGroups: some(["", "", "apps", "storage.k8s.io", "*"]),
          resources: some(RESOURCES),
          verbs: some(VERBS),
          ...names,
        };
  }

  private binding(name: string, namespace: string | undefined): JsonObject {
    const { random } = this;
    const kind = namespace !== undefined && random.percent(50) ? "Role" : "ClusterRole";
    const role = random.percent(20) ? random.pick(BUILT_IN_ROLES) : this.numbered("role", ROLES_PER_SCOPE);
    return {
      apiVersion: API_VERSION,
      kind: namespace === undefined ? "ClusterRoleBinding" : "RoleBinding",
      metadata: namespace === undefined ? { name } : { name, namespace },
      roleRef: { apiGroup: GROUP, kind, name: role },
      subjects: [this.subject(namespace !== undefined)],
    };
  }

  private subject(mayOmitNamespace: boolean): JsonObject {
    const { random } = this;
    const [namespace, bot] = [random.pick(NAMESPACES), this.numbered("bot", 4)];
    if (random.percent(10))
      return { kind: "Group", name: random.pick([this.numbered("team", 4), `system:serviceaccounts:${namespace}`]) };
    if (random.percent(45))
      return {
        kind: "User",
        name: random.percent(85) ? this.numbered("user", 8) : `system:serviceaccount:${namespace}:${bot}`,
      };
    return { kind: "ServiceAccount", name: bot, ...(mayOmitNamespace && random.percent(40) ? {} : { namespace }) };
  }
}
