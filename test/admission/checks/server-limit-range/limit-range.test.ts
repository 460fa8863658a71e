import { limitRanges } from "../../../../src/admission/checks/server-limit-range";
import { checkFindings } from "../../../support/built-in-checks";
import { WRONG_VALUES, container, deployment, malformedObjects, object, pod, statefulSet } from "../../quota/objects";

const containing = (text) => expect.stringContaining(text);

describe("LimitRange", () => {
  const check = (input, item, ...others) =>
    checkFindings(limitRanges, [input], { cluster: [object("v1", "LimitRange", "l", { limits: [item] }), ...others] });
  const sized = (resources) => object("v1", "Pod", "p", { containers: [{ name: "app", resources }] });

  it.each([
    [
      { min: { cpu: "200m" } },
      { requests: { cpu: "0.1" } },
      'a cpu request of 100m, and LimitRange "l" demands at least 200m',
    ],
    [{ max: { cpu: 1 } }, { limits: { cpu: 2 } }, 'a cpu limit of 2, and LimitRange "l" demands at most 1'],
    [{ maxLimitRequestRatio: { cpu: 2 } }, { requests: { cpu: 1 }, limits: { cpu: 3 } }, "at most 2 times the request"],
    [{ maxLimitRequestRatio: { cpu: 2 } }, { requests: { cpu: 1 } }, "has no cpu limit"],
    [{ maxLimitRequestRatio: { cpu: 2 }, max: { cpu: 4 } }, { requests: { cpu: 1 } }, "a cpu limit of 4 by default"],
    [{ default: { cpu: "500m" } }, { requests: { cpu: "700m" } }, "more than the limit of 500m"],
  ])("under %j refuses %j", (bounds, resources, text) => {
    expect(check(sized(resources), { type: "Container", ...bounds })).toMatchObject([
      { level: "deny", message: containing(text) },
    ]);
  });

  it("uses a container's bounds as its defaults, but not a Pod's", () => {
    const bounds = { min: { cpu: 1 }, max: { cpu: 2 } };
    expect(check(sized({}), { type: "Container", ...bounds })).toEqual([]);
    expect(check(sized({}), { type: "Pod", ...bounds })).toHaveLength(2);
  });

  it("sums a Pod's containers", () => {
    const pair = pod("p", 1, { containers: [container(1), container(1)] });
    expect([2, 3].map((cpu) => check(pair, { type: "Pod", min: { cpu } }).length)).toEqual([0, 1]);
  });

  it("checks a workload's Pods and claims, but not a Pod that exists", () => {
    const least = { type: "Container", min: { cpu: 2 } };
    expect(check(deployment("web", 1, 1), least)).toMatchObject([
      { aboutPods: true, path: "spec.template.spec.containers[0].resources.requests.cpu" },
    ]);
    expect(check(statefulSet(1, "10Gi"), { type: "PersistentVolumeClaim", max: { storage: "5Gi" } })).toMatchObject([
      { path: "spec.volumeClaimTemplates[0].spec.resources.requests.storage" },
    ]);
    expect(check(pod("p", 1), least, pod("p", 1))).toEqual([]);
  });
});

it.each(WRONG_VALUES)("still denies when other objects have %j in every field", (junk) => {
  const { input, cluster } = malformedObjects(junk);
  expect(checkFindings(limitRanges, input, { cluster })).toContainEqual(
    expect.objectContaining({ name: "p", level: "deny" }),
  );
});
