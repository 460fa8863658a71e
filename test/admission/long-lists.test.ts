// These tests guard against quadratic work by counting how often a list's items are read, which needs no clock.
import { correlate } from "../../src/apiserver/crd/correlation";
import { withoutRepeats } from "../../src/admission/findings/merge";
import { skipsValidation } from "../../src/apiserver/openapi/exceptions";

const LENGTH = 300;
const many = (itemAt) => Array.from({ length: LENGTH }, (_, index) => itemAt(index));

let reads;
beforeEach(() => (reads = 0));
afterEach(() => expect(reads).toBeLessThan(20 * LENGTH));

const counted = (item) => new Proxy(item, { get: (target, key) => (reads++, target[key]) });

test("matching mounts to image volumes takes linear time", () => {
  const volumes = many((index) => counted({ name: `v${index}`, image: index === 7 ? {} : null }));
  const mounts = many((index) => ({ name: `v${index}` }));
  const isDropped = (mount, index) =>
    skipsValidation("core.v1.VolumeMount", mount, ["spec", "containers", 0, "volumeMounts", index], {
      spec: { volumes },
    });
  expect(mounts.filter(isDropped)).toEqual([{ name: "v7" }]);
});

test("matching volumes to claim templates takes linear time", () => {
  const spec = { volumeClaimTemplates: many((index) => counted({ metadata: { name: `v${index + 1}` } })) };
  const volumes = many((index) => ({ name: `v${index}` }));
  expect(volumes.filter((volume) => !skipsValidation("core.v1.Volume", volume, [], { spec }))).toEqual([
    { name: "v0" },
  ]);
});

test("each item of a keyed list is correlated with the first old item that has its keys", () => {
  const old = [{ id: "0", at: "text" }, ...many((id) => counted({ id, at: id })), { id: 0, at: "again" }];
  const schema = { listType: "map", listKeys: ["id"] };
  const reported = many((step) => correlate({ step, value: { id: step } }, old, schema).at);
  expect(reported).toEqual(many((id) => id));
});

test("a field rule's finding is dropped only where the schema has named the same field", () => {
  const finding = (policy, path, message) =>
    counted({ manifest: "one", stage: "validation", enforcement: "deny", policy, path, message });
  const ofRule = many((index) => finding("valid-service", ["ports", index], `ports[${index}].port is wrong`));
  const ofSchema = [
    finding("server-schema", ["ports", 1, "port"], "missing"),
    finding("server-schema", ["ports", 2, "name"], "missing"),
  ];
  const kept = new Set(withoutRepeats([...ofSchema, ...ofRule]));
  expect(ofRule.flatMap((one, index) => (kept.has(one) ? [] : [index]))).toEqual([1]);
});
