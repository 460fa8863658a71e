import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ApiServer } from "../../src/toolchain/test-server";
import { matchedKinds } from "../../src/model/policy";
import { compareOnServer } from "../../src/engines/apiserver";
import type { JsonObject } from "../../src/support/json";
import type { Manifest } from "../../src/manifests";
import { readAllOrFail } from "../../src/manifests/inputs";
import type { Bench } from "./cel";
import { serverOutcome, whileInForce } from "./cel-server";
import { type Outcome, unless } from "./suite";

const [CONTAINERS, VARIABLES] = [20, 100];
const FAILURE = /resulted in error|cost (limit|budget)|the request breaks/;
/** These two read no variable, and take the server longer to compile than all the others together. */
const SLOW_TO_COMPILE = ["valid-pod-resources", "valid-resources"];

const HARDENED: JsonObject = {
  image: "registry.example/app:1.2.3",
  resources: { requests: { cpu: "100m", memory: "64Mi" }, limits: { cpu: "100m", memory: "64Mi" } },
  securityContext: {
    allowPrivilegeEscalation: false,
    capabilities: { drop: ["ALL"] },
    readOnlyRootFilesystem: true,
    runAsNonRoot: true,
    seccompProfile: { type: "RuntimeDefault" },
  },
};
const CARELESS: JsonObject = { image: "app:latest", securityContext: { privileged: true, runAsUser: 0 } };

/** A policy that goes over its budget denies the request, so a large Pod must not make one do so. */
export async function costOfLargePods({ server, select, isFull }: Bench): Promise<Outcome> {
  const forPods = select("recommended", "pod-security-restricted").filter(({ policy }) =>
    matchedKinds(policy).some((kind) => kind === "Pod" || kind === "*"),
  );
  const instances = forPods.filter((instance) => isFull || !SLOW_TO_COMPILE.includes(instance.policy.id));
  const [compliant, careless] = [
    largePod("compliant", HARDENED, VARIABLES),
    largePod("careless", CARELESS, VARIABLES / 2),
  ];
  const manifests = await asManifests([compliant, careless]);
  // A denial shows one policy only. This shows that each has its findings, and so that none ran out.
  const result = await compareOnServer(server, [{ instances, manifests, inventory: {} }]);
  const [isCompliantDenied, isCarelessDenied] = manifests.map((one) =>
    result.findings.some(({ manifest, instance }) => manifest === one && instance.enforcement === "deny"),
  );
  const policies = instances.length - result.obstacles.size;
  const title = `Pods of ${CONTAINERS} containers with ${VARIABLES} variables each, under ${policies} of ${forPods.length} policies`;
  const { report, failures } = serverOutcome(title, result);
  return {
    report,
    failures: [
      ...failures,
      ...unless(result.judged.size === 2, "a large Pod did not reach the policies"),
      ...unless(isCompliantDenied === false, "the compliant Pod is denied"),
      ...unless(isCarelessDenied === true, "the careless Pod is admitted"),
      ...(isFull ? await whileInForce(server, instances, () => faultsInForce(server, compliant, careless)) : []),
    ],
  };
}

/** Counting the bytes and keys of these is over the cost limit, and the server accepts them all. */
export async function largeValidObjects({ server, select }: Bench): Promise<Outcome> {
  const configMap = (metadata: JsonObject, data: JsonObject): JsonObject => ({
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: "large", ...metadata },
    data,
  });
  const objects = [
    configMap({}, { "dashboard.json": "é 😀 ".repeat(120_000) }),
    configMap({ annotations: { note: "é 😀 ".repeat(30_000) } }, {}),
    configMap({ labels: Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [`label-${at}`, ""])) }, {}),
  ];
  const failures = await whileInForce(server, select("valid-config-data", "valid-metadata"), async () => {
    const answers = await Promise.all(objects.map((object) => server.dryRun(object)));
    return answers.flatMap(({ accepted, message }) =>
      unless(accepted, `a large, valid object was refused: ${message}`),
    );
  });
  return {
    report: [`Large, valid objects admitted: ${objects.length - failures.length} of ${objects.length}`],
    failures,
  };
}

/** The same with the bindings as they are written. The server must compile every policy again for it. */
async function faultsInForce(server: ApiServer, compliant: JsonObject, careless: JsonObject): Promise<string[]> {
  const [admitted, denied] = [await server.dryRun(compliant), await server.dryRun(careless)];
  return [
    ...unless(admitted.accepted, `the compliant Pod was refused: ${admitted.message}`),
    ...unless(denied.status === 403, `the careless Pod was not denied by a policy: ${denied.message}`),
    ...[denied.message, ...denied.warnings, ...admitted.warnings].filter((text) => FAILURE.test(text)),
  ];
}

/** With fewer names than variables, some are set twice. */
function largePod(name: string, settings: JsonObject, names: number): JsonObject {
  const sources: readonly JsonObject[] = [
    { value: "https://service.example/some/path" },
    { value: "$(SETTING_NUMBER_0)/more" },
    { valueFrom: { secretKeyRef: { name: "settings", key: "setting" } } },
    { valueFrom: { fieldRef: { fieldPath: "metadata.name" } } },
  ];
  const env = Array.from({ length: VARIABLES }, (_, at) => ({
    name: `SETTING_NUMBER_${at % names}`,
    ...sources[at % sources.length],
  }));
  const containers = Array.from({ length: CONTAINERS }, (_, at) => ({ name: `container-${at}`, ...settings, env }));
  return { apiVersion: "v1", kind: "Pod", metadata: { name }, spec: { containers } };
}

async function asManifests(items: readonly JsonObject[]): Promise<readonly Manifest[]> {
  const scratch = await mkdtemp(join(tmpdir(), "gatewright-"));
  try {
    await writeFile(join(scratch, "pods.json"), JSON.stringify({ apiVersion: "v1", kind: "List", items }));
    return readAllOrFail([scratch]).manifests;
  } finally {
    await rm(scratch, { recursive: true });
  }
}
