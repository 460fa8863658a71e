import { allContainers } from "gatewright";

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
