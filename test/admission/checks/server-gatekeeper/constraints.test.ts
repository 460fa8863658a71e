import { constraints } from "../../../../src/admission/checks/server-gatekeeper";
import { constraintLookups } from "../../../../src/admission/checks/server-gatekeeper/synced-objects";
import { admissionContextOf } from "../../../../src/admission/context/submissions";
import { regoRunner } from "../../../../src/engines/gatekeeper/given-rego";
import { manifestsOf } from "../../../support/built-in-checks";
import { program } from "../../../support/programs";
import { WRONG_VALUES, deployment, namespace, object, pod, review, wants } from "../../webhooks/objects";

const template = (target) => ({
  apiVersion: "templates.gatekeeper.sh/v1",
  kind: "ConstraintTemplate",
  metadata: { name: "needslabel" },
  spec: {
    crd: {
      spec: {
        names: { kind: "NeedsLabel" },
        validation: { openAPIV3Schema: { type: "object", properties: { key: { type: "string", default: "team" } } } },
      },
    },
    targets: [target],
  },
});
const constraint = (spec = {}) => ({
  apiVersion: "constraints.gatekeeper.sh/v1beta1",
  kind: "NeedsLabel",
  metadata: { name: "site" },
  spec: { match: { kinds: [{ apiGroups: [""], kinds: ["Pod"] }] }, parameters: {}, ...spec },
});

const LACKS = "not input.review.object.metadata.labels[input.parameters.key]";
const inRego = (body = LACKS) => template({ rego: `package needs\nviolation[{"msg": "no label"}] { ${body} }` });
const IN_REGO_V1 = template({
  code: [
    {
      engine: "Rego",
      source: {
        version: "v1",
        rego: 'package needs\nimport data.lib.labels\nviolation contains {"msg": "no label"} if labels.lacks',
        libs: [`package lib.labels\nlacks if ${LACKS}`],
      },
    },
  ],
});
const IN_CEL = template({
  code: [
    { engine: "Rego", source: { rego: "package unused" } },
    {
      engine: "K8sNativeValidation",
      source: {
        validations: [
          { expression: "variables.anyObject.metadata.?labels[?variables.params.key].hasValue()", message: "no label" },
        ],
      },
    },
  ],
});

const findings = async (input, cluster, tools = { runRego: regoRunner(program("opa")) }) =>
  (await constraints(admissionContextOf(manifestsOf([input]), manifestsOf(cluster), undefined), tools)).map(
    ({ level, message }) => `${level}: ${message}`,
  );

test.each([
  ["CEL", IN_CEL],
  ["Rego v0", inRego()],
  [
    "Rego that names its library in full",
    template({
      rego: 'package needs\nviolation[{"msg": "no label"}] { data.lib.labels.lacks }',
      libs: [`package lib.labels\nlacks { ${LACKS} }`],
    }),
  ],
  ["Rego v1 with a library", IN_REGO_V1],
])("a template in %s judges an object, and a workload's Pods", async (_, given) => {
  const cluster = [given, constraint()];
  expect(await findings(pod(), cluster)).toEqual(['deny: NeedsLabel "site" would deny this Pod: no label']);
  expect(await findings(deployment(), cluster)).toEqual(['deny: NeedsLabel "site" would deny the Pods: no label']);
  expect(await findings(pod({ team: "a" }), cluster)).toEqual([]);
});

const scoped = (name) => ({
  enforcementAction: "scoped",
  scopedEnforcementActions: [{ action: "warn", enforcementPoints: [{ name }] }],
});
const excluding = (processes) => ({
  ...object("config.gatekeeper.sh/v1alpha1", "Config"),
  spec: { match: [{ excludedNamespaces: ["m*"], processes }] },
});

