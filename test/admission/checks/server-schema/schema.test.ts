import fc from "fast-check";
import { builtInSchemas } from "../../../../src/admission/checks/server-schema";
import { objectMetaErrors } from "../../../../src/apiserver/openapi/decoding";
import { DEFAULT_PROFILE } from "../../../../src/kubernetes/profiles";
import { servedKindsOf } from "../../../../src/kubernetes/profiles/apis";
import { BUILT_IN_KINDS, groupAndKind } from "../../../../src/kubernetes/kinds";
import { checkFindings } from "../../../support/built-in-checks";

const object = (apiVersion, kind, rest = {}) => ({ apiVersion, kind, metadata: { name: "a" }, ...rest });
const podSpec = (container = {}, spec = {}) => ({ containers: [{ name: "c", image: "i", ...container }], ...spec });
const pod = (container, spec) => object("v1", "Pod", { spec: podSpec(container, spec) });
const deployment = (spec) =>
  object("apps/v1", "Deployment", { spec: { selector: {}, template: { spec: podSpec() }, ...spec } });
const review = (request) => ({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request });
const schemaMessages = (input) => checkFindings(builtInSchemas, [input]).map(({ message }) => message);

test("the default version serves the kinds that policies know, in the same versions", () => {
  const served = Object.entries(servedKindsOf(DEFAULT_PROFILE)).flatMap(([version, kinds]) =>
    kinds.map((kind) => `${version} ${kind}`),
  );
  const known = Object.entries(BUILT_IN_KINDS).map(([key, { version }]) => {
    const { group, kind } = groupAndKind(key);
    return `${group && `${group}/`}${version} ${kind}`;
  });
  expect(served.sort()).toEqual([...known, "autoscaling/v1 HorizontalPodAutoscaler"].sort());
});

