import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { create } from "tar";
import { placeOf, renderManifests } from "../../src/manifests";
import { contentsOf, folderWith } from "../support/folders";
import { program } from "../support/programs";
import { printing, writeProgram } from "../toolchain/sandbox";

beforeAll(() => {
  process.env.GATEWRIGHT_HELM = program("helm");
});

const chartFile = (name, more = "") => `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n${more}`;
const configMap = (name, more = "") => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${more}`;
const hook = (name, events) => configMap(name, `  annotations:\n    helm.sh/hook: ${events}\n`);
const short = (folder, file) => relative(folder, file).replaceAll(sep, "/");

function packed(files) {
  const folder = folderWith(files);
  create({ cwd: folder, file: join(folder, "out.tgz"), gzip: true, sync: true }, Object.keys(files));
  return readFileSync(join(folder, "out.tgz"));
}

const deployment = `# A comment.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
  labels:
    {{- include "labels" . | nindent 4 }}
    app: {{ .Chart.Name }}
    app: other
{{- /* A comment
kind: Deployment
*/}}
spec:
  {{- if .Values.big }}
  replicas: 9
  minReadySeconds: {{ .Values.slow }}
  {{- else }}
  replicas: {{ .Values.replicas }}
  minReadySeconds: {{ .Values.fast }}
  {{- end }}
  template:
    spec:
      containers:
      {{- toYaml .Values.sidecars | nindent 6 }}
      - name: {{ .Chart.Name }}
        image: "{{ .Values.image }}"
        args: [one, two]
        env:
          {{- range .Values.env }}
          - name: {{ . }}
            value: "1"
          {{- end }}
        resources:
          {{- toYaml .Values.resources | nindent 10 }}
`;

describe("a chart", () => {
  let folder, set;
  const named = (name) => set.manifests.filter(({ document }) => document.metadata.name === name);
  const releasesOf = (name) => named(name).map(({ rendering }) => rendering.releases.join("+"));

  beforeAll(async () => {
    const files = {
      "app/Chart.yaml": chartFile("shop", "dependencies:\n- {name: cache, version: 1.0.0, alias: hot}\n"),
      "app/values.yaml":
        "{replicas: 1, fast: 1, image: a, env: [A, B], resources: {limits: {cpu: 1}}, sidecars: [{name: s, image: b}]}",
      "app/templates/_helpers.tpl": '{{ define "labels" }}team: a{{ end }}',
      "app/templates/deployment.yaml": deployment,
      "app/templates/differs.yaml": configMap("differs", "data:\n  new: {{ .Release.IsInstall | quote }}\n"),
      "app/templates/random.yaml": configMap("random", "data:\n  password: x{{ randAlphaNum 20 }}\n"),
      "app/templates/hooks.yaml": [
        hook("setup", "pre-install"),
        hook("migrate", "pre-upgrade, post-upgrade"),
        hook("smoke", "test"),
      ].join("---\n"),
      "app/templates/role.yaml":
        "apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata: {name: role}\n",
      "app/templates/able.yaml": configMap(
        "able",
        `data:
  version: {{ .Capabilities.KubeVersion.Minor | quote }}
  kind: {{ .Capabilities.APIVersions.Has "policy/v1/PodDisruptionBudget" | quote }}
  removed: {{ .Capabilities.APIVersions.Has "policy/v1beta1" | quote }}
  older: {{ .Capabilities.APIVersions.Has "autoscaling/v1" | quote }}
  given: {{ .Capabilities.APIVersions.Has "example.com/v1" | quote }}