test.each([
  ["a dry run", [constraint({ enforcementAction: "dryrun" })], "dryrun"],
  ["an action for the webhook", [constraint(scoped("validation.gatekeeper.sh"))], "warn"],
  ["an action for the audit", [constraint(scoped("audit.gatekeeper.sh"))], ""],
  ["other labels of the Namespace", [namespace(), constraint({ match: { namespaceSelector: wants("on") } })], ""],
  ["a Namespace that was not given", [constraint({ match: { namespaceSelector: wants("on") } })], "unchecked"],
  ["an exempt Namespace", [namespace({ "admission.gatekeeper.sh/ignore": "yes" }), constraint()], ""],
  ["a Config that excludes it", [excluding(["webhook"]), constraint()], ""],
  ["a Config that excludes it from the audit", [excluding(["audit"]), constraint()], "deny"],
  ["a mutation", [object("mutations.gatekeeper.sh/v1", "AssignMetadata"), constraint()], "unchecked"],
])("under %s", async (_, cluster, level) => {
  expect((await findings(pod(), [IN_CEL, ...cluster])).map((text) => text.split(":")[0]).join()).toBe(level);
});

test.each([
  ["a Pod's generated name", deployment(), { name: "a-*" }, "a name that is not yet chosen"],
  [
    "a controller's label",
    deployment(),
    { labelSelector: wants("pod-template-hash", "Exists", []) },
    "the controller sets",
  ],
  ["a ReplicaSet's name", deployment(), { kinds: [{ kinds: ["ReplicaSet"] }], name: "a-*" }, "not yet chosen"],
])("a match on %s is unchecked", async (_, input, match, reason) => {
  const cluster = [IN_CEL, constraint({ match: { kinds: [{ kinds: ["Pod"] }], ...match } })];
  expect(await findings(input, cluster)).toEqual([expect.stringMatching(`^unchecked: .*${reason}`)]);
});

test("Rego sees a generated name, and does not judge what only a controller sets", async () => {
  const unnamed = { ...pod(), metadata: { generateName: "a-" } };
  expect(await findings(unnamed, [inRego("input.review.object.metadata.name"), constraint()])).toEqual([
    expect.stringMatching(/^deny/),
  ]);
  expect(
    await findings(deployment(), [inRego("not input.review.object.metadata.ownerReferences"), constraint()]),
  ).toEqual([expect.stringMatching(/^unchecked/)]);
});

test("Rego sees the synced objects that were given, but not the one that is being created", async () => {
  const withName = (name) => ({ ...pod(), metadata: { name, namespace: "ml" } });
  const forbids = (name) => inRego(`data.inventory.namespace.ml.v1.Pod["${name}"]`);
  const syncing = (kind) => ({
    ...object("syncset.gatekeeper.sh/v1alpha1", "SyncSet"),
    spec: { gvks: [{ group: "", kind }] },
  });
  const needs = { "metadata.gatekeeper.sh/requires-sync-data": '"[[{"groups": [""], "kinds": ["Pod"]}]]"\n' };
  const annotated = { ...forbids("b"), metadata: { name: "needslabel", annotations: needs } };
  const levels = async (...cluster) =>
    (await findings(pod(), [constraint(), ...cluster])).map((text) => text.split(":")[0]);
  expect(await levels(annotated, withName("b"))).toEqual(["deny"]);
  expect(await levels(annotated, withName("b"), syncing("Service"))).toEqual(["unchecked"]);
  expect(await levels(annotated, withName("a"))).toEqual(["unchecked"]);
  expect(await levels(forbids("a"), withName("b"), syncing("Pod"))).toEqual([]);
});

test("a template's validations share a budget of 1,000,000", async () => {
  const costly = { expression: "!variables.params.key.contains(variables.params.key + 'b')" };
  const withValidations = (...validations) =>
    template({ code: [{ engine: "K8sNativeValidation", source: { validations } }] });
  const given = constraint({ parameters: { key: "a".repeat(8000) } });
  expect(await findings(pod(), [withValidations(costly), given])).toEqual([]);
  expect(await findings(pod(), [withValidations(costly, costly), given])).toEqual([
    expect.stringMatching(/^deny: .*budget/),
  ]);
});

test("an update that removes the label of a Constraint's selector still meets it", async () => {
  const cluster = [IN_CEL, constraint({ match: { labelSelector: wants("on") } }), pod({ on: "true" })];
  expect(await findings(pod(), cluster)).toEqual([expect.stringMatching(/^deny/)]);
});

