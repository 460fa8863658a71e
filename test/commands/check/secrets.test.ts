import { join } from "node:path";
import { renderManifests } from "../../../src/manifests";
import { reportOf } from "../../../src/report/report";
import { checkPaths } from "../../support/check";
import { folderWith } from "../../support/folders";
import { chartFile, renderers } from "./support";

beforeAll(() => {
  Object.assign(process.env, renderers());
});

const checked = (object, only = ["api-server"]) =>
  checkPaths([join(folderWith({ "a.json": JSON.stringify(object) }), "a.json")], { only });
const secret = (fields) => ({ apiVersion: "v1", kind: "Secret", metadata: { name: "db" }, ...fields });

describe("an object that SOPS has encrypted", () => {
  const encrypted = (type = "str") => `ENC[AES256_GCM,data:Tr7oKq==,iv:1=,tag:x==,type:${type}]`;
  const sops = { mac: encrypted(), encrypted_regex: "^(data|stringData)$", version: "3.8.1" };
  const pod = (container, spec = {}) => ({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "a" },
    spec: { containers: [{ name: "a", image: "a:1", ...container }], ...spec },
  });

  test.each([
    ["data", secret({ data: { password: encrypted() } })],
    [
      "a registry's login",
      secret({ type: "kubernetes.io/dockerconfigjson", stringData: { ".dockerconfigjson": encrypted() } }),
    ],
    ["binary data", { ...secret({ binaryData: { a: encrypted() } }), kind: "ConfigMap" }],
    [
      "a number, a flag and a name",
      pod({ name: encrypted(), ports: [{ containerPort: encrypted("int") }], tty: encrypted("bool") }),
    ],
  ])("has unchecked values in %s, and no finding about them", async (_, object) => {
    const { findings, unchecked, inputs } = await checked({ ...object, sops });
    expect(findings).toEqual([]);
    expect(unchecked.filter(({ policy }) => policy === "sops")).toHaveLength(1);
    expect(inputs).toMatchObject([{ outcome: "unchecked" }]);
  });

  test.each([
    ["a bad key", secret({ data: { "a b": encrypted() } }), /"a b"/],
    ["a missing key", secret({ type: "kubernetes.io/tls", data: { "tls.crt": encrypted() } }), /tls\.key/],
    ["a value that is not encrypted", secret({ data: { a: encrypted(), b: "not base64!" } }), /data\.b/],
    ["an unknown field", pod({ env: [{ name: "A", value: encrypted() }] }, { colour: "red" }), /colour/],
  ])("is still denied for %s", async (_, object, message) => {
    expect((await checked({ ...object, sops })).denials).toMatchObject([{ message: expect.stringMatching(message) }]);
  });

  test("is still denied for a plain value, although the message quotes an encrypted name", async () => {
    const object = pod({ name: encrypted(), securityContext: { privileged: true } });
    expect((await checked({ ...object, sops }, ["pss-privileged"])).denials).toHaveLength(1);
  });

  test("is recognized as an item of a List", async () => {
    const list = `apiVersion: v1\nkind: List\nitems:\n- ${JSON.stringify(secret({ data: { a: encrypted() } }))}\nsops:\n  mac: ${encrypted()}\n`;
    const result = await checkPaths([folderWith({ "a.yaml": list })], { only: ["api-server"] });
    expect(result).toMatchObject({ findings: [], unchecked: [{ policy: "sops" }] });
  });

  test("is skipped if its kind is encrypted too", async () => {
    const { objects, skipped } = await checked({ apiVersion: encrypted(), kind: encrypted(), sops });
    expect({ objects, skipped }).toMatchObject({ objects: 0, skipped: [{ mayHideFindings: true }] });
  });

  test("is not mistaken for one that merely has a field of that name", async () => {
    expect((await checked(secret({ sops: {} }))).denials).toMatchObject([{ message: expect.stringContaining("sops") }]);
  });
});

test.each(["stringData", "base64", "plain text", "Secret"])(
  "a Secret's value %j hides none of our words",
  async (word) => {
    const messagesFor = async (value, ownIds) => {
      const result = await checked(secret({ data: { password: "not/encoded!" }, stringData: { note: value } }));
      return reportOf(result, { ownIds }).findings.map(({ message }) => message);
    };
    const plain = await messagesFor("unrelated", new Set());
    expect(plain).toEqual([expect.stringContaining(word)]);
    expect(await messagesFor(word, new Set())).toEqual(plain);
    // A user's own policy may print a value anywhere.
    expect(await messagesFor(word, new Set(["server-schema"]))).toEqual([expect.not.stringContaining(word)]);
  },
);

describe("a renderer's error does not print a Secret's value", () => {
  const value = "Hunter2Zq9xW";
  const generating = (source) => ({ "kustomization.yaml": `secretGenerator: [{name: db, ${source}}]` });
  const chart = (template, values = "") => ({
    "Chart.yaml": chartFile("db"),
    "values.yaml": values,
    "templates/secret.yaml": `apiVersion: v1\nkind: Secret\nmetadata: {name: db}\n${template}`,
  });

  test.each([
    [
      "an env file in Latin-1",
      { ...generating("envs: [db.env]"), "db.env": Buffer.from(`A=grün-${value}\n`, "latin1") },
      {},
    ],
    ["a value's repeated line", { ...generating("envs: [db.env]"), "db.env": `A=b\n${value}\n${value}\n` }, {}],
    ["a literal without a key", generating(`literals: [${value}]`), {}],
    ["a literal among the files", generating(`files: ["password=${value}"]`), {}],
    [
      "a patch without a kind",
      { "kustomization.yaml": `patchesStrategicMerge: ["metadata: {name: a}\\nstringData: {p: ${value}}"]` },
      {},
    ],
    ["an escaped comma", chart("{{ fail .Values.password }}"), { set: [`password=a\\,${value}`] }],
    [
      "two spaces, in a second document",
      chart("{{ fail .Values.password }}", `a: b\n---\npassword: "a  ${value}"`),
      {},
    ],
    ["a loop over a value", chart("{{ range .Values.db.login }}{{ end }}", `db: {login: ${value}}`), {}],
    ["a chart's own message", chart('{{ fail (printf "weak: %s" .Values.password) }}'), { set: [`password=${value}`] }],
    ["an encoded value", chart("{{ fail (b64enc .Values.token) }}", `token: ${value}`), {}],
  ])("%s", async (_, files, options) => {
    const { errors } = await renderManifests([folderWith(files)], options);
    expect(errors).toHaveLength(1);
    const forms = [value, btoa(value), [...Buffer.from(value)].join(" ")];
    expect(forms.filter((form) => errors[0].reason.includes(form))).toEqual([]);
  });
});
