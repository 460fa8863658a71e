import { applyOrder } from "../../../../src/admission/checks/server-order";
import { admissionContextOf } from "../../../../src/admission/context/submissions";
import { KUBECTL_CASES } from "../../../conformance/deploys/kubectl-cases";
import { hook, inNamespace, kite, kiteCrd, object, podSpec, workload } from "../../../conformance/deploys/objects";
import { manifestsOf } from "../../../support/built-in-checks";
import { chartFindings } from "../../../support/charts";

const matching = (expected) => (expected ? [expect.stringMatching(expected)] : []);
const account = (annotations) => object("ServiceAccount", "runner", annotations);
const asRunner = podSpec({ serviceAccountName: "runner" });
const job = (annotations, spec = asRunner) => workload("Job", "setup", annotations, spec);
const deployment = (annotations) => workload("Deployment", "app", annotations, asRunner);

describe("Helm", () => {
  const [early, secret] = [hook("pre-install"), object("Secret", "word")];
  const volumes = [{ name: "v", secret: { secretName: "word" } }];
  const reading = (more) =>
    podSpec({}, { env: [{ name: "A", valueFrom: { secretKeyRef: { name: "word", key: "a", ...more } } }] });

  test.each([
    [
      "a hook before its account",
      [account(), job(early)],
      {},
      /^deny setup: the ServiceAccount "runner" is created only after/,
    ],
    ["an account that exists", [account(), job(early)], { cluster: [account()] }, undefined],
    [
      "one that the deployed revision has",
      [account(), job(hook("pre-upgrade"))],
      { stored: { objects: [account()] } },
      undefined,
    ],
    ["a higher weight", [account(hook("pre-install", 1)), job(early)], {}, /lower helm.sh\/hook-weight/],
    ["a lower weight", [account(hook("pre-install", -1, "hook-succeeded")), job(early)], {}, undefined],
    [
      "a deleted account",
      [account(hook("pre-install", 0, "hook-succeeded")), deployment()],
      {},
      /^deny app: .*has deleted/,
    ],
    ["an account that comes in the end", [account(hook("post-install")), deployment()], {}, undefined],
    ["a hook that Helm does not wait for", [account(), deployment(early)], {}, undefined],
    ["a test hook", [account(), job(hook("test"))], {}, undefined],
    ["a variable from a Secret", [secret, job(early, reading())], {}, /^deny setup: the Secret "word"/],
    ["an optional one", [secret, job(early, reading({ optional: true }))], {}, undefined],
    [
      "a mounted Secret",
      [secret, job(early, podSpec({ volumes }, { volumeMounts: [{ name: "v" }] }))],
      {},
      /the Secret "word"/,
    ],
    ["a volume that is not mounted", [secret, job(early, podSpec({ volumes }))], {}, undefined],
    ["a CRD in templates/", [kiteCrd(), kite()], {}, /^deny red: .*move the CRD to crds\//],
    ["a CRD in crds/", [kite()], { crds: [kiteCrd()] }, undefined],
    ["a new CRD in crds/ on upgrade", [kite()], { crds: [kiteCrd()], stored: {} }, /helm upgrade does not send/],
    ["a CRD that a resource shows to exist", [kite()], { crds: [kiteCrd()], stored: {}, cluster: [kite()] }, undefined],
  ])("%s", (_, objects, settings, expected) => {
    expect(chartFindings(applyOrder, objects, settings)).toEqual(matching(expected));
  });
});

function findingsOn(files, mode, cluster = []) {
  const manifests = files.flatMap((objects, index) => manifestsOf(objects, `${index}.yaml`));
  return applyOrder({ ...admissionContextOf(manifests, manifestsOf(cluster), undefined), apply: { mode } }).map(
    ({ level, submission: { review }, message }) =>
      `${level} ${review.kindName}/${review.subject.metadata.name}: ${message}`,
  );
}

describe("kubectl", () => {
  const [side, maps] = [
    object("Namespace", "side"),
    ["a", "b"].map((name) => inNamespace("side", object("ConfigMap", name))),
  ];

  test.each(KUBECTL_CASES)("$name", ({ objects, existing, denied }) => {
    expect(findingsOn([objects], "client-side", existing)).toEqual(
      matching(denied && `^deny ${denied}: .*kubectl apply`),
    );
  });

  test("an unknown mode gives one warning for each late object", () => {
    expect(findingsOn([maps, [side]], "create")).toHaveLength(2);
    expect(findingsOn([maps, [side]])).toEqual(matching(/^warn ConfigMap\/a: .*kubectl apply/));
    expect(findingsOn([maps, [side]], undefined, [maps[0]])).toEqual([]);
    const apart = [...manifestsOf(maps, "apps/a.yaml"), ...manifestsOf([side], "base/a.yaml")];
    expect(applyOrder(admissionContextOf(apart, [], undefined))).toEqual([]);
  });

  test("a CRD that comes first is enough for create, and may be applied apart", () => {
    expect(findingsOn([[kiteCrd(), kite()]], "create")).toEqual([]);
    expect(findingsOn([[kiteCrd(), kite()]])).toEqual(matching(/^warn Kite/));
    expect(findingsOn([[kiteCrd()], [kite()]])).toEqual([]);
  });

  const wave = (number) => ({ "argocd.argoproj.io/sync-wave": String(number) });
  test.each([
    ["a CRD in any wave", [kite(), kiteCrd({ annotations: wave(1) })], undefined],
    ["a Namespace in any wave", [...maps, object("Namespace", "side", wave(1))], undefined],
    ["an account in the same wave", [deployment(wave(1)), account(wave(1))], undefined],
    ["an account in a later wave", [account(), deployment(wave(-1))], /^deny Deployment\/app: .*Argo CD/],
    [
      "an account after a PreSync hook",
      [account(wave(-9)), job({ "argocd.argoproj.io/hook": "PreSync" })],
      /^deny Job/,
    ],
    [
      "an account before a PostSync hook",
      [job({ "argocd.argoproj.io/hook": "PostSync" }), account(wave(9))],
      undefined,
    ],
  ])("Argo CD's annotations decide: %s", (_, objects, expected) => {
    expect(findingsOn([objects], "server-side")).toEqual(matching(expected));
  });
});
