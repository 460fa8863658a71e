import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { customSchemas } from "../../src/admission/checks/server-custom-schema";
import { admissionContextOf } from "../../src/admission/context/submissions";
import { DEFAULT_PROFILE } from "../../src/kubernetes/profiles";
import { readConfig } from "../../src/project/config";
import { schemaFinder } from "../../src/project/schema-locations";
import { manifestsOf } from "../support/built-in-checks";
import { folderWith } from "../support/folders";
import { definition } from "./cluster/objects";

const closed = (properties, more) => ({ type: "object", properties, additionalProperties: false, ...more });
const rootWith = (spec, more) => ({ type: "object", properties: { kind: { type: "string" }, spec }, ...more });
const SIZED = JSON.stringify(rootWith(closed({ size: { type: "integer" } })));
const widget = (spec, more) => ({
  apiVersion: "toys.example.com/v1",
  kind: "Widget",
  metadata: { name: "w" },
  spec,
  ...more,
});

async function check(locations, objects = [widget({ size: "big" })], { config, cluster = [] } = {}) {
  const context = admissionContextOf(manifestsOf(objects), manifestsOf(cluster), undefined);
  const findings = await customSchemas(context, { findSchemas: schemaFinder(locations, config, DEFAULT_PROFILE) });
  return findings.map(({ level, message }) => `${level}: ${message}`);
}

const DENIED = ["deny: malformed: spec.size must be number"];
const UNCHECKED = [expect.stringMatching(/^unchecked: no schema is known.*no schema location has it/)];

describe("a folder", () => {
  test.each([
    ["toys.example.com/widget_v1.json", ""],
    ["v1.34.0-standalone-strict/widget-toys-v1.json", ""],
    ["master-standalone/widget-toys-v1.json", ""],
    ["widget_v1.json", ""],
    ["v1/toys.example.com-widget.json", "{{ .ResourceAPIVersion }}/{{.Group}}-{{.ResourceKind}}.json"],
  ])("may hold %s", async (file, template) => {
    expect(await check(["default", folderWith(), join(folderWith({ [file]: SIZED }), template)])).toEqual(DENIED);
  });

  test("is relative to the configuration that names it, and yields to a CRD", async () => {
    const folder = folderWith({
      "schemas/widget_v1.json": SIZED,
      "gatewright.yaml": "version: 1\nschemaLocations: [schemas]",
    });
    const config = readConfig(join(folder, "gatewright.yaml"));
    expect(await check([], undefined, { config })).toEqual(DENIED);
    expect(
      await check([], undefined, { config, cluster: [definition("toys.example.com", "Widget", "Namespaced")] }),
    ).toEqual([]);
  });

  test("is not left by a kind that is a path", async () => {
    const folder = folderWith({ "inner/.keep": "", "widget_v1.json": SIZED });
    expect(await check([join(folder, "inner")], [widget({ size: "big" }, { kind: "../Widget" })])).toEqual(UNCHECKED);
  });

  test.each([
    ["absent", /there is no .*absent/],
    ["{{.Kind}}.json", /has {{.Kind}}; a template may use only/],
    ["{{.ResourceKind}}.yaml", /is not JSON/],
    ["crds", /name it with --cluster/],
    ["bad", /widget_v1.json is not a JSON Schema/],
  ])("is refused as %s", async (path, expected) => {
    const folder = folderWith({ "crds/a.yaml": "", "bad/widget_v1.json": '{"message": "Not Found"}' });
    await expect(check([join(folder, path)])).rejects.toThrow(expected);
  });
});

