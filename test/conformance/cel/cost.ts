import { expect } from "@jest/globals";
import type { ApiServer } from "../../../src/toolchain/test-server";
import { matchedKinds } from "../../../src/model/policy";
import type { VapSettings } from "../../../src/model/target";
import { compareOnServer } from "../../../src/engines/apiserver";
import type { JsonObject } from "../../../src/support/json";
import type { Manifest } from "../../../src/manifests";
import { readAllOrFail } from "../../../src/manifests/inputs";
import { printFigures } from "../../support/figures";
import { folderWith } from "../../support/folders";
import { flagSetting } from "../../support/settings";
import { select } from "./instances";
import { expectServerAgrees, whileInForce } from "./server";

const [CONTAINERS, VARIABLES] = [20, 100];
const FAILURE = /resulted in error|cost (limit|budget)|the request breaks/;
/** These two read no environment variable, and take the server longer to compile than all the others together. */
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
const NONCOMPLIANT: JsonObject = { image: "app:latest", securityContext: { privileged: true, runAsUser: 0 } };

/** A policy that goes over its budget denies the request, so a large Pod must not make one do so. */
export async function expectLargePodsWithinCostLimits(server: ApiServer, settings: VapSettings): Promise<void> {
  const isFull = flagSetting("FULL");
  const forPods = select("recommended", "pod-security-restricted").filter(({ policy }) =>
    matchedKinds(policy).some((kind) => kind === "Pod" || kind === "*"),
  );
  const instances = forPods.filter((instance) => isFull || !SLOW_TO_COMPILE.includes(instance.policy.id));
  const [compliant, noncompliant] = [
    largePod("compliant", HARDENED, VARIABLES),
    largePod("noncompliant", NONCOMPLIANT, VARIABLES / 2),
  ];
  const manifests = asManifests([compliant, noncompliant]);
  // A denial names only one policy. Comparing the findings of each shows that none exceeded its cost limit.
  const result = await compareOnServer(server, [{ instances, manifests, inventory: {} }], settings);
  const [isCompliantDenied, isNoncompliantDenied] = manifests.map((one) =>
    result.findings.some(({ manifest, instance }) => manifest === one && instance.enforcement === "deny"),
  );
  const policies = instances.length - result.obstacles.size;
  const title = `Pods of ${CONTAINERS} containers with ${VARIABLES} variables each, under ${policies} of ${forPods.length} policies`;
  expectServerAgrees(title, result);
  expect(result.evaluated.size).toBe(2);
  expect({ isCompliantDenied, isNoncompliantDenied }).toEqual({ isCompliantDenied: false, isNoncompliantDenied: true });
  if (isFull) await whileInForce(server, instances, () => expectVerdicts(server, compliant, noncompliant), settings);
}

/** Counting the bytes and keys of these objects exceeds the cost limit, which must not get them denied. */
export async function expectLargeObjectsAdmitted(server: ApiServer): Promise<void> {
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
  const results = await whileInForce(server, select("valid-config-data", "valid-metadata"), () =>
    Promise.all(objects.map((object) => server.dryRun(object))),
  );
  const refusals = results.filter(({ accepted }) => !accepted).map(({ message }) => message);
  printFigures(`${objects.length - refusals.length} of ${objects.length}`);
  expect(refusals).toEqual([]);
}

/** Repeats the test with the bindings that `build` writes. It is slow, as the server compiles every policy again. */
async function expectVerdicts(server: ApiServer, compliant: JsonObject, noncompliant: JsonObject): Promise<void> {
  const [admitted, denied] = [await server.dryRun(compliant), await server.dryRun(noncompliant)];
  expect(admitted).toMatchObject({ accepted: true });
  expect(denied).toMatchObject({ status: 403 });
  expect([denied.message, ...denied.warnings, ...admitted.warnings].filter((text) => FAILURE.test(text))).toEqual([]);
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

function asManifests(items: readonly JsonObject[]): readonly Manifest[] {
  const folder = folderWith({ "pods.json": JSON.stringify({ apiVersion: "v1", kind: "List", items }) });
  return readAllOrFail([folder]).manifests;
}
