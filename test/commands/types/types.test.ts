import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gatewright } from "../../../scripts/command-line";
import { typesFiles, writeTypes } from "../../../src/commands/types";
import { parseManifests } from "../../../src/manifests";
import { syncSet, syncWarnings } from "../../../src/targets/gatekeeper/sync";
import { contentsOf, folderWith } from "../../support/folders";
import { agreed, runPolicies, withCompiled } from "../../support/language";

const [string, integer] = [{ type: "string" }, { type: "integer" }];
const object = (properties, rest = {}) => ({ type: "object", properties, ...rest });
const version = (name, spec, rest = {}) => ({
  name,
  served: true,
  schema: { openAPIV3Schema: object({ spec }, { required: ["spec"] }) },
  ...rest,
});
const crd = (key, versions, scope = "Namespaced") => {
  const [group, kind] = key.split("/");
  const spec = { group, scope, names: { kind, plural: `${kind.toLowerCase()}s` }, versions };
  return { apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition", metadata: { name: "x" }, spec };
};
const yamlOf = (documents) => documents.map((document) => JSON.stringify(document)).join("\n---\n");
const filesFor = (documents, note = () => {}) =>
  typesFiles(parseManifests({ name: "crd.yaml", text: yamlOf(documents) }).manifests, note);

const port = object({ port: integer }, { required: ["port"] });
const widgetSpec = object(
  {
    name: { ...string, description: "Ends a comment: */ throw 1; /*\r\nand\u2028goes on\n@ts-expect-error" },
    mode: { ...string, enum: ["On", 'O"ff', null], default: "On" },
    owner: { ...string, nullable: true },
    surge: { "x-kubernetes-int-or-string": true, anyOf: [integer, string] },
    ratio: { type: "number" },
    level: { ...integer, enum: [1, 2] },
    gaps: { type: "array", items: { ...string, nullable: true } },
    limits: { type: "object", additionalProperties: port },
    values: { "x-kubernetes-preserve-unknown-fields": true },
    open: object({ known: string }, { "x-kubernetes-preserve-unknown-fields": true }),
    template: { type: "object", "x-kubernetes-embedded-resource": true, "x-kubernetes-preserve-unknown-fields": true },
    "a.b/c": port,
    aBC: object({ other: string }),
    "*": object({ ["__proto__"]: string, new: string, "1st": string }),
  },
  { required: ["name", "mode", "owner", "undeclared"] },
);
const withStatus = object({ spec: widgetSpec, status: port }, { required: ["spec", "status"] });
const DEFINITIONS = [
  crd("a.example/Widget", [
    { name: "v1", served: true, schema: { openAPIV3Schema: withStatus }, subresources: { status: {} } },
  ]),
  crd("b.example/Widget", [
    version("v1alpha1", object({}), { served: false }),
    version("v1", object({ count: integer, name: string }, { required: ["count"] })),
    version("v2", object({ size: port, name: string }, { required: ["size"] }), { storage: true }),
  ]),
  ...["Policy", "Integer", "Record"].map((kind) =>
    crd(
      `c.example/${kind}`,
      [version("v1", object({ ports: { type: "object", additionalProperties: integer } }))],
      "Cluster",
    ),
  ),
  crd("c.example/Loose", [{ name: "v1", served: true }]),
];

const TYPES = Object.fromEntries(filesFor(DEFINITIONS).map(({ name, text }) => [`types/${name}`, text]));
const policy = (id, match, body, imports = "") => ({
  [`${id}.ts`]: `import { definePolicy } from "gatewright"; ${imports}
    export default definePolicy({ id: "${id}", description: "", match: "${match}", check(it, { deny, cluster }) { ${body} } });`,
});
const resource = (apiVersion, kind, spec, rest) => ({ apiVersion, kind, metadata: { name: "it" }, spec, ...rest });
const widget = (spec, rest) => resource("a.example/v1", "Widget", spec, rest);
const LOOKUPS = policy(
  "lookups",
  "a.example/Widget",
  `deny(\`\${cluster.get("c.example/Policy", "it", "shop")?.spec.ports?.http} \${cluster.list("c.example/Policy", "shop").length}\`);
   if (cluster.get("b.example/Widget", "it", "shop")) deny("found");`,
);

describe("policies on generated types", () => {
  const DOCUMENTS = [
    widget({ name: "bare", owner: null, gaps: [null, "x"] }, { status: {} }),
    widget({
      ...{ name: "full", mode: "Odd", owner: "me", surge: "5%", ratio: 0.5, level: 2, limits: { a: { port: 1 } } },
      ...{ values: [1], open: { extra: true }, template: { apiVersion: "v1", kind: "Pod" }, "a.b/c": { port: 2 } },
    }),
    widget({ surge: 1.5 }),
    resource("b.example/v1", "Widget", { count: 3 }),
    resource("b.example/v2", "Widget", { size: { port: 4 } }),
  ];
  let results;
  beforeAll(async () => {
    const everyFile = Object.keys(TYPES).map((name) => `import type {} from "./${name}";`);
    const files = {
      ...TYPES,
      ...LOOKUPS,
      ...policy(
        "fields",
        "a.example/Widget",
        `const spec: WidgetSpec = it.spec;
         deny([spec.name.length, spec.mode ?? "On", spec.owner, spec.surge, spec.ratio, spec.level, spec.gaps?.length,
           spec.limits?.a?.port, Array.isArray(spec.values), spec.open?.extra === true, spec.template?.kind,
           spec["a.b/c"]?.port, spec.aBC?.other, spec["*"]?.["1st"], it.status?.port].join());`,
        `import type { WidgetSpec } from "./types/widgets.a.example"; ${everyFile.join("")}`,
      ),
      ...policy(
        "versions",
        "b.example/Widget",
        'deny(`${it.spec.name} ${it.apiVersion === "b.example/v2" ? it.spec.size.port : it.spec.count}`);',
      ),
      ...policy("one-version", "b.example/Widget", "deny(`${it.spec.count}`);"),
      ...policy("misspelt", "a.example/Widget", "deny(it.spec.nmae);"),
      ...policy("no-such-value", "a.example/Widget", 'if (it.spec.mode === "Of") deny("off");'),
      ...policy("defaulted", "a.example/Widget", "deny(it.spec.mode);"),
    };
    results = await runPolicies(files, DOCUMENTS, [resource("c.example/v1", "Policy", { ports: { http: 80 } })]);
  });

  test("read every form of field, and call malformed only what the server would refuse", () => {
    expect(agreed(results.of("fields")).slice(0, 3)).toEqual([
      ["4,On,,,,,2,,false,false,,,,,"],
      ["4,Odd,me,5%,0.5,2,,1,true,true,Pod,2,,,"],
      ["malformed: spec.name must be string", "malformed: spec.surge must be integer"],
    ]);
  });

  test("tell versions apart by apiVersion, and one group's Widget from another's", () => {
    expect(agreed(results.of("versions"))).toEqual([[], [], [], ["undefined 3"], ["undefined 4"]]);
  });

  test("find a cluster-scoped object from any namespace", () => {
    expect(agreed(results.of("lookups"))[0]).toEqual(["80 1"]);
  });

  test("have type errors where the policy is wrong, and nowhere else", () => {
    expect(results.diagnostics.map(({ code, span }) => `${code} ${span.label}`)).toEqual(
      ["defaulted", "misspelt", "no-such-value", "one-version"].map((id) => `type-error policies/${id}.ts`),
    );
  });
});

test("Gatekeeper syncs the storage version, unless another is configured", () =>
  withCompiled({ ...TYPES, ...LOOKUPS }, ({ policies }) => {
    expect(syncWarnings(policies)).toEqual([]);
    expect(syncSet(policies, { "c.example/Policy": "v9" }).spec.gvks).toEqual([
      { group: "b.example", kind: "Widget", version: "v2" },
      { group: "c.example", kind: "Policy", version: "v9" },
    ]);
  }));

test("descriptions and defaults become doc comments, and a repeated object is written once", () => {
  const text = TYPES["types/widgets.a.example.ts"];
  expect(text).toContain("   * Ends a comment: *\\/ throw 1; /*\n   * and\n   * goes on\n");
  expect(text).toContain('  /** @default "On" */\n  mode?: "On" | "O\\"ff";');
  expect(text).toContain("export type WidgetSpecABC = WidgetSpecLimitsValue;");
});

test("Lists are unpacked, a later definition wins, and what is skipped is reported", () => {
  const notes = [];
  const items = [crd("a.example/A", [version("v1", port)]), { apiVersion: "v1", kind: "Service" }];
  const documents = [
    { apiVersion: "v1", kind: "List", items },
    crd("a.example/A", [version("v2", port)]),
    crd("a.example/B", [version("v1", port, { served: false })]),
  ];
  expect(filesFor(documents, (note) => notes.push(note))).toMatchObject([{ key: "a.example/A", versions: ["v2"] }]);
  expect(notes).toEqual([expect.stringMatching(/^1 object that/), expect.stringMatching(/:5: .* serves no version/)]);
});

test.each([
  [{ ...DEFINITIONS[0], apiVersion: "apiextensions.k8s.io/v1beta1" }, "use one in apiextensions.k8s.io/v1"],
  [{ ...DEFINITIONS[0], spec: {} }, "has no spec.group"],
  [{ ...DEFINITIONS[0], spec: { ...DEFINITIONS[0].spec, group: "../up.example" } }, "as its spec.group"],
  [crd('a.example/A"', []), "as its spec.names.kind"],
  [crd("a.example/A", []), "has no spec.versions"],
  [crd("a.example/A", [version('v"', port)]), "as its spec.versions.0.name"],
  [crd("a.example/A", [version("v1", port)], "Global"), "as its spec.scope"],
  [crd("networking.k8s.io/Ingress", [version("v1", port)]), "is built in"],
])("a broken definition is refused: %#", (definition, message) => {
  expect(() => filesFor([definition])).toThrow(new RegExp(`^crd.yaml:1: .*${message}`));
});

test("only its own files are replaced, and none if another is in the way", () => {
  const [first, second] = filesFor(DEFINITIONS);
  const before = { [first.name]: `${first.text}// stale`, [second.name]: "// mine" };
  const folder = folderWith(before);
  expect(() => writeTypes(folder, [first, second])).toThrow(`did not write ${join(folder, second.name)}`);
  expect(contentsOf(folder)).toEqual(before);
  writeTypes(folder, [first]);
  expect(contentsOf(folder)).toEqual({ ...before, [first.name]: first.text });

  mkdirSync(join(folder, "linked"));
  symlinkSync(join(folder, first.name), join(folder, "linked", first.name));
  expect(() => writeTypes(join(folder, "linked"), [first])).toThrow("did not write");
});

test("the command writes into the policies folder, and fails on input that has no CRD", async () => {
  const folder = folderWith({ "crd.yaml": yamlOf([DEFINITIONS[0]]), "other.yaml": yamlOf([widget({})]) });
  expect(await gatewright(["types", "crd.yaml"], folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('match: "a.example/Widget" (v1)'),
  });
  expect(Object.keys(contentsOf(join(folder, "policies-src")))).toEqual(["types/widgets.a.example.ts"]);
  expect(await gatewright(["types", "other.yaml"], folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no CustomResourceDefinition to write types for"),
  });
});
