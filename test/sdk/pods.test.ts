import { allContainers, effectiveLimit, effectiveRequest, listedContainers } from "gatewright";
import { PODS } from "./cases";

const namesIn = (spec) => allContainers({ metadata: {}, spec }).map((container) => container.name);

test("init containers come first and ephemeral containers last", () => {
  const spec = {
    ephemeralContainers: [{ name: "debug" }],
    containers: [{ name: "app" }, { name: "proxy" }],
    initContainers: [{ name: "setup" }],
  };
  expect(namesIn(spec)).toEqual(["setup", "app", "proxy", "debug"]);
});

test("the optional lists may be absent", () => {
  expect(namesIn({ containers: [{ name: "app" }] })).toEqual(["app"]);
});

test("a listed container is the Pod's own object, so that a finding can point at it", () => {
  const [setup, app, debug] = ["setup", "app", "debug"].map((name) => ({ name }));
  const spec = { initContainers: [setup], containers: [app], ephemeralContainers: [debug] };
  const listed = listedContainers({ metadata: {}, spec });
  expect(listed.map(({ list }) => list)).toEqual(["initContainers", "containers", "ephemeralContainers"]);
  for (const { container, list } of listed) expect(container).toBe(spec[list][0]);
});

test.each(PODS)("effective resources: %s", (_, spec, resource, request, limit) => {
  expect([effectiveRequest(spec, resource), effectiveLimit(spec, resource)]).toEqual([request, limit]);
});
