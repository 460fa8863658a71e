import nodePath, { join, relative, sep, win32 } from "node:path";
import { placeOf, renderManifests } from "../../src/manifests";
import { wrapperFor } from "../../src/manifests/kustomize/build";
import { contentsOf, folderWith } from "../support/folders";
import { program } from "../support/programs";
import { printing, writeProgram } from "../toolchain/sandbox";

beforeAll(() => {
  process.env.GATEWRIGHT_KUSTOMIZE = program("kustomize");
});

const configMap = (name, more = "") => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${more}`;
const short = (folder, file) => relative(folder, file).replaceAll(sep, "/");
const head = "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\nspec:\n  template:\n    spec:\n";
const component = "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\n";

const tree = {
  "base/kustomization.yaml":
    "resources: [web.yaml]\nconfigMapGenerator:\n- name: settings\n  files: [key=settings.yaml]\n",
  "base/settings.yaml": "kind: not a manifest\n",
  "base/forgotten.yaml": configMap("forgotten"),
  "base/web.yaml": `${head}      containers:
      - name: app
        image: app:1
        workingDir: /base
        tty: true
      - name: proxy
        image: proxy:1
        workingDir: /base
`,
  "dev/Kustomization": "resources: [../base]\n",
  "flux/kustomization.yaml":
    "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: flux}\n",
  "host/kustomization.yaml": `${component}patches:\n- path: host.yaml\n`,
  "host/host.yaml": `${head}      hostPID: true\n`,
  "prod/proxy.yaml": `${head}      containers:\n      - name: proxy\n        workingDir: /prod\n`,
  "prod/kustomization.yml": `resources: [../base]
components: [../host]
namespace: prod
namePrefix: prod-
images:
- name: app
  newTag: latest
labels:
- pairs:
    tier: gold
patches:
- path: proxy.yaml
- target: {kind: Deployment}
  patch: |-
    - op: add
      path: /spec/template/spec/containers/-
      value:
        name: extra
        image: extra:1
