import { join } from "node:path";
import { workloads } from "../../../../src/admission/checks/server-workloads";
import { signatureFactory } from "../../../../src/report/signature";
import { podSpec } from "../../../conformance/deploys/objects";
import { checkFindings } from "../../../support/built-in-checks";
import { checkPaths } from "../../../support/check";
import { folderWith } from "../../../support/folders";
import { statefulSet, WORKLOAD_CASES } from "./cases";

test.each(WORKLOAD_CASES.map(([workload, path]) => [workload.metadata.name, path, workload]))(
  "%s is denied at %s",
  (_, path, workload) => {
    expect(checkFindings(workloads, [workload])).toMatchObject(path ? [{ path, level: "deny", aboutPods: true }] : []);
  },
);

/** The controller of Kubernetes 1.34 gave these sets the hashes 5dcd5fb5 and 78b5d9595f. */
const [lucky, unlucky] = ["h29", "h30"].map((start) => {
  const container = {
    name: "a",
    image: "a:1",
    args: ["<é&>"],
    ports: [{ containerPort: 80 }],
    resources: { limits: { cpu: "0.5" } },
    readinessProbe: { httpGet: { port: 80 } },
  };
  const volumes = [
    { name: "v", configMap: { name: "c" } },
    { name: "e", emptyDir: {} },
  ];
  const metadata = { labels: { app: "a", w: start.padEnd(40, "x") } };
  return statefulSet(start.padEnd(53, "x"), {}, { metadata, spec: podSpec({ volumes }, container) });
});

test("the hash decides whether a name of 53 characters fits", () => {
  expect(checkFindings(workloads, [lucky, unlucky])).toMatchObject([
    { name: unlucky.metadata.name, help: expect.stringContaining('x-78b5d9595f"') },
  ]);
});

describe("beside stateful-set-name-length", () => {
  const POLICY = "stateful-set-name-length";
  async function check(policy, more = {}) {
    const config = { version: 2, policies: [{ id: "server-workloads" }, { id: POLICY, ...policy }], ...more };
    const folder = folderWith({
      "gatewright.yaml": JSON.stringify(config),
      "sets.json": [lucky, unlucky].map((one) => JSON.stringify(one)).join("\n"),
    });
    return (await checkPaths([join(folder, "sets.json")], { config: join(folder, "gatewright.yaml") })).findings;
  }
  const summary = (findings) => findings.map(({ enforcement, policy }) => `${enforcement} ${policy}`);

  test("the denial takes the place of the warning, also in a baseline", async () => {
    const findings = await check();
    expect(summary(findings)).toEqual([`warn ${POLICY}`, `deny ${POLICY}`]);
    expect(signatureFactory({}, ".")(findings[1]).enforcement).toBe("warn");
  });

  test("the policy's configuration decides", async () => {
    expect(summary(await check({ enforcement: "warn" }))).toEqual([`warn ${POLICY}`, `warn ${POLICY}`]);
    const exemptions = [
      { policies: [POLICY], object: { kind: "StatefulSet", name: unlucky.metadata.name }, reason: "old" },
    ];
    expect(summary(await check({}, { exemptions }))).toEqual([`warn ${POLICY}`]);
  });
});
