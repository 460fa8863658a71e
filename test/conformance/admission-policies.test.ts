// Random admission policies and bindings, evaluated by the whole of `check` and by a real API server.
import { expect, test } from "@jest/globals";
import type { User } from "../../src/admission/context";
import { Random } from "../../src/commands/parity/fuzz/random";
import { objectAt } from "../../src/kubernetes/review";
import { type ManifestSet, manifestWithoutText } from "../../src/manifests/manifest";
import { type JsonObject, stringAt } from "../../src/support/json";
import { type AdmissionResult, type ApiServer, withApiServer } from "../../src/toolchain/test-server";
import { waitFor } from "../../src/toolchain/test-server/wait";
import { inParallel } from "../support/api-server";
import { printFigures } from "../support/figures";
import { integerSetting } from "../support/settings";
import { NAMESPACES, STATE, USERS } from "./admission-policies/cluster";
import { bound, MUTATING_API, PolicyGenerator } from "./admission-policies/generator";
import { type Identity, type Kind, KINDS, randomObject } from "./admission-policies/objects";
import { comparable, ourVerdict, serversDenial, serversVerdict } from "./admission-policies/outcomes";
import { checkerWithSubmissions } from "./support/checker";
import { expectSameVerdicts, type VerdictPair } from "./support/generated-cases";

const CASES = integerSetting("CASES", 1) ?? 140;
const [CREATES_FOR_EACH, UPDATES_FOR_EACH] = [11, 5];
const MIN_DECIDED_SHARE = 0.9;
const MUTATED = "mutated";
const FLAGS = [
  "--feature-gates=MutatingAdmissionPolicy=true",
  `--runtime-config=${MUTATING_API}=true`,
  "--enable-admission-plugins=ServiceAccount",
];
/** These kinds can be replaced by any other object of the same name. */
const UPDATABLE: readonly Kind[] = ["Deployment", "Widget", "ConfigMap", "ClusterRole"];

/** Some policies, and the requests that they select. */
interface Case {
  readonly policies: readonly JsonObject[];
  readonly user: User;
  readonly creates: readonly JsonObject[];
  /** The manifest of the object that the updates replace. */
  readonly old: JsonObject;
  readonly updates: readonly JsonObject[];
}

function randomCase(random: Random, index: number): Case {
  const [name, generator] = [`case-${index}`, new PolicyGenerator(random)];
  const kind = random.pick<Kind>(["Pod", "Pod", "Deployment", "Widget", ...KINDS]);
  const mutating = Array.from({ length: random.pick([0, 0, 1, 1, 1, 2]) }, (_, at) =>
    generator.mutating(name, at, kind),
  );
  const identity = (): Identity => ({
    kind: random.percent(mutating.length > 0 ? 85 : 20) ? kind : random.pick(KINDS),
    name: random.pick(["web", "db", "cache"]),
    namespace: random.pick(NAMESPACES),
  });
  const updated = { ...identity(), name, kind: UPDATABLE.includes(kind) ? kind : "Deployment" };
  return {
    policies: [...generator.validating(name), ...mutating.flat()],
    user: random.pick(USERS),
    creates: Array.from({ length: CREATES_FOR_EACH }, () => randomObject(random, name, identity())),
    old: randomObject(random, name, updated),
    updates: Array.from({ length: UPDATES_FOR_EACH }, () => replacing(randomObject(random, name, updated))),
  };
}

/** The server is sent each update whole, and this tells `check` so. */
function replacing(object: JsonObject): JsonObject {
  const annotations = {
    ...objectAt(object, "metadata", "annotations"),
    "argocd.argoproj.io/sync-options": "Replace=true",
  };
  return withMetadata(object, { annotations });
}

/** The server learns of policies, parameters and a CRD's schema with a delay. This pair is made last, and needs all three. */
async function waitForPolicies(server: ApiServer): Promise<void> {
  const matchConstraints = {
    objectSelector: { matchLabels: { case: "last" } },
    resourceRules: [{ apiGroups: ["*"], apiVersions: ["*"], operations: ["CREATE"], resources: ["widgets"] }],
  };
  const spec = { matchConstraints, paramKind: { apiVersion: "v1", kind: "ConfigMap" } };
  const binding = { paramRef: { name: "limits", parameterNotFoundAction: "Deny" } };
  const mutations = [
    { patchType: "ApplyConfiguration", applyConfiguration: { expression: "Object{spec: Object.spec{size: 5}}" } },
  ];
  const validations = [{ expression: "object.spec.size != 5", message: "in force" }];
  for (const object of [
    ...bound("Mutating", "last", { ...spec, mutations, reinvocationPolicy: "Never" }, binding),
    ...bound("Validating", "last", { ...spec, validations }, { ...binding, validationActions: ["Deny"] }),
  ])
    await server.create(object);
  const probe = randomObject(new Random(1, "last"), "last", { kind: "Widget", name: "last", namespace: "gold" });
  await waitFor("the policies", async () => (await server.dryRun(probe)).message.includes("in force"));
}

