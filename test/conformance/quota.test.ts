// Random quotas, limit ranges and objects, checked by `check` and by a real API server.
import { setTimeout } from "node:timers/promises";
import { test } from "@jest/globals";
import { limitRanges } from "../../src/admission/checks/server-limit-range";
import { resourceQuotas } from "../../src/admission/checks/server-quota";
import type { CheckFinding } from "../../src/admission/context";
import { Random } from "../../src/commands/parity/fuzz/random";
import { arrayAt, objectAt } from "../../src/kubernetes/review";
import { type JsonObject, stringAt, valueAt } from "../../src/support/json";
import { type ApiClient, withApiServer } from "../../src/toolchain/test-server";
import { CLUSTER, QuotaGenerator } from "./quota/generator";
import { ALLOWED, denialsOfLast, expectSameVerdicts, manifestsOf, type VerdictPair } from "./support/generated-cases";

const SEED = 1;
const NAMESPACES = 90;
const OBJECTS_IN_EACH = 10;
/** The admission plugins learn of new objects through watches. */
const SETTLING_IN_MILLISECONDS = 1000;
/** The ways in which `check` can learn what is in use. Each namespace tries one. */
const SOURCES = ["earlier checked objects", "the cluster's objects", "status.used"] as const;

const [OUT_OF_RANGE, UNSPECIFIED, INVALID] = ["out of range", "must specify", "invalid"];

interface QuotaNamespace {
  readonly generator: QuotaGenerator;
  readonly source: (typeof SOURCES)[number];
  readonly quotas: readonly JsonObject[];
  readonly ranges: readonly JsonObject[];
}

interface CreateResult {
  readonly verdict: string;
  /** What the server stored. */
  readonly created: readonly JsonObject[];
}

test("server-quota and server-limit-range refuse what the server refuses, for the same reason", () =>
  withApiServer(async (server) => {
    for (const object of CLUSTER) await server.create(object);
    const namespaces = await Promise.all(
      Array.from({ length: NAMESPACES }, (_, index) => createNamespace(server, index)),
    );
    await setTimeout(SETTLING_IN_MILLISECONDS);
    expectSameVerdicts((await Promise.all(namespaces.map((namespace) => fill(server, namespace)))).flat());
  }));

async function createNamespace(server: ApiClient, index: number): Promise<QuotaNamespace> {
  const namespace = `quota-${index}`;
  const random = new Random(SEED, namespace);
  const generator = new QuotaGenerator(random, namespace);
  const [quotas, ranges] = [
    random.several(1, 2, () => generator.quota()),
    random.several(0, 1, () => generator.limitRange()),
  ];
  await server.create({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } });
  for (const range of ranges) await server.create(range);
  for (const quota of quotas) {
    // The quota controller would set the first status. After that, the admission plugin keeps it up to date.
    const hard = objectAt(quota, "spec", "hard") ?? {};
    const status = { hard, used: Object.fromEntries(Object.keys(hard).map((key) => [key, "0"])) };
    const path = `${quotasPath(namespace)}/${stringAt(quota, "metadata", "name") ?? ""}/status`;
    await server.request("PUT", path, { body: { ...(await server.create(quota)), status } });
  }
  return { generator, source: random.pick(SOURCES), quotas, ranges };
}

function quotasPath(namespace: string): string {
  return `/api/v1/namespaces/${namespace}/resourcequotas`;
}

