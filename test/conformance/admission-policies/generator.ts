// Random ValidatingAdmissionPolicies, their bindings, and objects for them to judge.
import type { Random } from "../../../src/commands/parity/fuzz/random";
import type { JsonObject } from "../../../src/support/json";

const ADMISSION = "admissionregistration.k8s.io/v1";

export const NAMESPACES: readonly JsonObject[] = [
  {
    apiVersion: "v1",
    kind: "Namespace",
    metadata: { name: "gold", labels: { tier: "gold" }, annotations: { owner: "a" } },
  },
  { apiVersion: "v1", kind: "Namespace", metadata: { name: "plain" } },
];

function params(namespace: string, name: string, data: JsonObject): JsonObject {
  return { apiVersion: "v1", kind: "ConfigMap", metadata: { name, namespace, labels: { params: "yes" } }, data };
}

export const PARAMS = [
  params("gold", "limits", { most: "2", registry: "registry.example/" }),
  params("gold", "strict", { most: "0" }),
  params("plain", "limits", { most: "many", registry: "" }),
];

const RULES = [
  { apiGroups: ["apps"], resources: ["deployments"] },
  { apiGroups: [""], resources: ["pods"] },
  { apiGroups: [""], resources: ["pods", "services", "configmaps"] },
  { apiGroups: ["*"], resources: ["*"] },
  { apiGroups: ["*"], resources: ["*"], scope: "Namespaced" },
  { apiGroups: ["*"], resources: ["*"], resourceNames: ["web", "db"] },
];

const ABOUT_ANY = [
  "has(object.metadata.labels) && 'team' in object.metadata.labels",
  "object.metadata.labels.team == 'a'",
  "object.metadata.?annotations.?note.orValue('') != 'old'",
  "object.metadata.labels.all(key, key.size() < 6)",
  "object.metadata.name.matches('^(web|db)')",
  "object.kind != 'Service'",
  "object.spec.replicas >= 2",
  "object.spec.?replicas.orValue(1) < 3",
  "object.spec.strategy.type == 'Recreate'",
  "object.spec.type == 'ClusterIP'",
  "object.spec.ports.all(port, port.protocol == 'TCP' && port.targetPort == port.port)",
  "object.spec.restartPolicy == 'Always'",
  "has(object.spec.hostNetwork)",
  "has(object.spec.securityContext)",
  "has(object.data) && object.data.size() > 1",
  "has(object.rules) && object.rules != null && object.rules.exists(rule, '*' in rule.verbs)",
  "object.rules == null",
  "object.metadata.name.orValue('') == 'web'",
  "oldObject == null",
  "request.operation == 'CREATE'",
  "request.namespace == 'gold'",
  "request.name == object.metadata.name",
  "request.kind.kind == 'Pod' || request.resource.resource == 'deployments'",
  "has(request.subResource)",
  "request.userInfo.username.startsWith('system:serviceaccount:')",
  "'system:authenticated' in request.userInfo.groups",
  "object.metadata.generation > 0",
];

const ABOUT_NAMESPACE = [
  "namespaceObject.metadata.labels.tier == 'gold'",
  "namespaceObject == null || 'tier' in namespaceObject.metadata.labels",
  "has(namespaceObject.metadata.annotations)",
  "namespaceObject.metadata.name.size() > 4",
];

const ABOUT_CONTAINERS = [
  "variables.containers.all(c, !c.image.endsWith(':latest'))",
  "variables.containers.all(c, c.imagePullPolicy == 'IfNotPresent')",
  "variables.containers.all(c, has(c.resources) && has(c.resources.limits))",
  "variables.containers.all(c, has(c.resources))",
  "variables.containers.exists(c, quantity(c.resources.limits.memory).isLessThan(quantity('600Mi')))",
  "variables.containers.all(c, c.?resources.?limits.?cpu.orValue('') != '500m')",
  "variables.containers.all(c, has(c.resources.requests))",
  "variables.containers.exists_one(c, c.?securityContext.?privileged.orValue(false))",
  "variables.containers.exists(c, has(c.stdin))",
  "variables.containers.all(index, c, index == 0 || c.name != 'b')",
  "variables.images.size() == 1",
];

const ABOUT_PARAMS = [
  "object.spec.replicas <= int(params.data.most)",
  "variables.images.all(image, image.startsWith(params.data.registry))",
  "params == null || params.metadata.name == 'limits'",
];

const VARIABLES = [
  { name: "pod", expression: "object.kind == 'Pod' ? object.spec : object.spec.template.spec" },
  { name: "containers", expression: "variables.pod.containers" },
  { name: "images", expression: "variables.containers.map(c, c.image)" },
];

const MESSAGES = [
  {},
  { message: "it is wrong" },
  { messageExpression: "'wrong: ' + string(object.metadata.name)" },
  { message: "no team", messageExpression: "'team ' + string(object.metadata.labels.team)" },
  { message: "two lines", messageExpression: "'a\\nb'" },
];

const PARAM_REFS = [
  undefined,
  { name: "limits" },
  { name: "limits", namespace: "gold" },
  { name: "strict" },
  { selector: { matchLabels: { params: "yes" } } },
];

export class PolicyGenerator {
  constructor(private readonly random: Random) {}

