import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { matchedKinds } from "../../src/compiler/policy";
import { tryOnServer } from "../../src/engines/apiserver";
import type { JsonObject } from "../../src/json";
import type { Manifest } from "../../src/manifests";
import { readAllOrFail } from "../../src/project/inputs";
import type { Bench } from "./cel";
import { serverOutcome, whileInForce } from "./cel-server";
import { type Outcome, unless } from "./suite";

const [CONTAINERS, VARIABLES] = [20, 100];
const FAILURE = /resulted in error|cost (limit|budget)|the request breaks/;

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
export async function costOfLargePods({ server, select }: Bench): Promise<Outcome> {
  const instances = select("recommended", "pod-security-restricted").filter(({ policy }) =>
    matchedKinds(policy).some((kind) => kind === "Pod" || kind === "*"),
  );
  const [compliant, careless] = [
    largePod("compliant", HARDENED, VARIABLES),
    largePod("careless", CARELESS, VARIABLES / 2),
  ];
  const [admitted, denied, seconds] = await whileInForce(server, instances, async () => {
    const refusal = await server.dryRun(careless);
    const start = performance.now();
    return [await server.dryRun(compliant), refusal, (performance.now() - start) / 1000] as const;
  });
  const errors = [admitted, denied]
    .flatMap(({ message, warnings }) => [message, ...warnings])
    .filter((text) => FAILURE.test(text));

  // A denial shows one policy only. This shows that each has its findings, and so that none ran out.
  const result = await tryOnServer(server, [
    { instances, manifests: await asManifests([compliant, careless]), inventory: {} },
  ]);
  const { report, failures } = serverOutcome("Large Pods", result);
  const verdict = admitted.accepted ? `admitted in ${seconds.toFixed(1)} s` : "refused";
  return {
    report: [
      `A Pod of ${CONTAINERS} containers with ${VARIABLES} variables each, under ${instances.length - result.obstacles.size} policies: ${verdict}`,
      ...report,
    ],
    failures: [
      ...unless(admitted.accepted, `the compliant Pod was refused: ${admitted.message}`),
      ...unless(denied.status === 403, `the careless Pod was not denied by a policy: ${denied.message}`),
      ...unless(result.judged.size === 2, "a large Pod did not reach the policies"),
      ...errors,
      ...failures,
    ],
  };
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
