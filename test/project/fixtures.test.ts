import { join } from "node:path";
import { scenariosOf } from "../../src/project/sources/fixtures";
import { folderWith } from "../support/folders";
import { deployment, describedPolicy, namespace } from "../support/policy-samples";

function scenariosWith(fixtures) {
  const folder = folderWith(Object.fromEntries(Object.entries(fixtures).map(([at, text]) => [`fixtures/${at}`, text])));
  const paramsSchema = { type: "object", properties: { most: { type: "number" } }, additionalProperties: false };
  const policy = describedPolicy({ paramsSchema });
  return scenariosOf({ ...policy, span: { ...policy.span, file: join(folder, "policy.ts") } });
}

const WEB = deployment("web", 1);

test("each folder is a scenario, and each denied document has its own expectations", () => {
  const [plain, other] = scenariosWith({
    "allowed.yaml": WEB,
    "denied.yaml": `# A remark\n# expect: one\n# expect: two: "2"\n${WEB}---\r\n# expect: three\r\n${WEB}`,
    "other/allowed.yaml": WEB,
    "other/cluster.yaml": namespace("shop", "large"),
    "other/params.yaml": "most: 1",
  });
  expect(plain.cases.map(({ expected }) => expected)).toEqual([[], ["one", 'two: "2"'], ["three"]]);
  expect(plain.instance.params).toEqual({});
  expect(other.instance.params).toEqual({ most: 1 });
  expect(other.inventory.cluster.v1.Namespace.shop.metadata.labels).toEqual({ size: "large" });
});

test.each([
  [{ "denied.yaml": WEB }, "denied.yaml:1: a denied document needs"],
  [{ "allowed.yaml": `# expect: a\n${WEB}` }, "allowed.yaml:2: an allowed document cannot"],
  [{ "denied.yaml": `# expect: a\n${WEB}# expect: b\n` }, "must come above the first key"],
  [{ "denied.yml": WEB }, 'did you mean "denied.yaml"?'],
  [{ "allowed.yaml": "" }, "no manifest found"],
  [{ "allowed.yaml": `${WEB}---\nname: stray` }, "not a manifest"],
  [{ "cluster.yaml": WEB }, "has no allowed.yaml and no denied.yaml"],
  [{ "allowed.yaml": WEB, "params.yaml": "mots: 1" }, 'params.yaml:1:1: unknown parameter "mots"'],
])("fixtures that would test less than they seem to are refused (%#)", (fixtures, message) => {
  expect(() => scenariosWith(fixtures)).toThrow(message);
});