/** Creates one object after another, so that each is checked against the usage of the earlier ones. */
async function fill(server: ApiClient, { generator, source, quotas, ranges }: QuotaNamespace): Promise<VerdictPair[]> {
  const pairs: VerdictPair[] = [];
  const written: JsonObject[] = [];
  const stored: JsonObject[] = [];
  for (let step = 0; step < OBJECTS_IN_EACH; step++) {
    const object = generator.consumer();
    const known =
      source === "status.used"
        ? await currentQuotas(server, generator.namespace)
        : [...quotas, ...(source === "the cluster's objects" ? stored : [])];
    const checked = [...(source === "earlier checked objects" ? written : []), object];
    const { verdict, created } = await create(server, object);
    const state = manifestsOf([...CLUSTER, ...ranges, ...known]);
    const ours = ourVerdict(denialsOfLast(limitRanges, checked, state), denialsOfLast(resourceQuotas, checked, state));
    if (verdict !== INVALID)
      pairs.push({ topic: `Usage known from ${source}`, server: verdict, ours, input: { checked, known, ranges } });

    // As in a cluster, a Deployment's status tells how many of its Pods there are, and they are known to be its own.
    const [first, ...pods] = created;
    if (first) stored.push({ ...first, status: { replicas: pods.length } }, ...pods);
    if (first)
      written.push(
        object.kind === "Deployment"
          ? { ...object, spec: { ...objectAt(object, "spec"), replicas: pods.length } }
          : object,
      );
  }
  return pairs;
}

async function currentQuotas(server: ApiClient, namespace: string): Promise<JsonObject[]> {
  const { body } = await server.request("GET", quotasPath(namespace));
  return arrayAt(body, "items").map((item) => ({ apiVersion: "v1", kind: "ResourceQuota", ...objectAt(item) }));
}

/** Creates a Deployment's Pods too, as its controllers would. */
async function create(server: ApiClient, object: JsonObject): Promise<CreateResult> {
  const { status, body } = await server.request("POST", (await server.collectionPath(object)) ?? "", { body: object });
  const created = [objectAt(body) ?? {}];
  if (status >= 300) return { verdict: reasonIn(stringAt(body, "message") ?? "", object), created: [] };
  if (object.kind !== "Deployment") return { verdict: ALLOWED, created };

  const { name = "", namespace = "" } = objectAt(object, "metadata") as Record<string, string>;
  const ownerReferences = [
    { apiVersion: "apps/v1", kind: "Deployment", name, uid: stringAt(body, "metadata", "uid") ?? "" },
  ];
  const spec = objectAt(object, "spec", "template", "spec") ?? {};
  for (let started = 0; started < Number(valueAt(object, "spec", "replicas")); started++) {
    const pod = await create(server, {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name: `${name}-${started}`, namespace, ownerReferences },
      spec,
    });
    if (pod.verdict !== ALLOWED)
      return { verdict: pod.verdict === "exceeded" ? `${started} start` : pod.verdict, created };
    created.push(...pod.created);
  }
  return { verdict: ALLOWED, created };
}

function reasonIn(message: string, object: JsonObject): string {
  if (message.includes("exceeded quota")) return "exceeded";
  if (message.includes("must specify") && message.includes("failed quota")) return UNSPECIFIED;
  if (/usage per|ratio per/.test(message)) return OUT_OF_RANGE;
  if (!message.includes(" is invalid: ")) return message;
  // No container is generated with a request above its limit, so such a limit is a LimitRange's default.
  return object.kind === "Pod" && /ontainers\[\d+\]\.resources\.requests: [^[]* less than or equal/.test(message)
    ? OUT_OF_RANGE
    : INVALID;
}

/** The first refusal, in the server's order. */
function ourVerdict(outOfRange: readonly CheckFinding[], ofQuota: readonly CheckFinding[]): string {
  const isExceeded = ({ message }: CheckFinding): boolean => message.includes("is exceeded");
  const ofPods = ofQuota.find((finding) => isExceeded(finding) && finding.aboutPods === true);
  const isRefusedItself = ofQuota.some((finding) => isExceeded(finding) && finding.aboutPods !== true);
  if (isRefusedItself && ofQuota[0]?.submission.review.kindName === "Deployment") return "exceeded";
  if (outOfRange.length > 0) return OUT_OF_RANGE;
  if (!ofQuota.every(isExceeded)) return UNSPECIFIED;
  if (ofPods) return `${/(\d+) of \d+ replicas? would start/.exec(ofPods.message)?.[1] ?? "?"} start`;
  return isRefusedItself ? "exceeded" : ALLOWED;
}
