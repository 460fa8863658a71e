// A green result accounts for every input: nothing that was named or found is passed over without a word.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gatewright } from "../../../scripts/command-line";
import { replicaLimitSource, deployment } from "../../support/policy-samples";
import { chartFile, config, harmless, mendingPatch, pod, repositoryWith } from "./support";

const filesOf = (notes) => notes.map(({ file }) => file);

describe("a path that another includes is checked itself if it is named", () => {
  const { json } = repositoryWith({
    "gatewright.yaml": config(),
    "prod/kustomization.yaml": "resources: [pod.yaml]",
    "prod/pod.yaml": pod("a"),
    "dev/kustomization.yaml": `resources: [../prod]\n${mendingPatch}`,
    "app/Chart.yaml": chartFile("app", "dependencies: [{name: agent, version: 1.0.0, condition: agent.enabled}]"),
    "app/values.yaml": "agent: {enabled: false}",
    "app/templates/pod.yaml": harmless,
    "app/charts/agent/Chart.yaml": chartFile("agent"),
    "app/charts/agent/templates/pod.yaml": pod("agent"),
    "app/charts/agent/templates/quoted.yaml": pod("{{ .Release.Name }}", { privileged: false }),
    "app/templates/optional.yaml": "{{ if .Values.on }}\nkind: Pod\n{{ end }}",
    "generating/kustomization.yaml": "configMapGenerator: [{name: a, files: [pod.yaml]}]",
    "generating/pod.yaml": pod("a"),
    "patched/kustomization.yaml": "resources: [pod.yaml]\npatches: [{path: patch.yaml}]",
    "patched/pod.yaml": harmless,
    "patched/patch.yaml": "{apiVersion: v1, kind: Pod, metadata: {name: harmless, labels: {a: b}}}",
  });

  test.each([
    ["prod dev", "prod/pod.yaml"],
    ["dev ./prod/", "prod/pod.yaml"],
    ["prod/kustomization.yaml dev", "prod/pod.yaml"],
    ["prod/pod.yaml dev", "prod/pod.yaml"],
    ["generating generating/pod.yaml", "generating/pod.yaml"],
    ["app app/charts/agent/templates", "app/charts/agent/templates/pod.yaml"],
    ["app app/charts/agent", "app/charts/agent/templates/pod.yaml"],
    ["app/charts app", "app/charts/agent/templates/pod.yaml"],
    ["app app/charts/agent/templates/pod.yaml", "app/charts/agent/templates/pod.yaml"],
  ])("check %s", async (paths, file) => {
    expect(await json(`check ${paths}`)).toMatchObject({ status: 1, findings: [{ file }] });
  });

  test("a named template that renders nothing is reported", async () => {
    const { summary } = await json("check app app/templates/optional.yaml");
    expect(filesOf(summary.skipped)).toEqual(["app/templates/optional.yaml"]);
  });

  test.each(["dev app", "patched patched/patch.yaml --only api-server", "app app/templates/pod.yaml app/values.yaml"])(
    "but check %s adds nothing",
    async (paths) => {
      const { status, findings, summary } = await json(`check ${paths}`);
      expect({ status, findings, objects: summary.objects }).toEqual({
        status: 0,
        findings: [],
        objects: paths === "dev app" ? 2 : 1,
      });
    },
  );
});

describe("a path that gives no object", () => {
  const { run, json } = repositoryWith({
    "gatewright.yaml": config(),
    "pod.yaml": harmless,
    "empty.yaml": "",
    "comments.yaml": "---\n# nothing\n",
    "list.yaml": "{apiVersion: v1, kind: List, items: []}",
    "rendered/.keep": "",
    "chart/Chart.yaml": chartFile("chart"),
    "chart/templates/pod.yaml": `{{ if .Values.enabled }}\n${pod("a")}{{ end }}`,
    "overlay/kustomization.yaml": "namespace: a\nresources: []",
  });

  test.each([
    ["empty.yaml", "empty.yaml"],
    ["comments.yaml", "comments.yaml"],
    ["list.yaml", "list.yaml"],
    ["rendered", "rendered"],
    ["chart", "chart"],
    ["overlay", "overlay/kustomization.yaml"],
  ])("%s is reported, and fails --fail-on unchecked", async (path, file) => {
    const { status, summary } = await json(`check ${path} pod.yaml --fail-on unchecked`);
    expect({ status, skipped: filesOf(summary.skipped) }).toEqual({
      status: 1,
      skipped: expect.arrayContaining([file]),
    });
  });

  test("a chart that is only found is reported too, and by default it does not fail the run", async () => {
    expect(await run("check .")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("skipped: chart: a chart that renders no object with these values"),
    });
  });

  test.each(["", "\n---\n", "Error: no such chart"])("standard input that holds %j is an error", async (input) => {
    expect(await json("check - pod.yaml", { input })).toMatchObject({
      status: 2,
      summary: { errors: [{ file: "<stdin>" }] },
    });
  });
});

