// The generated CEL on older API servers: the oldest or, with FULL=1, each version, and then also the whole library.
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { MODELLED_PROFILES } from "../../src/kubernetes/profiles";
import { loadProject, type Project } from "../../src/project/load";
import { admissionUnits } from "../../src/targets/vap";
import { type ApiServer, installApiServer } from "../../src/toolchain/test-server";
import { useApiServer } from "../support/api-server";
import { printFigures } from "../support/figures";
import { folderWith } from "../support/folders";
import { testWithPublicData } from "../support/public-data";
import { flagSetting } from "../support/settings";
import { isOurDenial, podSecurityFixtures } from "./cel/pod-security";
import { whileInForce } from "./cel/server";

const IS_FULL = flagSetting("FULL");
const CONFIG = `version: 1
presets: [pod-security-baseline]
policies:
  - id: container-limits
  - id: no-latest-image
  - { id: required-labels, params: { labels: [{ key: team }] }, scope: { kinds: [apps/Deployment] } }
exemptions: [{ policies: [no-latest-image], container: debug, reason: it is short-lived }]`;
const config = join(folderWith({ "gatewright.yaml": CONFIG }), "gatewright.yaml");

async function expectAccepted(server: ApiServer, { instances, vap }: Project, title: string): Promise<string[]> {
  const { units, obstacles } = admissionUnits(instances, vap);
  const refusals: string[] = [];
  // One at a time, since a large policy takes seconds to compile.
  for (const { policy } of units) refusals.push((await server.dryRun(policy)).message.slice(0, 500));
  printFigures(`${title}: ${refusals.filter((one) => one === "").length} of ${units.length} accepted`);
  expect(refusals.filter((one) => one !== "")).toEqual([]);
  return [...obstacles].flatMap(([{ id, lookups }]) => (lookups.every((kind) => kind === "Namespace") ? id : []));
}

describe.each(MODELLED_PROFILES.slice(0, IS_FULL ? undefined : 1))("Kubernetes $version", ({ version, minor }) => {
  beforeAll(() => installApiServer(version, console.error));
  const server = useApiServer({ version });
  const project = (only?: string): Project =>
    loadProject(
      only === undefined ? { config, kubeVersion: version } : { only: [only], kubeVersion: version },
      "evaluate",
    );

  test("accepts the separate policies of a project", async () => {
    expect(await expectAccepted(server(), project(), version)).toEqual([]);
  });

  (IS_FULL ? test : test.skip)("accepts the whole library", async () => {
    const withoutCel = await expectAccepted(server(), project("all"), `${version}, the library`);
    expect(withoutCel).toEqual(minor < 33 ? ["valid-config-data"] : []);
  });

  testWithPublicData("gives the verdicts of its own Pod Security plugin by our CEL", async () => {
    const outcomes: string[] = [];
    for (const level of ["baseline", "restricted"]) {
      const labels = { "pod-security.kubernetes.io/enforce": level };
      await server().create({ apiVersion: "v1", kind: "Namespace", metadata: { name: level, labels } });
      const { instances, vap } = project(`pod-security-${level}`);
      const compare = async (): Promise<void> => {
        for (const { pod, place, isAllowed } of podSecurityFixtures(level)) {
          // The plugin runs before any policy, and only in the labelled namespace.
          const [theirs, ours] = [await server().dryRun(pod, { namespace: level }), await server().dryRun(pod)];
          const isDenied = theirs.message.includes("violates PodSecurity");
          if (isDenied ? !isOurDenial(ours.message) : !ours.accepted) outcomes.push(`${place}: ${ours.message}`);
          else outcomes.push(isDenied === isAllowed ? "as in this version" : "as upstream");
        }
      };
      await whileInForce(server(), instances, compare, { ...vap, link: true });
    }
    const count = (wanted: string): number => outcomes.filter((one) => one === wanted).length;
    printFigures(`${version}: ${count("as upstream")} as upstream, ${count("as in this version")} as in this version`);
    expect(outcomes.filter((one) => !one.startsWith("as "))).toEqual([]);
    expect(outcomes).toHaveLength(144);
  });
});