describe("a URL", () => {
  const requests = [];
  const server = createServer(({ url, headers }, response) => {
    requests.push(url);
    const [, first] = url.split("/");
    const isFound = url.endsWith("/toys.example.com/widget_v1.json") && first !== "empty";
    const isAllowed = first !== "private" || headers.authorization === `Basic ${btoa("me:token")}`;
    response
      .writeHead(first === "broken" ? 500 : !isAllowed ? 401 : isFound ? 200 : 404)
      .end(first === "login" ? "<html>" : SIZED);
  });
  const url = (folder, user = "") =>
    `http://${user}127.0.0.1:${server.address().port}/${folder}/{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json`;

  beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
  beforeEach(() => {
    requests.length = 0;
    Object.assign(process.env, {
      GATEWRIGHT_CACHE: folderWith(),
      GATEWRIGHT_OFFLINE: "",
      NO_PROXY: "127.0.0.1",
      no_proxy: "127.0.0.1",
    });
  });
  afterAll(() => server.close());

  test("is asked once for each custom kind, and then the cache answers", async () => {
    const objects = [widget({ size: "big" }), widget({ size: 1 }), { apiVersion: "v1", kind: "ConfigMap" }];
    for (const offline of ["", "", "1"]) {
      process.env.GATEWRIGHT_OFFLINE = offline;
      expect(await check([url("empty"), url("full")], objects)).toEqual(DENIED);
    }
    expect(requests.map((path) => path.split("/")[1])).toEqual(["empty", "full", "empty"]);
  });

  test("leaves a kind unchecked on a 404, and fails on anything else", async () => {
    expect(await check([url("empty")])).toEqual(UNCHECKED);
    await expect(check([url("broken")])).rejects.toThrow(/widget_v1.json: HTTP status 500/);
    await expect(check([url("login")])).rejects.toThrow(/is not a JSON Schema/);
  });

  test("sends a password, and never prints it", async () => {
    expect(await check([url("private", "me:token@")])).toEqual(DENIED);
    await expect(check([url("private", "me:wrong@")])).rejects.toThrow(/downloaded: http:\/\/127.*401$/);
  });

  test("is never asked while downloads are forbidden", async () => {
    process.env.GATEWRIGHT_OFFLINE = "1";
    await expect(check([url("full")])).rejects.toThrow("GATEWRIGHT_OFFLINE forbids downloads");
    expect(requests).toEqual([]);
  });
});

describe("a JSON Schema is checked as its CRD would be", () => {
  const string = { type: "string" };
  const either = (name) => ({ properties: { [name]: {} }, required: [name], additionalProperties: false });
  const tree = { definitions: { node: closed({ name: string, child: { $ref: "#/definitions/node" } }) } };
  test.each([
    ["an unknown field", closed({ size: string }), { sise: "" }, /^deny: unknown field spec.sise/],
    ["an open object", { type: "object", properties: { a: string } }, { b: { c: 1 } }],
    ["unknown fields that the CRD keeps", closed({}, { "x-kubernetes-preserve-unknown-fields": true }), { b: 1 }],
    ["a default of a required field", closed({ a: { ...string, default: "" } }, { required: ["a"] }), {}],
    [
      "a branch that the converter has closed",
      closed({ a: string, b: string, c: string }, { oneOf: ["a", "b"].map(either) }),
      { a: "", c: "" },
    ],
    [
      "a field that is named properties",
      closed({ properties: string, additionalProperties: false }),
      { properties: "" },
    ],
    [
      "an item of a list",
      closed({ a: { type: "array", items: closed({}) } }),
      { a: [{ b: 1 }] },
      /^deny: unknown field spec.a\[0\].b/,
    ],
    [
      "a rule",
      closed({ a: string }, { "x-kubernetes-validations": [{ rule: "has(self.a)" }] }),
      {},
      /^deny: .*breaks a rule/,
    ],
    ["a null", closed({ a: { type: ["string", "null"] } }), { a: null }],
    ["several types", closed({ a: { type: ["string", "integer"] } }), { a: true }, /^deny/],
    ["a bound of a later draft", closed({ a: { exclusiveMinimum: 1 } }), { a: 1 }, /^deny: .*more than 1/],
    ["a reference", { $ref: "#/definitions/node" }, { name: 1 }, /^deny: malformed: spec.name/],
    ["recursion", { $ref: "#/definitions/node" }, { child: {} }, /^unchecked: spec.child .*recursion/],
    ["another file", { $ref: "other.json" }, {}, /^unchecked: .*other.json/],
    ["patterns of keys", closed({}, { patternProperties: {} }), { a: 1 }, /^unchecked: .*patternProperties/],
    ["a branch that is not understood", { oneOf: [{ type: "object" }, { patternProperties: {} }] }, {}, /^unchecked/],
  ])("%s", async (_, schema, spec, expected = undefined) => {
    const folder = folderWith({ "widget_v1.json": JSON.stringify(rootWith(schema, tree)) });
    expect(await check([folder], [widget(spec)])).toEqual(expected ? [expect.stringMatching(expected)] : []);
  });

  test("a misspelt spec", async () => {
    const found = await check([folderWith({ "widget_v1.json": SIZED })], [widget(undefined, { sepc: {} })]);
    expect(found).toEqual([expect.stringMatching(/^deny: unknown field sepc/)]);
  });
});
