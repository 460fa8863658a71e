// The work on a long list is counted by how often its items are read, which needs no clock.
import { counterpart } from "../../src/apiserver/crd/correlation";
import { withoutRepeats } from "../../src/admission/findings/merge";
import { isPassedOver } from "../../src/apiserver/openapi/exceptions";

const LENGTH = 300;
const many = (itemAt) => Array.from({ length: LENGTH }, (_, index) => itemAt(index));

let reads;
beforeEach(() => (reads = 0));
afterEach(() => expect(reads).toBeLessThan(20 * LENGTH));

const counted = (item) => new Proxy(item, { get: (target, key) => (reads++, target[key]) });

test("mounts find their image volumes", () => {
  const volumes = many((index) => counted({ name: `v${index}`, image: index === 7 ? {} : null }));
  const mounts = many((index) => ({ name: `v${index}` }));
  const isDropped = (mount, index) =>
    isPassedOver("core.v1.VolumeMount", mount, ["spec", "containers", 0, "volumeMounts", index], { spec: { volumes } });
  expect(mounts.filter(isDropped)).toEqual([{ name: "v7" }]);
});

test("volumes find their claim templates", () => {
  const spec = { volumeClaimTemplates: many((index) => counted({ metadata: { name: `v${index + 1}` } })) };
  const volumes = many((index) => ({ name: `v${index}` }));
  expect(volumes.filter((volume) => !isPassedOver("core.v1.Volume", volume, [], { spec }))).toEqual([{ name: "v0" }]);
});

test("the items of a keyed list find the first old item of their keys", () => {
  const old = [{ id: "0", at: "text" }, ...many((id) => counted({ id, at: id })), { id: 0, at: "again" }];
  const schema = { listType: "map", listKeys: ["id"] };
  const found = many((step) => counterpart({ step, value: { id: step } }, old, schema).at);
  expect(found).toEqual(many((id) => id));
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
