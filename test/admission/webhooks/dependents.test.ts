import { admissionPolicies } from "../../../src/admission/checks/server-admission-policies";
import { kyvernoPolicies } from "../../../src/admission/checks/server-kyverno";
import { mutatingPolicies } from "../../../src/admission/checks/server-mutating-policies";
import { webhooks } from "../../../src/admission/checks/server-webhooks";
import { checkFindings } from "../../support/built-in-checks";
import { anything, binding, configuration, deployment, object, pod, policy, WRONG_VALUES } from "./objects";

const rulesFor = (resources) => [{ ...anything, resources: resources.split(",") }];
const validating = (resources, expression) => {
  const own = policy({ resourceRules: rulesFor(resources) });
  return [{ ...own, spec: { ...own.spec, validations: [{ expression, message: "no" }] } }, binding()];
};
const places = (input, cluster, check = admissionPolicies) =>
  checkFindings(check, [input], { cluster, user: { name: "ines", groups: [] } }).map(
    ({ level, path }) => `${level} ${path}`,
  );

const CLAIMS = "persistentvolumeclaims";
const HAS_TEAM = "object.metadata.?labels.?team.hasValue()";
const IS_FAST = "object.spec.?storageClassName.orValue('') == 'fast'";
const claim = { metadata: { name: "data" }, spec: {} };
const statefulSet = (replicas = 1, template = claim) => ({
  ...object("apps/v1", "StatefulSet"),
  spec: { ...deployment().spec, replicas, selector: { matchLabels: { team: "a" } }, volumeClaimTemplates: [template] },
});
const CLASS_DENIED = ["deny spec.volumeClaimTemplates[0].spec.storageClassName"];

test("a policy for claims reaches those of a StatefulSet", () => {
  expect(checkFindings(admissionPolicies, [statefulSet()], { cluster: validating(CLAIMS, IS_FAST) })).toMatchObject([
    {
      aboutPods: true,
      message: expect.stringContaining("would deny the PersistentVolumeClaim of this StatefulSet: no"),
    },
  ]);
});

test("a claim has its name, the selector's labels and the default class, and is requested by a controller", () => {
  const fast = {
    ...object("storage.k8s.io/v1", "StorageClass"),
    metadata: { name: "fast", annotations: { "storageclass.kubernetes.io/is-default-class": "true" } },
  };
  const expression = `${IS_FAST} && ${HAS_TEAM} && object.metadata.name == 'data-a-0'`;
  expect(places(statefulSet(), [fast, ...validating(CLAIMS, expression)])).toEqual([]);
  expect(places(statefulSet(), validating(CLAIMS, "request.userInfo.username == 'ines'"))).toEqual([
    expect.stringMatching(/^unchecked/),
  ]);
});

test("only the claims that do not yet exist are checked", () => {
  const cluster = validating(CLAIMS, IS_FAST);
  const kept = { ...object("v1", "PersistentVolumeClaim"), metadata: { name: "data-a-0", namespace: "ml" } };
  expect(places(statefulSet(2), [statefulSet(2), ...cluster])).toEqual([]);
  expect(places(statefulSet(3), [statefulSet(2), ...cluster])).toEqual(CLASS_DENIED);
  expect(places(statefulSet(1), [kept, ...cluster])).toEqual([]);
  expect(places(statefulSet(2), [kept, ...cluster])).toEqual(CLASS_DENIED);
});

test("an ephemeral volume is a claim too", () => {
  const spec = { volumes: [{ name: "a", ephemeral: { volumeClaimTemplate: { spec: {} } } }] };
  const field = "spec.volumes[0].ephemeral.volumeClaimTemplate.spec.storageClassName";
  const inputs = [
    { ...pod(), spec },
    { ...deployment(), spec: { template: { spec } } },
  ];
  expect(inputs.flatMap((input) => places(input, validating(CLAIMS, IS_FAST)))).toEqual([
    `deny ${field}`,
    `deny spec.template.${field}`,
  ]);
});

test("a ReplicaSet and a Job have the labels of their templates, and not those of the workload", () => {
  const cluster = validating("deployments,replicasets,cronjobs,jobs", HAS_TEAM);
  const labelled = { ...deployment(), ...object("apps/v1", "Deployment", { team: "a" }) };
  const cronJob = {
    ...object("batch/v1", "CronJob", { team: "a" }),
    spec: { jobTemplate: { spec: deployment().spec } },
  };
  expect(places(labelled, cluster)).toEqual(["deny spec.template.metadata.labels.team"]);
  expect(places(cronJob, cluster)).toEqual(["deny spec.jobTemplate.metadata.labels.team"]);
  expect(places({ ...labelled, spec: deployment({ team: "a" }).spec }, cluster)).toEqual([]);
});

test("a fault in a template is reported once, and a policy can leave owned objects alone", () => {
  expect(places(deployment(), validating("deployments,replicasets", "object.spec.replicas > 1"))).toEqual([
    "deny spec.replicas",
  ]);
  expect(
    places(deployment(), validating("replicasets", "object.metadata.ownerReferences[0].kind == 'Deployment'")),
  ).toEqual([]);
});

test("the other engines meet a claim too, and a mutation of it leaves a violation in doubt", () => {
  const rule = {
    match: { resources: { kinds: ["PersistentVolumeClaim"] } },
    validate: { cel: { expressions: [{ expression: IS_FAST }] } },
  };
  const ofKyverno = {
    ...object("kyverno.io/v1", "ClusterPolicy"),
    spec: { validationFailureAction: "Enforce", rules: [rule] },
  };
  const mutating = validating(CLAIMS, "true").map((one) => ({
    ...one,
    kind: one.kind.replace("Validating", "Mutating"),
  }));
  const unchecked = ["unchecked spec.volumeClaimTemplates[0]"];
  expect(places(statefulSet(), [ofKyverno], kyvernoPolicies)).toEqual(CLASS_DENIED);
  expect(places(statefulSet(), [configuration({ rules: rulesFor(CLAIMS) })], webhooks)).toEqual(unchecked);
  expect(places(statefulSet(), mutating, (context) => mutatingPolicies(context).findings)).toEqual(unchecked);
  expect(places(statefulSet(), [...mutating, ...validating(CLAIMS, IS_FAST)])).toEqual([
    expect.stringMatching(/^unchecked/),
  ]);
});

test.each(WRONG_VALUES)("nothing is thrown when a template is %j", (odd) => {
  const inputs = [
    statefulSet(odd, odd),
    statefulSet(1, { metadata: odd, spec: odd }),
    { ...object("batch/v1", "CronJob"), spec: { jobTemplate: odd } },
    { ...deployment(), spec: odd },
  ];
  for (const input of inputs) expect(places(input, validating("*", "true"))).toEqual([]);
});
