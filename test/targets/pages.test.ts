import { rmSync, symlinkSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildOutputs } from "../../src/commands/build/outputs";
import { pagesOf } from "../../src/commands/build/pages";
import { gapsOf } from "../../src/commands/test/gaps";
import { loadProject } from "../../src/project/load";
import { pageFiles } from "../../src/targets/docs";
import { folderWith } from "../support/folders";
import { deployment, describedPolicy, namespace, replicaLimitSource } from "../support/policy-samples";

const WHY = "/**\n * Each replica of <name> costs money, @daily or not.\n *\n * @see the budget\n */\n";
const DENIAL = "# expect: too many replicas\n";
const denied = [DENIAL + deployment("unpaired", 9), DENIAL + deployment("web", 3, "shop")].join("---\n");

const folder = folderWith({
  "full/policy.ts": replicaLimitSource("full").replace("export default", `${WHY}$&`),
  "full/fixtures/params.yaml": "most: 2",
  "full/fixtures/cluster.yaml": [namespace("shop", "small"), namespace("other", "small")].join("---\n"),
  "full/fixtures/denied.yaml": denied,
  "full/fixtures/allowed.yaml": [deployment("web", 1, "blog"), deployment("web", 2, "shop")].join("---\n"),
  "bare.ts": replicaLimitSource("bare").replace("/** The most replicas. */", ""),
});
const withoutCel = folderWith({
  "lists.ts": replicaLimitSource("lists").replace(/if \(cluster.*/, 'if (cluster.list("Node").length > 9) return;'),
});
let project;

beforeAll(() => {
  project = loadProject({ policies: folder, only: ["bare", "full"] }, "build");
});

async function built() {
  const warnings = [];
  const outputs = await buildOutputs(project, folder, undefined, (line) => warnings.push(line));
  return { page: (name) => outputs.get(`generated/docs/${name}.md`).toString(), warnings };
}

const headingsOf = (page) => page.match(/(?<=^## ).*/gm);

test("a page has what its policy and fixtures give, and the index lists it", async () => {
  const { page, warnings } = await built();
  expect(warnings).toEqual([]);
  expect(headingsOf(page("bare"))).toEqual(["Where it applies", "Parameters"]);
  expect(headingsOf(page("full"))).toEqual(["Why", "Where it applies", "Parameters", "Example", "Repair"]);
  for (const part of [
    "## Why\n\nEach replica of \\<name> costs money, @daily or not.\n\n## Where",
    "- **Reads from the cluster:** `Namespace`\n",
    "| `most` | `number` | `3` | The most replicas. |",
    "  - id: full\n    params:\n      most: 2\n",
    "kind: Namespace\nmetadata:\n  name: shop\n",
    "```text\ntoo many replicas\n```",
  ]) {
    expect(page("full")).toContain(part);
  }
  expect(page("full")).not.toMatch(/unpaired|name: other/);
  expect(page("full").match(/^[+-] {2}\w.*/gm)).toEqual(["-  replicas: 3", "+  replicas: 2"]);
  expect(page("README").match(/\[\w+\]\(.*?\)/g)).toEqual(["[bare](bare.md)", "[full](full.md)"]);
});

test("the index lists your own policies first, and the library's under the introduction of their theme", async () => {
  const own = folderWith({ "limits.ts": replicaLimitSource("container-limits") });
  const mixed = loadProject({ policies: own, only: ["container-limits", "no-latest-image", "gpu-pod-level"] }, "build");
  const files = pageFiles(await pagesOf(mixed.published, () => [], console.error));
  const sections = files.get("README.md").split(/^## /m).slice(1);
  expect(sections.map((section) => section.match(/^.+|(?<=\]\()[\w-]+\.md/g))).toEqual([
    ["Your own policies", "container-limits.md"],
    ["gpu", "gpu-pod-level.md"],
    ["site", "no-latest-image.md"],
  ]);
  expect(sections[1]).toMatch(/^gpu\n\nThese policies check [^#]*\[gpu-pod-level\].*\n\n### What counts as a GPU\n/);
  expect(files.get("gpu-pod-level.md")).toContain("- **Theme:** [gpu](README.md#gpu)\n");
  expect(files.get("container-limits.md")).not.toContain("Theme");
});

test("the gaps list everything that a policy's page and fixtures lack", async () => {
  const [bare, full] = await Promise.all(project.published.map(gapsOf));
  expect(full).toEqual([]);
  expect(bare).toEqual(
    [
      /bare.ts:3: it does not say why/,
      /bare.ts:3: it has no example/,
      /bare.ts:3: its parameter "most" is not documented/,
      /bare.ts:14: no fixture of bare reaches this denial/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

describe("with other fixtures", () => {
  const file = join(folder, "full", "fixtures", "denied.yaml");
  afterEach(() => writeFileSync(file, denied));

  test.each([
    ["unreadable", "kind: [", /denied.yaml:1/],
    ["without an expectation", deployment("web", 3), /denied.yaml:1: a denied document needs/],
    ["out of date", DENIAL + deployment("web", 1), /denied.yaml:2: it expects "too many replicas", but .* nothing/],
  ])("one that is %s leaves the page without an example, and is warned about", async (_, text, cause) => {
    writeFileSync(file, text);
    const { page, warnings } = await built();
    expect(headingsOf(page("full"))).toEqual(["Why", "Where it applies", "Parameters"]);
    expect(warnings).toEqual([expect.stringMatching(/^warning: the page of full has no example/)]);
    expect(warnings[0]).toMatch(cause);
  });

  test("a broken symbolic link is a warning too", async () => {
    const link = join(folder, "full", "fixtures", "gone");
    symlinkSync(join(folder, "absent"), link);
    const { warnings } = await built().finally(() => unlinkSync(link));
    expect(warnings).toEqual([expect.stringMatching(/page of full has no example.*no such file.*gone/)]);
  });

  test("with only allowed fixtures, the unreached denial is a gap", async () => {
    rmSync(file);
    expect(await gapsOf(project.published[1])).toContainEqual(expect.stringMatching(/no fixture of full reaches/));
  });
});

test("nested parameters, presets and awkward text", () => {
  const key = { type: "string", description: "Ends in * or\n`<a>|b`." };
  const paramsSchema = {
    properties: {
      rules: { type: "array", items: { type: "object", properties: { key }, required: ["key"] } },
      modes: { type: "array", items: { enum: ["a", "`"] }, default: ["a", "a,b"] },
      limits: { type: "object", additionalProperties: { type: ["string", "number"] } },
    },
  };
  const presets = [{ preset: "recommended", enforcement: "warn", params: { where: "warned" } }];
  const policy = describedPolicy({ paramsSchema, gatekeeperKind: "K8sExample" });
  expect(pageFiles([{ policy, presets }]).get("example.md").split("\n")).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/Matches:\*\* `Pod`, and the Pod templates of .*`batch\/CronJob`/),
      '- **Presets:** `recommended` (`enforcement: "warn"`, `where: "warned"`)',
      "- **Gatekeeper kind:** `K8sExample`",
      "| `rules` | `object[]` | none |  |",
      "| `rules[].key` | `string` | required | Ends in \\* or `<a>\\|b`. |",
      '| `modes` | `` ("a" \\| "`")[] `` | `["a", "a,b"]` |  |',
      "| `limits` | `Record<string, string \\| number>` | none |  |",
    ]),
  );
});

test.each([
  ["presets: [own]", 0],
  ["presets: [{ name: own, targets: [check, vap] }]", 1],
  ["policies: [{ id: lists, targets: [vap] }]", 1],
])("the page says why a policy has no CEL, and with %s the build does %d times", async (settings, count) => {
  writeFileSync(join(withoutCel, "gatewright.yaml"), `version: 2\n${settings}`);
  const lists = loadProject({ policies: withoutCel, config: join(withoutCel, "gatewright.yaml") }, "build");
  const warnings = [];
  const outputs = await buildOutputs(lists, withoutCel, undefined, (line) => warnings.push(line));
  expect(outputs.get("generated/docs/lists.md").toString()).toMatch(/No ValidatingAdmissionPolicy:\*\* .*Node/);
  expect(warnings).toEqual(Array(count).fill(expect.stringMatching(/lists has no ValidatingAdmissionPolicy: .*Node/)));
});