test("CEL that reads the Namespace is unchecked", async () => {
  const validations = [{ expression: "namespaceObject.metadata.name == 'ml'" }];
  const given = template({ code: [{ engine: "K8sNativeValidation", source: { validations } }] });
  expect(await findings(pod(), [given, constraint(), namespace()])).toEqual([
    expect.stringMatching(/^unchecked.*namespaceObject/),
  ]);
});

const expanding = (group, kind, spec) => ({
  ...object("expansion.gatekeeper.sh/v1alpha1", "ExpansionTemplate"),
  spec: { applyTo: [{ groups: [group], kinds: [kind] }], generatedGVK: { kind: "Pod" }, ...spec },
});
const from = (source) => constraint({ match: { kinds: [{ kinds: ["Pod"] }], source } });
const rollout = object("argoproj.io/v1alpha1", "Rollout");

test.each([
  ["a Pod is not generated", pod(), [from("Generated"), expanding("apps", "Deployment")], ""],
  ["nothing is generated without a template", deployment(), [from("Generated")], ""],
  ["a generated Pod may differ", deployment(), [from("Generated"), expanding("apps", "Deployment")], "unchecked"],
  ["a custom kind is unchecked", rollout, [constraint(), expanding("argoproj.io", "Rollout")], "unchecked"],
  ["a Constraint may keep to originals", rollout, [from("Original"), expanding("argoproj.io", "Rollout")], ""],
  [
    "a stricter action counts",
    deployment(),
    [constraint({ enforcementAction: "dryrun" }), expanding("apps", "Deployment", { enforcementAction: "deny" })],
    "deny",
  ],
])("under expansion, %s", async (_, input, cluster, level) => {
  expect((await findings(input, [IN_CEL, ...cluster])).map((text) => text.split(":")[0]).join()).toBe(level);
});

test("a cluster is asked for the kinds that its Constraints look up", async () => {
  const syncing = { ...object("syncset.gatekeeper.sh/v1alpha1", "SyncSet"), spec: { gvks: [{ kind: "Service" }] } };
  const ours = async () => ({ policy: { lookups: ["Secret"] } });
  const lookups = (...templates) => constraintLookups([...templates, constraint(), syncing], ours);
  expect(
    await Promise.all([lookups(inRego("data.inventory.cluster[_]")), lookups(inRego()), lookups(IN_CEL), lookups()]),
  ).toEqual([["Service"], [], [], ["Secret"]]);
});

test("an excluded Namespace is left alone itself", async () => {
  expect(await findings(namespace(), [IN_CEL, excluding(["*"]), constraint({ match: {} })])).toEqual([]);
});

test("a deletion does not reach Gatekeeper", async () => {
  expect(await findings(review({ operation: "DELETE", oldObject: pod() }), [IN_CEL, constraint()])).toEqual([]);
});

test.each([
  ["no template", [], "its ConstraintTemplate was not given"],
  ["synced objects", [inRego("data.inventory.cluster[_]")], "has synced"],
  ["the user", [inRego('input.review.userInfo.username == "a"')], "without --as"],
  ["Rego that does not parse", [inRego("{{")], "could not run"],
  ["the environment", [inRego("opa.runtime().env")], "undefined function opa.runtime"],
  ["the network", [inRego("http.send({})")], "undefined function http.send"],
])("%s leaves it unchecked", async (_, cluster, reason) => {
  expect(await findings(pod(), [...cluster, constraint()])).toEqual([expect.stringMatching(`^unchecked: .*${reason}`)]);
});

test("without opa, Rego is unchecked", async () => {
  expect(await findings(pod(), [inRego(), constraint()], {})).toEqual([
    expect.stringMatching(/^unchecked: .*needs opa/),
  ]);
});

test.each(WRONG_VALUES)("nothing is thrown when any field is %j", async (odd) => {
  const cluster = [
    template({
      rego: odd,
      code: [odd, { engine: "K8sNativeValidation", source: { validations: odd, variables: [odd] } }],
    }),
    constraint({ match: odd, parameters: odd, scopedEnforcementActions: odd }),
  ];
  await expect(findings(pod(odd), cluster, {})).resolves.toBeInstanceOf(Array);
});
