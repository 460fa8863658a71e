import { regoComplaints } from "../../scripts/lint-rego/linters";
import { conftestEngine } from "../../src/engines/conftest";
import { opaEngine } from "../../src/engines/opa";
import { loadReference } from "../../src/engines/reference";
import { wasmEngine } from "../../src/engines/wasm";
import { compileWasm } from "../../src/engines/wasm/compile";
import { inFolder } from "../../src/support/temporary-folder";
import { conftestModules } from "../../src/targets/conftest";
import { runProgram } from "../../src/toolchain";
import { folderWith } from "../support/folders";
import { sample, withCompiled } from "../support/language";
import { program } from "../support/programs";

const policy = (id, match, body, imports = "") => `import { definePolicy } from "gatewright"; ${imports}
export default definePolicy({ id: "${id}", description: "", match: ${JSON.stringify(match)},
  check(object, { deny, workload }) { ${body} } });`;

const onSample = (id, body, imports) => policy(id, "test.example/Sample", body, imports);
const usingHelper = (id, file) =>
  onSample(id, `for (const word of object.spec.words) deny(label(word));`, `import { label } from "./${file}";`);
const helper = (short) => `
function size(word: string): string { return word.length > 2 ? "long" : word === "" ? "empty" : "${short}"; }
export function label(word: string): string { return word === "x" ? "x" : word === "y" ? size("y") : size(word); }`;

const FILES = {
  "pods.ts": policy("pods", "Pod", `if (object.spec?.hostNetwork) deny("host network");`),
  "team.ts": policy("team", "Pod", `deny("team " + (workload.metadata.labels?.["team"] ?? "none"));`),
  "mixed.ts": policy(
    "mixed",
    ["Pod", "apps/Deployment"],
    `deny(object.metadata?.labels?.["app"] === undefined ? "as a Deployment" : "as a Pod");`,
  ),
  "debug.ts": `import { allContainers, definePolicy } from "gatewright";
export default definePolicy({ id: "debug", description: "", match: "Pod", immutable: true,
  check(pod, { deny }) { for (const { name, tty } of allContainers(pod)) if (tty) deny(name); } });`,
  "one-label.ts": onSample("one-label", `deny(object.spec.labels["a"] ?? "no a");`),
  "all-labels.ts": onSample("all-labels", `deny(Object.values(object.spec.labels).join("+") || "no labels");`),
  "sizes.ts": onSample("sizes", `for (const item of object.spec.items) deny("size " + (item.size ?? 0));`),
  "names.ts": onSample("names", `for (const item of object.spec.items) deny("name " + item.name);`),
  "short.ts": helper("short"),
  "tiny.ts": helper("tiny"),
  "first.ts": usingHelper("first", "short"),
  "second.ts": usingHelper("second", "short"),
  "third.ts": usingHelper("third", "tiny"),
  "fourth.ts": usingHelper("fourth", "tiny"),
};
const EXEMPT_SIDECAR = [{ reason: "", place: "", rules: [{ container: "^sidecar$" }] }];

let modules;
let engines;
beforeAll(() =>
  withCompiled(FILES, async ({ policies, diagnostics }) => {
    expect(diagnostics).toEqual([]);
    const instances = policies.map((one, at) => ({
      policy: one,
      enforcement: ["deny", "warn", "dryrun"][at % 3],
      params: {},
      exemptions: ["mixed", "debug"].includes(one.id) ? EXEMPT_SIDECAR : [],
    }));
    modules = conftestModules(instances);
    engines = [
      await loadReference(instances),
      conftestEngine(program("conftest"), modules),
      opaEngine(program("opa"), modules),
      wasmEngine(await compileWasm(program("opa"), modules)),
    ];
  }),
);

/** The findings of these policies for each document. Every engine must agree on those of all policies. */
async function findings(ids, documents) {
  const evaluations = await Promise.all(engines.map((engine) => engine.evaluate(documents, {})));
  const [expected, ...others] = evaluations.map((each) =>
    each.map(({ error, findings }) => error ?? findings.map((one) => `${one.policy}: ${one.message}`).sort()),
  );
  for (const other of others) expect(other).toEqual(expected);
  return expected.map((lines) => lines.filter((line) => ids.includes(line.split(":")[0])));
}

test("a wrong type is reported by the policies that read it, and the others run as usual", async () => {
  expect(
    await findings(
      ["one-label", "all-labels", "sizes", "names"],
      [
        sample({ labels: { a: "1", b: 2 }, items: [{ name: "n", size: 1.5 }] }),
        sample({ labels: { a: 1 }, items: [{ size: 1 }] }),
        sample({ items: [null] }),
      ],
    ),
  ).toEqual([
    [
      "all-labels: malformed: spec.labels.b must be string",
      "names: name n",
      "one-label: 1",
      "sizes: malformed: spec.items[0].size must be integer",
    ],
    [
      "all-labels: malformed: spec.labels.a must be string",
      "names: malformed: spec.items[0].name must be string",
      "one-label: malformed: spec.labels.a must be string",
      "sizes: size 1",
    ],
    [
      "all-labels: no labels",
      "names: malformed: spec.items[0] must be object",
      "one-label: no a",
      "sizes: malformed: spec.items[0] must be object",
    ],
  ]);
});