describe("decoding", () => {
  test.each([
    [{ env: [{ name: "A", value: false }] }, "env[0].value must be string", "as a boolean; quote it"],
    [{ args: [8080] }, "args[0] must be string", "as a number; quote it"],
    [{ command: "sh" }, "command must be array", "even of one item"],
    [{ ports: { containerPort: 80 } }, "ports must be array", '"- "'],
    [{ ports: [{ containerPort: "80" }] }, "ports[0].containerPort must be number", "Remove the quotes"],
    [{ ports: [{ containerPort: 1.5 }] }, "ports[0].containerPort must be integer", "whole number"],
    [{ tty: "true" }, "tty must be boolean", "without quotes"],
    [{ resources: [] }, "resources must be object", 'no "- "'],
    [
      { livenessProbe: { tcpSocket: { port: true } } },
      "livenessProbe.tcpSocket.port must be string or number",
      "quote",
    ],
  ])("%j has a wrong type", (container, text, help) => {
    expect(checkFindings(builtInSchemas, [pod(container)])).toMatchObject([
      { message: `malformed: spec.containers[0].${text}`, help: expect.stringContaining(help) },
    ]);
  });

  test("an integer must fit its field", () => {
    expect(schemaMessages(deployment({ replicas: 2 ** 31 - 1 }))).toEqual([]);
    expect(schemaMessages(deployment({ replicas: 2 ** 31 }))).toEqual([
      expect.stringContaining("does not fit in 32 bits"),
    ]);
    expect(schemaMessages(pod({}, { activeDeadlineSeconds: 2 ** 31 }))).toEqual([]);
    expect(schemaMessages(pod({}, { activeDeadlineSeconds: 1e19 }))).toEqual([expect.stringContaining("64 bits")]);
  });

  test("quantities", () => {
    const of = (memory) => schemaMessages(pod({ resources: { limits: { memory } } }));
    expect([1, 0.5, "1e3", " 1Gi", "Mi", null].flatMap(of)).toEqual([]);
    expect(of("512MB")).toEqual([
      'spec.containers[0].resources.limits.memory is "512MB", which is not a quantity; did you mean "512Mi"?',
    ]);
    expect(["", "1K", "one", "1 Gi"].flatMap(of)).toHaveLength(4);
  });

  test("timestamps", () => {
    const of = (creationTimestamp) => objectMetaErrors({ creationTimestamp }).length;
    expect([null, "2024-02-29T00:00:00Z", "2024-01-01T10:00:00.5+01:00"].map(of)).toEqual([0, 0, 0]);
    expect(["", "2024-01-01", "2023-02-29T00:00:00Z", "2024-01-01T00:00:00"].map(of)).toEqual([1, 1, 1, 1]);
    const lease = (renewTime) =>
      schemaMessages(object("coordination.k8s.io/v1", "Lease", { spec: { renewTime } })).length;
    expect(["2024-01-01T00:00:00.000000Z", "2024-01-01T00:00:00Z"].map(lease)).toEqual([0, 1]);
  });

  test("a Secret's data is base64, and is never quoted", () => {
    const data = { good: "YQ=\n=", empty: "", bytes: [1, 255], plain: "hunter2", number: 271828 };
    const findings = checkFindings(builtInSchemas, [object("v1", "Secret", { data })]);
    expect(findings.map(({ path }) => path)).toEqual(["data.plain", "data.number"]);
    expect(findings.map(({ message, help }) => `${message} ${help}`).join()).not.toMatch(/hunter2|271828/);
  });

  test.each([
    [pod({ imagepullpolicy: "Always" }), 'it is spelt "imagePullPolicy"'],
    [pod({ livenesProbe: {} }), 'did you mean "livenessProbe"?'],
    [pod({ volumes: [] }), "it belongs in spec"],
    [pod({ limits: { cpu: 1 } }), "it belongs in spec.containers[0].resources"],
    [pod({}, { volumeMounts: [] }), "it belongs in spec.containers[0]"],
    [pod({}, { securityContext: { capabilities: {} } }), "it belongs in spec.containers[0].securityContext"],
    [pod({ ports: [{ containerPort: 1, port: 1 }] }), "use containerPort"],
    [pod({ zzzzzz: null }), "remove it"],
    [deployment({ nodeSelector: {} }), "it belongs in spec.template.spec"],
    [deployment({ selector: { app: "a" } }), "a label belongs in spec.selector.matchLabels"],
    [object("v1", "ConfigMap", { labels: {} }), "it belongs in metadata"],
    [object("v1", "ConfigMap", { metadata: { data: {} } }), "it belongs at the top level"],
  ])("an unknown field gets its fix: %#", (input, fix) => {
    expect(schemaMessages(input).map((message) => message.replace(/^unknown field \S+; /, ""))).toEqual([fix]);
  });

  test("an inherited JavaScript property is an unknown field", () => {
    const text = 'apiVersion: v1\nkind: ConfigMap\n"__proto__": {}\ntoString: 1\ndata: { "__proto__": a }';
    expect(checkFindings(builtInSchemas, text).map(({ path }) => path)).toEqual(["__proto__", "toString"]);
  });

  test("below a CRD's `items`, an unknown field passes and a wrong type does not", () => {
    const of = (openAPIV3Schema) => {
      const versions = [{ name: "v1", schema: { openAPIV3Schema } }];
      const spec = { group: "a.b", scope: "Cluster", names: { kind: "A", plural: "as" }, versions };
      return schemaMessages(object("apiextensions.k8s.io/v1", "CustomResourceDefinition", { spec })).length;
    };
    const schemas = [{ items: { typ: "a" } }, { additionalProperties: true }, { typ: "a" }, { items: { type: 1 } }];
    expect(schemas.map(of)).toEqual([0, 0, 1, 1]);
  });

  test("metadata alone", () => {
    expect(objectMetaErrors(undefined)).toEqual([]);
    expect(objectMetaErrors({ labels: { a: 1 } })).toMatchObject([
      { path: ["labels", "a"], message: "malformed: metadata.labels.a must be string" },
    ]);
  });

  test("an AdmissionReview's object may leave its version to the request", () => {
    const kind = { group: "apps", version: "v1", kind: "Deployment" };
    const { spec } = deployment({ paused: 1 });
    expect(schemaMessages(review({ kind, object: { spec } }))).toEqual(["malformed: spec.paused must be boolean"]);
    expect(schemaMessages(review({ kind, operation: "DELETE", oldObject: { spec } }))).toEqual([]);
  });
});