describe("a project's configuration and policies", () => {
  const { run, json } = repositoryWith({
    "platform/gatewright.yaml": "version: 2\npolicies: [{id: no-latest-image}]",
    "platform/policies-src/limit.ts": replicaLimitSource("no-latest-image"),
    "platform/k8s/web.yaml": deployment("web", 4),
    "platform/k8s/local.yaml": config(),
    "platform/base/kustomization.yaml": "resources: [pod.yaml]",
    "platform/base/pod.yaml": harmless,
    "envs/kustomization.yaml": "resources: [../platform/base]",
    "other/gatewright.yaml": config(),
    "other/policies-src/README.md": "",
  });

  test.each(["platform", "platform/k8s", "platform/k8s/web.yaml", "envs", "."])(
    "are not ignored by check %s from above",
    async (path) => {
      expect(await run(`check ${path}`)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(
          /platform.gatewright.yaml and platform.policies-src would be ignored.*run this in platform/,
        ),
      });
    },
  );

  test("are named as skipped by a run of another project", async () => {
    const { status, summary } = await json("check ../platform/k8s/web.yaml --fail-on unchecked", { cwd: "other" });
    expect(status).toBe(1);
    expect(filesOf(summary.skipped)).toEqual(["../platform/gatewright.yaml", "../platform/policies-src"]);
  });

  test.each([
    ["platform/k8s", "check web.yaml --config ../gatewright.yaml"],
    [".", "check platform/k8s/web.yaml --config platform/gatewright.yaml"],
  ])("come together in %s under %s", async (cwd, line) => {
    expect(await json(line, { cwd })).toMatchObject({
      status: 1,
      stderr: "",
      findings: [{ message: "too many replicas" }],
      summary: { skipped: [] },
    });
  });

  test.each([
    ["platform/k8s", "list --config local.yaml", "../policies-src"],
    ["other", "list --config ../platform/gatewright.yaml", "../platform/policies-src"],
    [".", "check platform/k8s/web.yaml --only pss-privileged", "platform/gatewright.yaml"],
  ])("get a note in %s under %s", async (cwd, line, file) => {
    expect(await run(line, { cwd })).toMatchObject({ status: 0, stderr: expect.stringContaining(file) });
  });
});

describe("objects that no policy saw are counted", () => {
  test.each([
    ["scope: {namespaces: [prod]}", ""],
    ['scope: {excludedNamespaces: ["*"]}', ""],
    ["scope: {labelSelector: {matchLabels: {tier: gold}}}", ""],
    ["scope: {namespaces: [prdo]}\npresets: [api-server]", " -n prod"],
  ])("under %s", async (settings, flags) => {
    const { run, json } = repositoryWith({ "gatewright.yaml": config(settings), "pod.yaml": pod("a") });
    const { status, summary } = await json(`check pod.yaml${flags}`);
    expect({ status, outOfScope: summary.outOfScope }).toMatchObject({
      status: 0,
      outOfScope: [{ kind: "Pod", name: "a", reason: expect.stringContaining("scope") }],
    });
    expect((await run(`check pod.yaml${flags}`)).stdout).toMatch(/^out of scope: [^]*; 1 object out of scope/m);
  });

  test("but not one that is in scope", async () => {
    const { json } = repositoryWith({ "gatewright.yaml": config("scope: {namespaces: [prod]}"), "pod.yaml": pod("a") });
    expect(await json("check pod.yaml -n prod")).toMatchObject({ status: 1, summary: { outOfScope: [] } });
  });
});