`,
      ),
      "app/crds/two.yaml": ["a", "b"]
        .map(
          (name) => `apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata:\n  name: ${name}\n`,
        )
        .join("---\n"),
      "app/charts/folder/Chart.yaml": chartFile("queue"),
      "app/charts/folder/templates/map.yaml": configMap("queue"),
      "app/charts/cache-1.0.0.tgz": packed({
        "cache/Chart.yaml": chartFile("cache"),
        "cache/templates/map.yaml": `\n${configMap("cache")}`,
      }),
      "app/files/raw.yaml": "{{ not yaml",
      "library/Chart.yaml": chartFile("library", "type: library\n"),
      "packed.tgz": packed({ "solo/Chart.yaml": chartFile("solo"), "solo/templates/map.yaml": configMap("solo") }),
      "other.tgz": packed({ "notes/a.txt": "" }),
      "plain.yaml": configMap("plain"),
    };
    folder = folderWith(files);
    const values = join(
      folderWith({ "a,b.yaml": Buffer.from("\uFEFFreplicas: 2\r\nimage: c\r\n", "utf16le") }),
      "a,b.yaml",
    );
    const before = contentsOf(folder);
    const options = {
      values: [values],
      set: ["image=d"],
      namespace: "prod",
      release: "web",
      apiVersions: ["example.com/v1"],
    };
    set = await renderManifests([folder], options);
    expect(contentsOf(folder)).toEqual(before);
    expect(set.errors).toEqual([]);
  });

  test("is rendered with the values, the name and the namespace that are given", () => {
    const [{ document, rendering }] = named("web");
    expect(document.spec.replicas).toBe(2);
    expect(document.spec.template.spec.containers[1].image).toBe("d");
    expect(rendering.root).toBe(join(folder, "app"));
    expect(["web", "role", "plain"].map((name) => named(name)[0].document.metadata.namespace)).toEqual([
      "prod",
      undefined,
      undefined,
    ]);
  });

  test("sees the capabilities of a 1.34 cluster", () => {
    expect(named("able")[0].document.data).toEqual({
      version: "34",
      kind: "true",
      removed: "false",
      older: "true",
      given: "true",
    });
  });

  test.each([
    ["web", ["install+upgrade"]],
    ["differs", ["install", "upgrade"]],
    ["random", ["install+upgrade"]],
    ["setup", ["install"]],
    ["migrate", ["upgrade"]],
    ["smoke", ["install+upgrade"]],
  ])("has %s in the releases %j", (name, releases) => {
    expect(releasesOf(name)).toEqual(releases);
  });

  test.each([
    ["b", "app/crds/two.yaml:9"],
    ["migrate", "app/templates/hooks.yaml:11"],
    ["queue", "app/charts/folder/templates/map.yaml:4"],
    ["cache", "app/charts/cache-1.0.0.tgz/templates/map.yaml:5"],
    ["solo", "packed.tgz/templates/map.yaml:4"],
  ])("has %s once, from %s", (name, place) => {
    const places = named(name).map((manifest) => placeOf(manifest, ["metadata", "name"]));
    expect(places.map(({ source, position }) => `${short(folder, source.name)}:${position.line}`)).toEqual([place]);
  });

  const containers = ["spec", "template", "spec", "containers"];
  test.each([
    ["a line after a comment", ["spec"], "13:1"],
    ["the branch that was taken", ["spec", "replicas"], "18:3"],
    ["the parent of branches that look alike", ["spec", "minReadySeconds"], "13:1"],
    ["the parent of what is included", ["metadata", "labels", "team"], "6:3"],
    ["the list of an item from the values", [...containers, 0, "image"], "23:7"],
    ["an item that is written out", [...containers, 1, "image"], "26:9"],
    ["a part of a line without actions", [...containers, 1, "args", 1], "27:21"],
    ["each iteration of a loop", [...containers, 1, "env", 1, "value"], "31:13"],
    ["the parent of toYaml", [...containers, 1, "resources", "limits", "cpu"], "33:9"],
    ["the parent of what is absent", [...containers, 1, "ports"], "25:9"],
  ])("points at %s", (_, path, place) => {
    const [manifest] = named("web");
    expect(manifest.source.text).toBe(deployment);
    expect(Object.values(manifest.locate(path)).join(":")).toBe(place);
  });

  test("keeps a duplicate key", () => {
    expect(named("web")[0].duplicates).toEqual([
      { path: ["metadata", "labels", "app"], position: { line: 9, column: 5 } },
    ]);
  });

  test("counts what it does not render", () => {
    expect(set.skipped.map(({ file }) => short(folder, file))).toEqual(["app/files/raw.yaml", "library", "other.tgz"]);
  });
});

test("a chart that fails is an error at its cause, and stops no other", async () => {
  const folder = folderWith({
    "a/Chart.yaml": chartFile("renamed"),
    "a/templates/map.yaml": configMap("{{ .Values.no.such }}"),
    "b/Chart.yaml": chartFile("b"),
    "b/templates/map.yaml": configMap("b", '{{ if .Release.IsUpgrade }}{{ fail "give the password" }}{{ end }}'),
    "c/Chart.yaml": chartFile("c", "dependencies:\n- {name: absent, version: 1.0.0}\n"),
  });
  const { manifests, errors } = await renderManifests(
    ["a/Chart.yaml", "b", "c"].map((path) => join(folder, path)),
    {},
  );
  expect(manifests.map(({ rendering }) => rendering.releases)).toEqual([["install"]]);
  expect(errors.map(({ file, position, reason }) => [short(folder, file), position?.line, reason])).toEqual([
    ["a/templates/map.yaml", 4, expect.stringContaining("nil pointer")],
    ["b/templates/map.yaml", 5, expect.stringMatching(/^on upgrade, .*give the password/)],
    ["c", undefined, expect.stringMatching(/depends on absent.*helm dependency build/)],
  ]);
});

test("a schema that Helm would download is left out, and counted", async () => {
  const folder = folderWith({
    "Chart.yaml": chartFile("a"),
    "values.schema.json": '{"$ref": "http://127.0.0.1:1/schema.json"}',
    "templates/map.yaml": configMap("a"),
  });
  expect(await renderManifests([folder], {})).toMatchObject({
    manifests: [{ document: { kind: "ConfigMap" } }],
    skipped: [{ file: join(folder, "values.schema.json") }],
    errors: [],
  });
});

test("such a chart needs a Helm that can leave the schema out, and any chart one that takes --kube-version", async () => {
  const errorsWith = async (version, files) => {
    const folder = folderWith({ "chart/Chart.yaml": chartFile("a"), ...files });
    writeProgram(join(folder, "helm"), printing(`version.BuildInfo{Version:"v${version}"}`));
    const environment = jest.replaceProperty(process, "env", { PATH: folder, GATEWRIGHT_CACHE: folder });
    const { errors } = await renderManifests([join(folder, "chart")]).finally(() => environment.restore());
    return errors.map(({ reason }) => reason);
  };
  expect(await errorsWith("3.15.1", { "chart/values.schema.json": '{"$ref": "http://127.0.0.1:1/a"}' })).toEqual([
    expect.stringMatching(/refers to a URL needs helm 3.16.0 or later.*helm is at version 3.15.1/),
  ]);
  expect(await errorsWith("3.15.1", {})).toEqual([]);
  expect(await errorsWith("3.5.4", {})).toEqual([expect.stringContaining("3.6.0 or a later")]);
});

test("values that cannot be read, or that no chart takes, are errors", async () => {
  const folder = folderWith({ "chart/Chart.yaml": chartFile("a"), "plain.yaml": configMap("plain") });
  const absent = await renderManifests([folder], { values: ["absent.yaml"] });
  expect(absent.errors).toEqual([{ file: "absent.yaml", reason: expect.stringContaining("cannot be read") }]);
  const unused = await renderManifests([join(folder, "plain.yaml")], { values: ["a.yaml"], set: ["a=b"] });
  expect(unused.errors.map(({ file }) => file)).toEqual(["--values", "--set"]);
});

test("without helm, a chart is an error that says how to get it", async () => {
  const folder = folderWith({ "Chart.yaml": chartFile("a") });
  const environment = jest.replaceProperty(process, "env", { PATH: folder, GATEWRIGHT_CACHE: folder });
  const { errors } = await renderManifests([folder], {}).finally(() => environment.restore());
  expect(errors).toEqual([{ file: folder, reason: expect.stringMatching(/needs helm.*helm\.sh.*GATEWRIGHT_HELM/) }]);
});