describe("enums and required fields", () => {
  test.each([
    [pod({ imagePullPolicy: "always" }), 'imagePullPolicy cannot be "always"; it is spelt "Always"'],
    [pod({}, { restartPolicy: "No" }), 'spec.restartPolicy cannot be "No"; use one of: Always, Never, OnFailure'],
    [pod({ securityContext: { procMount: "" } }), 'procMount cannot be ""'],
    [pod({ name: null }), "spec.containers[0].name is required; add it"],
    [pod({ name: "" }), "spec.containers[0].name must not be empty"],
    [pod({ env: [null] }), "spec.containers[0].env[0].name is required"],
    [pod({ ports: [{ containerPort: 0 }] }), "containerPort must not be 0"],
    [pod({}, { containers: [] }), "spec.containers must not be empty; add an item"],
    [pod({ securityContext: { seccompProfile: {} } }), "type is required; add it, with one of: Localhost,"],
    [object("apps/v1", "Deployment"), "spec is required; add it, with selector and template"],
    [object("v1", "Service", { spec: { ipFamilies: [null] } }), 'spec.ipFamilies[0] cannot be ""'],
    [object("storage.k8s.io/v1", "StorageClass", { provisioner: "p", reclaimPolicy: "Recycle" }), "Delete, Retain"],
    [object("storage.k8s.io/v1", "CSIDriver", { spec: { fsGroupPolicy: "file" } }), 'it is spelt "File"'],
    [object("storage.k8s.io/v1", "VolumeAttributesClass", { driverName: "d" }), "parameters is required"],
  ])("denied: %#", (input, text) => {
    expect(schemaMessages(input)).toEqual([expect.stringContaining(text)]);
  });

  const volumes = [{ name: "data", persistentVolumeClaim: { claimName: "" } }];
  test.each([
    ['"" where it reads as absent', pod({ imagePullPolicy: "" })],
    [
      "a defaulted field",
      object("rbac.authorization.k8s.io/v1", "RoleBinding", { roleRef: { kind: "Role", name: "r" } }),
    ],
    ["a field whose zero value is valid", object("scheduling.k8s.io/v1", "PriorityClass")],
    ["a status", { ...pod(), status: { phase: "Odd", conditions: [{}] } }],
    ["a field behind a gate that is off", pod({ lifecycle: { stopSignal: "Odd" } })],
    ["a template's owners", deployment({ template: { metadata: { ownerReferences: [{}] }, spec: podSpec() } })],
    ["a dropped data source", object("v1", "PersistentVolumeClaim", { spec: { dataSource: { kind: "Odd" } } })],
    [
      "a volume that a claim template replaces",
      {
        ...deployment({
          template: { spec: podSpec({}, { volumes }) },
          volumeClaimTemplates: [{ metadata: { name: "data" } }],
        }),
        kind: "StatefulSet",
      },
    ],
  ])("accepted: %s", (_, input) => {
    expect(schemaMessages(input)).toEqual([]);
  });
});

test("any JSON in any field gives messages of one line", () => {
  const keys = fc.constantFrom("spec", "template", "containers", "metadata", "name", "volumes", "ports", "x");
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      fc.jsonValue({ maxDepth: 0 }),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(keys, tie("value"), { maxKeys: 3 }),
    ),
  }));
  const property = fc.property(fc.constantFrom(pod(), deployment()), value, (base, spec) => {
    for (const message of schemaMessages({ ...base, spec })) expect(message).toMatch(/^.*spec.*$/s);
    expect(schemaMessages({ ...base, spec }).join()).not.toContain("\n");
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("an image volume and its mounts are dropped unchecked", () => {
  const volumes = [{ name: "a", image: {} }, { image: {} }, { name: "b" }];
  expect(schemaMessages(pod({ volumeMounts: [{ name: "a" }, {}] }, { volumes }))).toEqual([]);
  expect(schemaMessages(pod({ volumeMounts: [{ name: "b" }] }, { volumes }))).toEqual([
    expect.stringContaining("mountPath is required"),
  ]);
});

test("the Pod in a PodTemplate is reported as unchecked", () => {
  const template = object("v1", "PodTemplate", { template: { spec: podSpec() } });
  expect(checkFindings(builtInSchemas, [template])).toMatchObject([{ level: "unchecked", path: "template" }]);
});