test("only the files that the build wrote are skipped as its output", async () => {
  const { folder, run, json } = repositoryWith({ "gatewright.yaml": config(), "generated/app.yaml": pod("own") });
  expect(await run("build --no-wasm")).toMatchObject({ status: 0 });
  const before = await json("check .");
  expect(before.findings).toMatchObject([{ file: "generated/app.yaml" }]);
  expect(filesOf(before.summary.skipped)).toEqual(expect.arrayContaining(["bundles", "generated/gatekeeper"]));
  expect(before.summary.objects).toBe(1);

  writeFileSync(join(folder, "generated/docs/README.md"), "");
  writeFileSync(join(folder, "generated/docs/pod.yaml"), pod("added"));
  writeFileSync(join(folder, "generated/schemas/gatewright.schema.json"), pod("edited"));
  expect((await json("check .")).findings.map(({ name }) => name)).toEqual(["own", "added", "edited"]);
});

describe("the summary says how much was really checked", () => {
  const widget = (kind) => `---\n{apiVersion: example.com/v1, kind: ${kind}, metadata: {name: a}}\n`;
  const { run, json } = repositoryWith({
    "widgets.yaml": ["A", "B", "C", "D", "E"].map(widget).join(""),
    "map.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}",
    "a.md": "",
    "b.md": "",
  });

  test("objects without a schema are counted, and their kinds are one entry", async () => {
    const { status, stdout } = await run("check . --only api-server");
    expect(status).toBe(0);
    expect(stdout.match(/^(unchecked|skipped): .*/gm)).toEqual([
      expect.stringContaining(
        "no schema is known for 5 kinds (example.com/A, example.com/B, example.com/C and 2 more)",
      ),
      expect.stringContaining(".git"),
      "skipped: 2 inputs (a.md, b.md): not named .yaml, .yml or .json",
    ]);
    expect(stdout).toContain("5 objects partly unchecked; 5 objects without a schema");
  });

  test("--verbose lists each, and --quiet none", async () => {
    const { stdout } = await run("check . --only api-server --verbose");
    expect(stdout.match(/^(unchecked|skipped): /gm)).toHaveLength(8);
    expect(stdout).toContain("  for E a at widgets.yaml:10:");
    expect(await run("check . --only api-server --quiet")).toEqual({ status: 0, stdout: "", stderr: "" });
  });

  test.each(["unchecked", "warn,unchecked", "unchecked --fail-on warn"])(
    "--fail-on %s fails, and says why even if quiet",
    async (levels) => {
      expect(await run(`check . --only api-server --quiet --fail-on ${levels}`)).toMatchObject({
        status: 1,
        stdout: expect.stringMatching(/^unchecked: no schema.*\n {2}for .*\n$/),
      });
    },
  );

  test("a file that is no manifest does not fail it", async () => {
    expect(await run("check . --only api-server --fail-on unchecked --exclude widgets.yaml")).toMatchObject({
      status: 0,
    });
  });

  test("JSON has the whole record under --verbose", async () => {
    const { summary } = await json("check . --only api-server --verbose --exclude b.md");
    expect(summary.inputs.map(({ file, outcome, parts = [] }) => [file, outcome, parts.length])).toEqual([
      [".git", "skipped", 0],
      ["a.md", "skipped", 0],
      ["b.md", "excluded", 0],
      ["map.yaml", "checked", 1],
      ["widgets.yaml", "unchecked", 5],
      [".", "unchecked", 0],
    ]);
  });
});