`,
  "unused/kustomization.yaml": component,
};

describe("a tree of overlays", () => {
  let folder, set;
  const named = (name) => set.manifests.find(({ document }) => document.metadata.name.startsWith(name));
  const placeText = (manifest, path) => {
    const { source, position } = placeOf(manifest, path);
    return `${short(folder, source.name)}:${position.line}:${position.column}`;
  };

  beforeAll(async () => {
    folder = folderWith(tree);
    set = await renderManifests([folder], {});
  });

  test("has each overlay built, no part checked alone, and no file lost or written", () => {
    const built = set.manifests.map(
      ({ document, rendering }) =>
        `${document.kind} ${rendering ? short(folder, rendering.root) : document.metadata.name}`,
    );
    expect(built).toEqual([
      "ConfigMap forgotten",
      "ConfigMap dev",
      "Deployment dev",
      "Kustomization flux",
      "ConfigMap prod",
      "Deployment prod",
    ]);
    expect(set.skipped.map(({ file }) => short(folder, file))).toEqual(["unused/kustomization.yaml"]);
    expect(set.errors).toEqual([]);
    expect(contentsOf(folder)).toEqual(tree);
    expect(named("web").document.metadata).toEqual({ name: "web" });
  });

  test.each([
    ["app", "tty", "base/web.yaml:12:9"],
    ["app", "workingDir", "base/web.yaml:11:9"],
    ["app", "resources", "base/web.yaml:9:9"],
    ["app", "image", "prod/kustomization.yml:6:3"],
    ["proxy", "image", "base/web.yaml:14:9"],
    ["proxy", "workingDir", "prod/proxy.yaml:10:9"],
    ["proxy", "resources", "base/web.yaml:13:9"],
    ["extra", "image", "prod/kustomization.yml:19:9"],
    ["extra", "resources", "prod/kustomization.yml:17:7"],
  ])("has the container %s's %s at %s", (name, field, place) => {
    const manifest = named("prod-web");
    const index = manifest.document.spec.template.spec.containers.findIndex((one) => one.name === name);
    expect(placeText(manifest, ["spec", "template", "spec", "containers", index, field])).toBe(place);
  });

  test.each([
    ["prod-web", "spec.template.spec.hostPID", "host/host.yaml:8:7"],
    ["prod-web", "metadata.namespace", "prod/kustomization.yml:3:1"],
    ["prod-web", "metadata.labels.tier", "prod/kustomization.yml:10:5"],
    ["prod-web", "metadata.name", "base/web.yaml:4:3"],
    ["prod-settings", "data.key", "base/kustomization.yaml:3:3"],
  ])("has %s's %s at %s", (name, path, place) => {
    expect(placeText(named(name), path.split("."))).toBe(place);
  });
});

test("a patch that is commented out is skipped unless it is named, and a resource is still checked", async () => {
  const folder = folderWith({
    "kustomization.yaml":
      "resources:\n- a.yaml\n#- b.yaml\npatches:\n#- path: patches/web.yaml\r\n  # - host_patch.yaml\n#- used_patch.yaml\n- path: used_patch.yaml\n",
    "a.yaml": configMap("a"),
    "b.yaml": configMap("b"),
    "host_patch.yaml": `${head}      hostPID: true\n`,
    "patches/web.yaml": head,
    "used_patch.yaml": configMap("a", "data: {k: v}\n"),
  });
  const namesIn = ({ manifests }) => manifests.map(({ document }) => document.metadata.name);
  const set = await renderManifests([folder]);
  expect(namesIn(set)).toEqual(["b", "a"]);
  expect(set.skipped.map(({ file, reason }) => `${short(folder, file)}: ${reason}`)).toEqual(
    ["host_patch.yaml", "patches/web.yaml"].map(
      (file) => `${file}: a patch that is commented out in ${join(folder, "kustomization.yaml")}`,
    ),
  );
  expect(namesIn(await renderManifests([folder, join(folder, "host_patch.yaml")]))).toEqual(["b", "a", "web"]);
});

test.each([
  ["resources:\n- a.yaml\n#- dispatcher.yaml\n", ["dispatcher", "a"]],
  ["patches: []\nresources:\n- a.yaml\n# Later:\n# - dispatcher.yaml\n", ["dispatcher", "a"]],
  ["resources:\n- a.yaml\n#patchesStrategicMerge:\n# Later:\n#- dispatcher.yaml\n", ["a"]],
])("the list that a commented-out file is in says whether it is a patch: %j", async (text, names) => {
  const files = { "kustomization.yaml": text, "a.yaml": configMap("a"), "dispatcher.yaml": configMap("dispatcher") };
  const { manifests } = await renderManifests([folderWith(files)]);
  expect(manifests.map(({ document }) => document.metadata.name)).toEqual(names);
});

test("kubectl builds a kustomization where there is no kustomize", async () => {
  const folder = folderWith(tree);
  const bare = { PATH: folder, GATEWRIGHT_CACHE: folder };
  const renderWith = (variables) => {
    const environment = jest.replaceProperty(process, "env", variables);
    return renderManifests([join(folder, "dev/Kustomization")], {}).finally(() => environment.restore());
  };
  const built = await renderWith({ ...bare, GATEWRIGHT_KUBECTL: program("kubectl") });
  expect(built.manifests.map(({ source }) => short(folder, source.name))).toEqual([
    "base/kustomization.yaml",
    "base/web.yaml",
  ]);
  expect((await renderWith(bare)).errors[0].reason).toMatch(
    /needs kustomize, or kubectl 1.23.0 or later, but no kustomize is on PATH/,
  );
});

test("a kubectl that is too old for it is named, with the version that is needed", async () => {
  const folder = folderWith(tree);
  writeProgram(join(folder, "bin/kubectl"), printing("Client Version: v1.22.4"));
  const environment = jest.replaceProperty(process, "env", { PATH: join(folder, "bin"), GATEWRIGHT_CACHE: folder });
  const { errors } = await renderManifests([join(folder, "dev")]).finally(() => environment.restore());
  expect(errors).toMatchObject([{ reason: expect.stringContaining("kubectl is at version 1.22.4, and 1.23.0 or") }]);
});

test("a folder on another drive than the temporary one is built without the wrapper, and still traced", async () => {
  expect(wrapperFor("C:\\Temp\\a", "C:\\work\\base", win32)).toContain('"..\\\\..\\\\work\\\\base"');
  expect(wrapperFor("C:\\Temp\\a", "D:\\work\\base", win32)).toBeUndefined();

  const folder = folderWith(tree);
  const placesIn = ({ manifests }) => manifests.map((one) => [one.document, one.source.name, one.locate([]).line]);
  const wrapped = await renderManifests([join(folder, "prod")]);
  const real = nodePath.relative;
  const spy = jest
    .spyOn(nodePath, "relative")
    .mockImplementation((from, to) => (/gatewright-\w+$/.test(from) ? to : real(from, to)));
  const direct = await renderManifests([join(folder, "prod")]);
  expect(spy.mock.results.map(({ value }) => value)).toContain(join(folder, "prod"));
  spy.mockRestore();
  expect(placesIn(direct)).toEqual(placesIn(wrapped));
});

test.each([
  [
    "a missing file",
    { "base/kustomization.yaml": "resources:\n- a.yaml\n- absent.yaml\n" },
    "base/kustomization.yaml",
    3,
    /absent\.yaml does not exist$/,
  ],
  [
    "a duplicate key",
    { "base/a.yaml": configMap("a", "  name: b\n") },
    "base/a.yaml",
    5,
    /metadata\.name is written more than once/,
  ],
  ["bad YAML", { "base/a.yaml": configMap("a: b") }, "base/a.yaml", 4, /^kustomize cannot build/],
  [
    "an unknown field",
    { "base/kustomization.yaml": "resourcs: []\n" },
    "base/kustomization.yaml",
    undefined,
    /: invalid Kustomization.*resourcs/,
  ],
  [
    "a remote base",
    { "base/kustomization.yaml": "resources:\n- http://127.0.0.1:1/a.yaml\n" },
    "base/kustomization.yaml",
    2,
    /nothing is downloaded/,
  ],
  [
    "a chart",
    { "base/kustomization.yaml": "helmCharts: [{name: a}]\n" },
    "base/kustomization.yaml",
    undefined,
    /build --enable-helm .* \| gatewright check -/,
  ],
])("%s is an error at its place", async (_, files, file, line, reason) => {
  const folder = folderWith({
    "top/kustomization.yaml": "resources: [../base]\n",
    "base/kustomization.yaml": "resources: [a.yaml]\n",
    "base/a.yaml": configMap("a"),
    ...files,
  });
  const { errors } = await renderManifests([join(folder, "top")], {});
  expect(errors.map((note) => [short(folder, note.file), note.position?.line, note.reason])).toEqual([
    [file, line, expect.stringMatching(reason)],
  ]);
});

test.each([
  "secretGenerator:\n- {name: a, literals: [key=hunter2, hunter3]}\n",
  'patches:\n- patch: "stringData: {key: hunter2}"\n',
])("a failure quotes no secret of %j", async (text) => {
  const { errors } = await renderManifests([folderWith({ "kustomization.yaml": text })], {});
  expect(errors.map(({ reason }) => reason)).toEqual([expect.stringMatching(/bad literal|an inline patch/)]);
  expect(errors[0].reason).not.toContain("hunter");
});

test("kustomizations that include each other are not skipped", async () => {
  const folder = folderWith({
    "a/kustomization.yaml": "resources: [../b]\n",
    "b/kustomization.yaml": "resources: [../a]\n",
  });
  const { errors } = await renderManifests([folder], {});
  expect(errors.map(({ reason }) => /cycle detected/.test(reason))).toEqual([true, true]);
});
