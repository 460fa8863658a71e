// Random admission policies and their bindings.
import type { Random } from "../../../src/commands/parity/fuzz/random";
import type { JsonObject } from "../../../src/support/json";
import { MUTATIONS, MUTATIONS_OF_ANY, MUTATIONS_WITH_PARAMS } from "./mutations";
import { asJson, type Kind, sometimes } from "./objects";

export const MUTATING_API = "admissionregistration.k8s.io/v1beta1";

const RULES = [
  { apiGroups: ["apps"], resources: ["deployments"] },
  { apiGroups: [""], resources: ["pods"] },
  { apiGroups: [""], resources: ["pods", "services", "configmaps"] },
  { apiGroups: ["example.com", "batch"], resources: ["widgets", "jobs"] },
  { apiGroups: ["*"], resources: ["*"] },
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
  "!has(object.metadata.labels.added)",
  "object.spec.?size.orValue(0) < 3",
];

const ABOUT_UPDATES = [
  "request.operation == 'UPDATE' && oldObject.metadata.name == object.metadata.name",
  "oldObject == null || oldObject.metadata.?labels.?team == object.metadata.?labels.?team",
  "oldObject.metadata.labels == object.metadata.labels",
  "oldObject == null || object.spec.replicas >= oldObject.spec.replicas",
  "oldObject == null || object.?spec == oldObject.?spec",
  "oldObject == null || object.?data == oldObject.?data",
  "oldObject.spec.template.spec.containers.all(c, c.imagePullPolicy == 'Always')",
];

const ABOUT_ACCESS = [
  "authorizer.group('').resource('secrets').namespace(request.namespace).check('get').allowed()",
  "authorizer.group('').resource('secrets').namespace('gold').name(object.metadata.name).check('update').allowed()",
  "authorizer.group('').resource('secrets').check('get').allowed()",
  "authorizer.group('').resource('pods').subresource('exec').namespace('plain').check('create').allowed()",
  "authorizer.requestResource.check('delete').allowed()",
  "authorizer.requestResource.subresource('status').check('update').allowed()",
  "authorizer.path('/metrics').check('get').allowed()",
  "authorizer.path('/healthz').check('get').allowed()",
  "authorizer.serviceAccount('gold', 'deployer').group('').resource('secrets').namespace('gold').check('get').allowed()",
  "authorizer.serviceAccount('plain', 'default').path('/api').check('get').allowed()",
  "authorizer.serviceAccount('plain', 'default').path('/openid/v1/jwks').check('get').allowed()",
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
  { name: "absent" },
  { selector: { matchLabels: { params: "yes" } } },
];

export class PolicyGenerator {
  constructor(private readonly random: Random) {}

  /** A policy and its binding, which apply only to the objects whose label `case` is `name`. */
  validating(name: string): JsonObject[] {
    const { random } = this;
    const hasParams = random.percent(35);
    const atoms = [
      ...[ABOUT_ANY, ABOUT_UPDATES, ABOUT_ACCESS, ABOUT_NAMESPACE, ABOUT_CONTAINERS],
      ...(hasParams ? [ABOUT_PARAMS, ABOUT_PARAMS, ABOUT_PARAMS, ABOUT_PARAMS] : []),
    ].flat();
    const spec = {
      ...this.commonSpec(hasParams),
      validations: random.several(1, 3, () => ({ expression: this.expression(atoms), ...random.pick(MESSAGES) })),
      auditAnnotations: sometimes(random, 15, [
        { key: "team", valueExpression: "string(object.metadata.labels.team)" },
      ]),
    };
    const validationActions = random.pick([
      ["Deny"],
      ["Deny"],
      ["Deny", "Audit"],
      ["Warn"],
      ["Warn", "Audit"],
      ["Audit"],
    ]);
    return bound("Validating", name, spec, { ...this.commonBinding(name, hasParams), validationActions });
  }

  /** Most of the mutations suit the kind. */
  mutating(name: string, suffix: number, kind: Kind): JsonObject[] {
    const { random } = this;
    const hasParams = random.percent(20);
    const sources = [MUTATIONS[kind], MUTATIONS[kind], MUTATIONS_OF_ANY, ...(hasParams ? [MUTATIONS_WITH_PARAMS] : [])];
    const spec = {
      ...this.commonSpec(hasParams),
      matchConstraints: {
        resourceRules: [
          {
            apiGroups: ["*"],
            apiVersions: ["v1"],
            resources: ["*"],
            operations: random.pick([["CREATE"], ["CREATE", "UPDATE"], ["CREATE", "UPDATE"]]),
          },
        ],
      },
      reinvocationPolicy: random.pick(["Never", "IfNeeded"]),
      mutations: random.several(1, 2, () => {
        const expression = random.pick(random.pick(sources) ?? []) ?? "";
        return expression.includes("JSONPatch")
          ? { patchType: "JSONPatch", jsonPatch: { expression } }
          : { patchType: "ApplyConfiguration", applyConfiguration: { expression } };
      }),
    };
    return bound("Mutating", `${name}-${suffix}`, spec, this.commonBinding(name, hasParams));
  }

  private commonSpec(hasParams: boolean): object {
    const { random } = this;
    const rule = (operations: string[]): object => ({ apiVersions: ["v1"], operations, ...random.pick(RULES) });
    const conditions = [
      ...ABOUT_ANY,
      ...ABOUT_ACCESS.slice(0, 5),
      ...ABOUT_UPDATES.slice(0, 2),
      ...ABOUT_NAMESPACE.slice(1, 2),
    ];
    return {
      failurePolicy: random.pick(["Fail", "Fail", "Ignore"]),
      paramKind: hasParams ? { apiVersion: "v1", kind: "ConfigMap" } : undefined,
      matchConstraints: {
        resourceRules: random.several(1, 3, () =>
          rule(random.pick([["CREATE"], ["*"], ["CREATE", "UPDATE"], ["UPDATE"]])),
        ),
        excludeResourceRules: sometimes(random, 10, [rule(["CREATE"])]),
      },
      matchConditions: random
        .several(0, random.percent(35) ? 2 : 0, () => this.expression(conditions))
        .map((expression, index) => ({ name: `condition-${index}`, expression })),
      variables: VARIABLES,
    };
  }

  private commonBinding(name: string, hasParams: boolean): object {
    const { random } = this;
    const paramRef = hasParams ? random.pick(PARAM_REFS) : undefined;
    const hasTeam = sometimes(random, 15, [{ key: "team", operator: "Exists" }]);
    return {
      paramRef: paramRef && { ...paramRef, parameterNotFoundAction: random.pick(["Allow", "Deny"]) },
      matchResources: {
        objectSelector: { matchLabels: { case: name }, matchExpressions: hasTeam },
        namespaceSelector: sometimes(random, 15, { matchLabels: { tier: "gold" } }),
      },
    };
  }

  private expression(atoms: readonly string[]): string {
    const { random } = this;
    const [a, b] = [random.pick(atoms) ?? "", random.pick(atoms) ?? ""];
    return random.pick([a, a, `!(${a})`, `(${a}) || (${b})`, `(${a}) || (${b})`, `(${a}) && (${b})`]);
  }
}

export function bound(type: "Validating" | "Mutating", name: string, spec: object, binding: object): JsonObject[] {
  const apiVersion = type === "Mutating" ? MUTATING_API : "admissionregistration.k8s.io/v1";
  return [
    { apiVersion, kind: `${type}AdmissionPolicy`, metadata: { name }, spec },
    { apiVersion, kind: `${type}AdmissionPolicyBinding`, metadata: { name }, spec: { policyName: name, ...binding } },
  ].map(asJson);
}