describe("paths can be excluded", () => {
  const files = { "apps/pod.yaml": pod("a"), "archive/old/kustomization.yaml": "resources: [missing.yaml]" };
  const { folder, run, json } = repositoryWith({ ...files, "gatewright.yaml": config() });

  test.each([
    "archive",
    "archive/",
    "./archive",
    "/archive",
    "archive/**",
    "old",
    "**/old",
    "arch*/old",
    "kustomization.yaml",
  ])("by --exclude %s", async (glob) => {
    expect(await json(`check . --exclude ${glob}`)).toMatchObject({
      status: 1,
      summary: { errors: [], objects: 1, excluded: [{ reason: expect.stringContaining(glob) }] },
    });
  });

  test.each(["/old", "arch", "apps/archive"])("but %s does not match", async (glob) => {
    expect(await json(`check . --exclude ${glob}`)).toMatchObject({ status: 2, summary: { excluded: [] } });
  });

  test("by the configuration, whose globs start at its own folder and reach a named file too", async () => {
    writeFileSync(join(folder, "excluding.yaml"), config("exclude: [archive/old]"));
    const line = "check . ../archive/old/kustomization.yaml --config ../excluding.yaml";
    expect(await json(line, { cwd: "apps" })).toMatchObject({ status: 1, summary: { errors: [], objects: 1 } });
  });

  test("so that a baseline can be written, and it keeps the entries of what a later run excludes", async () => {
    const line = "check . --exclude archive --baseline baseline.json";
    expect(await run(`${line} --update-baseline`)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("1 entry added"),
    });
    writeFileSync(join(folder, "other.yaml"), harmless);
    expect((await run(`${line} --update-baseline --exclude apps`)).stderr).toContain("0 entries added, 0 removed");
  });

  test.each([
    [".*", 2],
    ["**/old", 1],
    ["../archive", 1],
    [join(folder, "archive"), 1],
  ])("from a folder beside them (%#)", async (glob, status) => {
    const args = ["check", ".", "../archive", "--config", "../gatewright.yaml", "--exclude", glob];
    expect(await gatewright(args, join(folder, "apps"))).toMatchObject({
      status,
      stdout: expect.stringContaining("1 denial"),
    });
  });

  test.each([
    ["check . --exclude !apps", 'cannot start with "!"'],
    ["check apps --exclude *", "no manifest found in apps\napps: it matches *"],
  ])("%s is an error", async (line, message) => {
    expect(await run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

describe("a built-in check takes exemptions", () => {
  const odd = pod("odd", { spec: { containers: ["a", "b"].map((name) => ({ name, image: "a:1", colour: "red" })) } });
  const outcomeUnder = async (exemption, flags = "") => {
    const { json } = repositoryWith({
      "gatewright.yaml": `version: 1\npresets: [api-server]\nexemptions: [{reason: a fork of the server, ${exemption}}]`,
      "pod.yaml": odd,
      "widget.yaml": "{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}",
    });
    const { findings, summary } = await json(`check pod.yaml widget.yaml${flags}`);
    const reasons = summary.exempt.flatMap(({ exemptions }) => exemptions.map(({ reason }) => reason));
    expect(new Set(reasons).size).toBe(Number(summary.idleExemptions.length === 0));
    return [
      findings.filter(({ policy }) => policy === "server-schema").length,
      summary.exempt.length,
      summary.withoutSchema,
    ];
  };

  test.each([
    ["policies: [server-schema], object: {kind: Pod, name: odd}", "", [0, 2, 1]],
    ["policies: [server-schema], container: b", "", [1, 1, 1]],
    ["policies: [server-schema], user: ci", " --as ci", [0, 2, 1]],
    ["policies: [server-schema], object: {kind: Pod, name: other}", "", [2, 0, 1]],
    ["policies: [server-schema], object: {kind: Pod, name: odd}, expires: '2020-01-01'", "", [2, 0, 1]],
    ["policies: [api-server], object: {kind: Pod, name: odd}", "", [2, 0, 1]],
    ["policies: [server-custom-schema], object: {kind: Widget, name: w}", "", [2, 1, 0]],
  ])("%s", async (exemption, flags, outcome) => {
    expect(await outcomeUnder(exemption, flags)).toEqual(outcome);
  });
});

describe("a report for a program is whole even when nothing can be checked", () => {
  const { run } = repositoryWith({
    "app/kustomization.yaml": "resources: [missing.yaml]",
    "README.md": "",
    "pod.yaml": harmless,
    "broken.yaml": "version: 2\npresets: [nonsense]",
  });
  const errorsIn = {
    json: (text) => JSON.parse(text).summary.errors.map(({ reason }) => reason),
    sarif: (text) => {
      const [{ executionSuccessful, toolExecutionNotifications }] = JSON.parse(text).runs[0].invocations;
      expect(executionSuccessful).toBe(false);
      return toolExecutionNotifications.filter(({ level }) => level === "error").map(({ message }) => message.text);
    },
    junit: (text) => /^<\?xml[^]*<\/testsuites>\n$/.exec(text)[0].match(/<error [^]*?<\/error>/g),
    github: (text) => text.match(/^::error .*/gm),
  };

  describe.each(Object.keys(errorsIn))("%s", (format) => {
    test.each([
      ["app", "missing.yaml does not exist"],
      ["README.md", "no manifest found in README.md"],
      ["pod.yaml --config broken.yaml", "unknown preset"],
      ["pod.yaml --baseline none.json", "no such baseline"],
      ["pod.yaml --cluster none.yaml", "cannot be read"],
    ])("check %s", async (line, cause) => {
      const { status, stdout, stderr } = await run(`check ${line} --format ${format}`);
      expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
      expect(errorsIn[format](stdout)).toEqual([expect.stringContaining(cause)]);
    });
  });
});

describe("what overlays share is reported once", () => {
  const { run, json } = repositoryWith({
    "gatewright.yaml": config(),
    "base/kustomization.yaml": "resources: [pod.yaml]",
    "base/pod.yaml": pod("a"),
    "dev/kustomization.yaml": "resources: [../base]",
    "prod/kustomization.yaml": "resources: [../base]\nnamespace: prod",
    "safe/kustomization.yaml": `resources: [../base]\n${mendingPatch}`,
  });

  test("with the overlays that have it", async () => {
    const { findings, summary } = await json("check .");
    expect(summary.deny).toBe(1);
    expect(findings[0].sharedBy).toEqual([
      { renderedFrom: "dev", namespace: null, name: "a" },
      { renderedFrom: "prod", namespace: "prod", name: "a" },
    ]);
    expect((await run("check .")).stdout).toContain("note: as built from each of dev and prod (as Pod prod/a)");
  });

  test("and naming their base does not make a guess of them", async () => {
    expect((await json("check base dev prod")).summary).toMatchObject({ deny: 1, unchecked: [] });
  });

  test("but a baseline accepts it only for the overlays that had it", async () => {
    await run("check dev --baseline baseline.json --update-baseline");
    expect((await json("check . --baseline baseline.json")).findings).toMatchObject([{ renderedFrom: "prod" }]);
  });
});

describe("a baseline knows a finding by what is wrong", () => {
  const mounting = (path, image = "app:1") =>
    pod("a", { spec: { containers: [{ name: "app", image }], volumes: [{ name: "logs", hostPath: { path } }] } });
  const { folder, run, json } = repositoryWith({ "pod.yaml": "" });
  const line = "check pod.yaml --only pss-host-path,container-limits --fail-on warn --baseline baseline.json";
  const newIn = async (text) => {
    writeFileSync(join(folder, "pod.yaml"), text);
    return (await json(line)).findings.map(({ policy }) => policy);
  };

  test("a hostPath that is widened is new, and an unrelated change is not", async () => {
    writeFileSync(join(folder, "pod.yaml"), mounting("/var/log/app"));
    await run(`${line} --update-baseline`);
    expect(await newIn(mounting("/var/log/app", "app:2"))).toEqual([]);
    expect(await newIn(mounting("/"))).toEqual(["pss-host-path"]);
  });

  test("one of version 1 keeps working, says what it misses, and migrates", async () => {
    writeFileSync(join(folder, "pod.yaml"), mounting("/var/log/app"));
    await run(`${line} --update-baseline`);
    const stored = readFileSync(join(folder, "baseline.json"), "utf8");
    writeFileSync(
      join(folder, "baseline.json"),
      stored.replace('"version": 2', '"version": 1').replace(/"digest":"\w+",/g, ""),
    );
    expect(await run(line)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("run with --update-baseline to migrate"),
    });
    expect((await run(`${line} --update-baseline`)).stderr).toContain("0 entries added, 0 removed");
    expect(readFileSync(join(folder, "baseline.json"), "utf8")).toBe(stored);
  });
});
