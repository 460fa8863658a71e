import { topmost } from "../../../src/project/cluster/running/owners";
import { ownedBy, pod, podSpec, workload } from "./objects";

const namesOf = (objects) => topmost(objects).map(({ metadata }) => metadata.name);

test("one Pod is checked beside its workload if a container was injected", () => {
  const ofSet = ownedBy("apps/v1", "ReplicaSet", "web-1");
  const meshed = (name) =>
    pod(name, ofSet, { ...podSpec(), nodeName: name, initContainers: [{ name: "proxy", image: "proxy:1" }] });
  const workloads = [
    workload("Deployment", "web"),
    workload("ReplicaSet", "web-1", ownedBy("apps/v1", "Deployment", "web")),
  ];
  expect(namesOf([...workloads, pod("plain", ofSet)])).toEqual(["web"]);
  expect(namesOf([...workloads, pod("plain", ofSet), meshed("a"), meshed("b")])).toEqual(["web", "a"]);
});

test("an operator's Pods are told apart by what a policy may refuse, and not by what names a replica", () => {
  const replica = (name, container, labels = {}) =>
    pod(
      name,
      { ...ownedBy("example.com/v1", "Database", "db"), labels: { replica: name, ...labels } },
      {
        ...podSpec({ args: [name], env: [{ name: "ME", value: name }], ...container }),
        hostname: name,
        volumes: [{ name, persistentVolumeClaim: { claimName: name } }],
      },
    );
  const adding = (capability) => ({ securityContext: { capabilities: { add: [capability] } } });
  expect(
    namesOf([
      replica("first", adding("CHOWN")),
      replica("second", adding("CHOWN")),
      replica("admin", adding("SYS_ADMIN")),
      replica("labelled", adding("CHOWN"), { team: "a" }),
      ...["1Gi", "64Gi"].map((memory) => replica(memory, { resources: { limits: { memory } } })),
    ]),
  ).toEqual(["first", "admin", "labelled", "1Gi", "64Gi"]);
});