function withMetadata(object: JsonObject, fields: JsonObject): JsonObject {
  return { ...object, metadata: { ...objectAt(object, "metadata"), ...fields } };
}

/** Every other case gives `check` the object as kubectl has applied it and the server has stored it. */
async function created(
  server: ApiServer,
  old: JsonObject,
  index: number,
): Promise<{ known: JsonObject; stored: JsonObject }> {
  const annotations = {
    ...objectAt(old, "metadata", "annotations"),
    "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(old),
  };
  const isExported = index % 2 === 0;
  const stored = await server.create(isExported ? withMetadata(old, { annotations }) : old);
  return { known: isExported ? stored : old, stored };
}

/** Each object is in a file of its own, so that none is taken for an update of another. */
function setOf(objects: readonly JsonObject[]): ManifestSet {
  const manifests = objects.map((object, index) => manifestWithoutText({ name: String(index), text: "" }, object));
  return { manifests, skipped: [], errors: [] };
}

test("check gives the server's verdicts, messages and mutated objects", async () => {
  const random = new Random(integerSetting("SEED", 0) ?? 1, "admission policies");
  const cases = Array.from({ length: CASES }, (_, index) => randomCase(random, index));
  const answered = await withApiServer(
    async (server) => {
      for (const object of STATE) await server.create(object);
      const prepared = await inParallel([...cases.entries()], async ([index, one]) => ({
        ...one,
        ...(await created(server, one.old, index)),
      }));
      await inParallel(
        cases.flatMap(({ policies }) => policies),
        (object) => server.create(object),
      );
      await waitForPolicies(server);
      return inParallel(prepared, async (one) => {
        const [options, answers] = [{ as: one.user.name, groups: one.user.groups }, [] as AdmissionResult[]];
        const resourceVersion = stringAt(one.stored, "metadata", "resourceVersion") ?? "";
        for (const object of one.creates) answers.push(await server.dryRun(object, options));
        for (const object of one.updates)
          answers.push(await server.dryRunUpdate(withMetadata(object, { resourceVersion }), options));
        return { ...one, answers };
      });
    },
    { flags: FLAGS },
  );

  const check = await checkerWithSubmissions();
  const [verdicts, objects]: [VerdictPair[], VerdictPair[]] = [[], []];
  const undecided: string[] = [];
  for (const { policies, user, creates, updates, known, answers } of answered) {
    const input = setOf([...creates, ...updates]);
    const { submissions: admitted, ...result } = await check({
      input,
      cluster: setOf([...STATE, ...policies, known]),
      user,
      listed: new Set(["ConfigMap"]),
    });
    for (const [index, answer] of answers.entries()) {
      const [manifest, submission] = [input.manifests[index], admitted[index]];
      // The server has no controllers, so it makes no ReplicaSets and no Pods.
      const isOwn = (finding: { manifest: object; aboutPods?: boolean }): boolean =>
        finding.manifest === manifest && !finding.aboutPods;
      const [doubt] = result.unchecked.filter(isOwn);
      if (doubt || !submission) {
        undecided.push(doubt?.message.replace(/.*?(, as |; but )/, "").replaceAll(/ "[^"]*"/g, "") ?? "");
        continue;
      }
      const about = {
        topic: `${index < creates.length ? "create" : "update"}, ${policies.length > 2 ? "with" : "without"} mutating policies`,
        input: JSON.stringify({ object: manifest?.document, user, policies, message: answer.message }),
      };
      verdicts.push({
        ...about,
        server: serversVerdict(answer),
        ours: ourVerdict(result.findings.filter(isOwn), serversDenial(answer)),
      });
      if (!answer.object) continue;
      const topic = submission.mutations?.ofObject?.changes.length ? MUTATED : "unchanged";
      objects.push({ ...about, topic, server: comparable(answer.object), ours: comparable(submission.stored) });
    }
  }
  const total = verdicts.length + undecided.length;
  const mutated = objects.filter(({ topic }) => topic === MUTATED);
  printFigures(
    `${verdicts.length} of ${total} requests were decided offline`,
    `${objects.length} admitted objects were compared, of which ${mutated.length} were mutated`,
    ...[...new Set(undecided)].map(
      (reason) => `  ${undecided.filter((one) => one === reason).length} undecided, as ${reason}`,
    ),
  );
  expectSameVerdicts(verdicts);
  expect(objects.filter(({ server, ours }) => server !== ours).slice(0, 3)).toEqual([]);
  expect(mutated.length).toBeGreaterThan(total / 20);
  expect(verdicts.length).toBeGreaterThanOrEqual(total * MIN_DECIDED_SHARE);
});
