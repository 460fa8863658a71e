import { check, namespace, object, podSpec } from "../../shop";

describe("a checked Namespace without the cluster's Pod Security label", () => {
  const input = [namespace(), object("Pod", "web", { spec: { ...podSpec(), hostPID: true } })];
  const labelled = namespace({
    "pod-security.kubernetes.io/audit": "baseline",
    "pod-security.kubernetes.io/enforce": "baseline",
  });
  const live = (annotations = {}) => ({ ...labelled, metadata: { ...labelled.metadata, uid: "1", annotations } });
  const reported = async (manifests, cluster) =>
    (await check(manifests, cluster)).findings.map(({ policy, enforcement }) => `${enforcement} ${policy}`);

  test("keeps it, as an apply does, where someone else set it on a live object", async () => {
    expect(await reported(input, [live()])).toEqual(["deny pss-host-namespaces"]);
  });

  test("otherwise replaces it, with a warning", async () => {
    const ours = { "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(labelled) };
    expect(await reported(input, [live(ours)])).toEqual(["warn server-lost-level"]);
    expect(await reported(input, [labelled])).toEqual(["warn server-lost-level"]);
    expect(await reported([labelled, ...input], [])).toEqual(["warn server-lost-level"]);
  });
});