  /** A policy and its binding, which apply only to the objects whose label `case` is `name`. */
  policy(name: string): JsonObject[] {
    const { random } = this;
    const hasParams = random.percent(35);
    const atoms = [
      ...ABOUT_ANY,
      ...ABOUT_NAMESPACE,
      ...ABOUT_CONTAINERS,
      ...(hasParams ? [ABOUT_PARAMS, ABOUT_PARAMS, ABOUT_PARAMS, ABOUT_PARAMS].flat() : []),
    ];
    const rule = (operations: string[]): object => ({ apiVersions: ["v1"], operations, ...random.pick(RULES) });
    const spec = {
      failurePolicy: random.pick(["Fail", "Fail", "Ignore"]),
      paramKind: hasParams ? { apiVersion: "v1", kind: "ConfigMap" } : undefined,
      matchConstraints: {
        resourceRules: random.several(1, 3, () =>
          rule(random.pick([["CREATE"], ["*"], ["CREATE", "UPDATE"], ["UPDATE"]])),
        ),
        excludeResourceRules: this.sometimes(10, [rule(["CREATE"])]),
      },
      matchConditions: random
        .several(0, random.percent(40) ? 2 : 0, () => this.expression([...ABOUT_ANY, ...ABOUT_NAMESPACE.slice(1, 2)]))
        .map((expression, index) => ({ name: `condition-${index}`, expression })),
      variables: VARIABLES,
      validations: random.several(1, 3, () => ({ expression: this.expression(atoms), ...random.pick(MESSAGES) })),
      auditAnnotations: this.sometimes(15, [{ key: "team", valueExpression: "string(object.metadata.labels.team)" }]),
    };
    const paramRef = hasParams ? random.pick(PARAM_REFS) : undefined;
    const binding = {
      policyName: name,
      validationActions: random.pick([["Deny"], ["Deny"], ["Deny", "Audit"], ["Warn"], ["Warn", "Audit"], ["Audit"]]),
      paramRef: paramRef && { ...paramRef, parameterNotFoundAction: random.pick(["Allow", "Deny"]) },
      matchResources: {
        objectSelector: { matchLabels: { case: name } },
        namespaceSelector: this.sometimes(20, { matchLabels: { tier: "gold" } }),
      },
    };
    return JSON.parse(
      JSON.stringify([
        { apiVersion: ADMISSION, kind: "ValidatingAdmissionPolicy", metadata: { name }, spec },
        { apiVersion: ADMISSION, kind: "ValidatingAdmissionPolicyBinding", metadata: { name }, spec: binding },
      ]),
    ) as JsonObject[];
  }

  object(policyName: string): JsonObject {
    const { random } = this;
    const metadata = {
      name: random.pick(["web", "db", "cache"]),
      namespace: random.pick(["gold", "plain"]),
      labels: { case: policyName, team: this.sometimes(70, random.pick(["a", "b"])), version: this.sometimes(20, "1") },
      annotations: this.sometimes(30, { note: "old" }),
    };
    const pod = (): object => ({
      hostNetwork: this.sometimes(30, random.percent(50)),
      containers: ["a", "b"].slice(0, random.between(1, 2)).map((name) => ({
        name,
        image: random.pick(["registry.example/app:1", "app:latest", "app"]),
        stdin: this.sometimes(30, random.percent(50)),
        securityContext: this.sometimes(40, { privileged: random.percent(50) }),
        resources: this.sometimes(60, {
          limits: { cpu: random.pick([0.5, "1"]), memory: random.pick(["512Mi", "1024Mi"]) },
        }),
      })),
    });
    const deployment = (): object => ({
      apiVersion: "apps/v1",
      kind: "Deployment",
      spec: {
        replicas: this.sometimes(70, random.between(0, 4)),
        strategy: this.sometimes(30, { type: "Recreate" }),
        selector: { matchLabels: { app: "a" } },
        template: { metadata: { labels: { app: "a" } }, spec: pod() },
      },
    });
    const rules = this.sometimes(80, [{ apiGroups: [""], resources: ["pods"], verbs: [random.pick(["get", "*"])] }]);
    const make = random.pick<() => object>([
      deployment,
      deployment,
      () => ({ kind: "Pod", spec: pod() }),
      () => ({ kind: "Pod", spec: pod() }),
      () => ({ kind: "Service", spec: { ports: [{ port: 80, targetPort: this.sometimes(50, 8080) }] } }),
      () => ({ kind: "ConfigMap", data: this.sometimes(80, { a: "1", b: this.sometimes(50, "2") }) }),
      () => ({
        apiVersion: "rbac.authorization.k8s.io/v1",
        kind: "ClusterRole",
        metadata: { ...metadata, namespace: undefined },
        rules,
      }),
    ]);
    return JSON.parse(JSON.stringify({ apiVersion: "v1", metadata, ...make() })) as JsonObject;
  }

  private expression(atoms: readonly string[]): string {
    const { random } = this;
    const [a, b] = [random.pick(atoms) ?? "", random.pick(atoms) ?? ""];
    return random.pick([a, a, `!(${a})`, `(${a}) || (${b})`, `(${a}) || (${b})`, `(${a}) && (${b})`]);
  }

  private sometimes<T>(percentage: number, value: T): T | undefined {
    return this.random.percent(percentage) ? value : undefined;
  }
}