test("an immutable policy allows an exempt ephemeral container, and denies another", async () => {
  const pod = (...ephemeralContainers) => ({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "web" },
    spec: { containers: [{ name: "app" }], ephemeralContainers },
  });
  const adding = (name) => ({
    apiVersion: "admission.k8s.io/v1",
    kind: "AdmissionReview",
    request: { operation: "UPDATE", object: pod({ name, tty: true }), oldObject: pod() },
  });
  expect(await findings(["debug"], [adding("sidecar"), adding("shell")])).toEqual([[], ["debug: shell"]]);
});

test("policies share the helpers that are equal, and not those that only look alike", async () => {
  expect(await findings(["first", "second", "third", "fourth"], [sample({ words: ["a"] })])).toEqual([
    ["first: short", "fourth: tiny", "second: short", "third: tiny"],
  ]);
  const holding = (text) => [...modules].filter(([, module]) => module.includes(text)).map(([path]) => path);
  expect(holding('"tiny"')).toEqual(["gatewright/shared/shared.rego"]);
});

test("the linters find nothing in the Rego", async () => {
  expect(await regoComplaints(folderWith(Object.fromEntries(modules)))).toEqual([]);
});

test("a policy's module holds only its own logic", () => {
  const lines = modules.get("gatewright/policy/pods/pods.rego").split("\n");
  expect(lines.filter((line) => /^\w/.test(line)).map((line) => line.split(" ")[0])).toEqual([
    "package",
    "import",
    "denials",
  ]);
});

describe("an update of a workload", () => {
  const deployment = ({ replicas = 2, labels = { team: "a" }, sidecar = "v1", hostNetwork = true } = {}) => ({
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name: "web", labels },
    spec: {
      replicas,
      template: {
        metadata: { labels: { app: "web" } },
        spec: { hostNetwork, containers: [{ name: "main" }, { name: "sidecar", image: sidecar }] },
      },
    },
  });
  const update = (now, before) => ({
    apiVersion: "admission.k8s.io/v1",
    kind: "AdmissionReview",
    request: { operation: "UPDATE", object: deployment(now), oldObject: deployment(before) },
  });
  const SKIPPED = ["mixed: as a Deployment"];
  const CHECKED = [...SKIPPED, "mixed: as a Pod", "pods: host network", "team: team a"];

  test("is skipped by policies about Pods if it changes nothing that they read", async () => {
    const cases = [
      [update({ replicas: 0 }), SKIPPED],
      [update({ replicas: null }), SKIPPED],
      [update({ labels: { team: "a", other: "b" } }), SKIPPED],
      [update({ hostNetwork: "yes" }, { hostNetwork: "yes" }), SKIPPED],
      [update({ labels: { team: "b" } }), [...SKIPPED, "team: team b"]],
      [update({ labels: {} }, { labels: null }), [...SKIPPED, "team: team none"]],
      [update({ replicas: 3 }), CHECKED],
      [update({ replicas: 1 }, { replicas: "2" }), CHECKED],
      [update({ sidecar: "v2" }), CHECKED],
    ];
    const found = await findings(
      ["pods", "team", "mixed"],
      cases.map(([request]) => request),
    );
    expect(found).toEqual(cases.map(([, expected]) => expected));
  });
});

const SILENT = `import { definePolicy } from "gatewright";
export default definePolicy({ id: "silent", description: "", match: "Pod", params: { isOn: false },
  check(_, { deny, params }) { if (params.isOn) deny("on"); } });`;

test.each([
  ["no policy", []],
  ["only a policy that its parameters turn off", ["silent"]],
])("with %s, every document passes", (_, ids) =>
  withCompiled({ "silent.ts": SILENT }, async ({ policies }) => {
    const picked = policies.filter(({ id }) => ids.includes(id));
    const own = conftestModules(picked.map((one) => ({ policy: one, enforcement: "deny", params: {} })));
    expect(picked).toHaveLength(ids.length);
    for (const engine of [conftestEngine(program("conftest"), own), wasmEngine(await compileWasm(program("opa"), own))])
      expect(await engine.evaluate([{ apiVersion: "v1", kind: "Pod" }], {})).toEqual([{ findings: [] }]);
  }),
);

test("under --combine, each result names its file", () =>
  withCompiled({ "silent.ts": SILENT }, async ({ policies }) => {
    const own = conftestModules(policies.map((one) => ({ policy: one, enforcement: "deny", params: { isOn: true } })));
    const pod = JSON.stringify({ apiVersion: "v1", kind: "Pod", metadata: { name: "a" } });
    const cwd = folderWith({
      ...Object.fromEntries(inFolder("policy", own)),
      "one.yaml": `${pod}\n---\n{apiVersion: v1, kind: Service}`,
      "two.json": `{"apiVersion": "v1", "kind": "List", "items": [${pod}]}`,
    });
    const conftest = (format) =>
      runProgram(program("conftest"), ["test", "--combine", "-o", format, "one.yaml", "two.json"], { cwd });
    expect(JSON.parse((await conftest("json")).stdout)[0].failures).toMatchObject(
      ["one.yaml", "two.json"].map((file) => ({ msg: `${file}: Pod a: on`, metadata: { file, message: "on" } })),
    );
    expect((await conftest("github")).stdout).toMatch(/^::error file=one.yaml[,:]/m);
  }));
