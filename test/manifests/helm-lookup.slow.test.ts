import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { checkPaths } from "../../src/commands/check";
import { renderManifests } from "../../src/manifests";
import { StateForCharts } from "../../src/project/cluster/charts";
import { chartFiles, object } from "../conformance/deploys/objects";
import { manifestsOf } from "../support/built-in-checks";
import { folderWith } from "../support/folders";
import { program } from "../support/programs";

beforeAll(() => {
  process.env.GATEWRIGHT_HELM = program("helm");
});

const configMap = (name, data) => `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: ${name} }\ndata:\n${data}\n`;
const secret = (word) => object("Secret", "word", undefined, { data: { word } });
const WORD = 'lookup "v1" "Secret" "default" "word"';

function render(content, objects, options = {}) {
  const chartCluster = new StateForCharts(manifestsOf(objects), undefined);
  return renderManifests([folderWith(chartFiles(content, ""))], { release: "web", chartCluster, ...options });
}

async function check(content, objects) {
  const state = folderWith({ "state.json": objects.map((one) => JSON.stringify(one)).join("\n") });
  const options = {
    cluster: [join(state, "state.json")],
    only: ["server-helm", "server-schema", "valid-metadata"],
    defaults: true,
  };
  return (await checkPaths([folderWith(chartFiles(content, ""))], options)).report;
}

test("a lookup is answered wherever it is written, with the types of a real answer", async () => {
  const service = object("Service", "db", { note: 'a "}}" \\ é\n' }, { spec: { big: 12345678, none: null, list: [] } });
  const call = 'lookup "v1" "Service" "default" "db"';
  const data = `  {{- $db := ${call} -}}{{"\\n"}}
  integer: "{{ $db.spec.big }} {{ eq $db.spec.big 12345678 }}"
  json: {{ (${call}).spec | toJson | quote }}
  piped: {{ ("db" | lookup "v1" "Service" "default" | dig "metadata" "annotations" "note" "") | quote }}
  nested: {{ (lookup "v1" "Service" "default" (${call}).metadata.name).kind }}
  value: {{ tpl .Values.kind . }}
  file: {{ tpl (.Files.Get "kind.txt") . }}
  text: {{ "{{ lookup 1 }}" | quote }}
  {{- range $index, $item := (lookup "v1" "Service" "" "").items }}
  item{{ $index }}: {{ $item.metadata.name }}
  {{- end }}`;
  const kind = `{{ (${call}).kind }}`;
  const { manifests, errors } = await render(
    { "templates/a.yaml": configMap("a", data), "values.yaml": `kind: ${JSON.stringify(kind)}`, "kind.txt": kind },
    [service],
  );
  expect(errors).toEqual([]);
  expect(manifests.map(({ document }) => document.data)).toEqual([
    {
      integer: "12345678 true",
      json: '{"big":12345678,"list":[],"none":null}',
      piped: service.metadata.annotations.note,
      nested: "Service",
      value: "Service",
      file: "Service",
      text: "{{ lookup 1 }}",
      item0: "db",
    },
  ]);
  expect(manifests[0].rendering.helm.unanswered).toMatchObject([
    { reason: expect.stringContaining('"Service" "" "" is not known') },
  ]);
});

test("only what depends on an unknown answer is unchecked", async () => {
  const { findings, unchecked, skipped, errors } = await check(
    {
      "templates/_word.tpl": `{{ define "inner" }}{{ ${WORD} | len }}{{ end }}{{ define "outer" }}{{ include "inner" . }}{{ end }}`,
      "templates/a.yaml": configMap(
        "a",
        '{{- $count := include "outer" . }}\n  plain: 1\n  derived: {{ $count }}\n  {{- if $count }}\n  guarded: 2\n  {{- end }}',
      ),
      "templates/b.yaml": configMap("b", `  word: {{ required "create the Secret" (${WORD}).data }}`),
    },
    [object("Namespace", "default")],
  );
  expect(errors).toEqual([]);
  expect(findings.map(({ path }) => path.at(-1))).toEqual(["plain"]);
  expect(unchecked.map(({ policy, path }) => `${policy} ${path.at(-1) ?? ""}`).sort()).toEqual([
    "server-helm ",
    "server-helm ",
    "server-schema derived",
    "server-schema guarded",
  ]);
  expect(skipped).toMatchObject([{ file: expect.stringMatching(/b\.yaml$/), mayHideFindings: true }]);
});

test("a failure that a known answer causes is an error, and shows neither the Secret nor our template", async () => {
  const { errors } = await render(
    [`{{ fail (print "not " ((${WORD}).data.word | b64dec)) }}`],
    [secret(btoa("hunter22"))],
  );
  expect(errors).toMatchObject([{ reason: expect.stringMatching(/not \[hidden\]$/) }]);
  const missing = await render([`{{ (${WORD}).no.such }}`], [secret("")]);
  expect(missing.errors).toMatchObject([{ reason: expect.stringMatching(/at <lookup>: nil pointer/) }]);
});

test("a finding does not show a value that was looked up, even a short one in a label", async () => {
  const labelled = `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n  labels:\n    a: {{ (${WORD}).data.word | b64dec }}\n`;
  const { findings } = await check([labelled], [secret(btoa("a b!"))]);
  expect(findings).toMatchObject([{ message: expect.stringContaining('the value "[hidden]"') }]);
});

test("a withheld value can be decoded, and is uncertain", async () => {
  const { manifests } = await render(
    [configMap("a", `  word: {{ (${WORD}).data.word | b64dec }}`)],
    [secret("[withheld]")],
  );
  expect(manifests).toMatchObject([
    {
      document: { data: { word: "withheld" } },
      rendering: { helm: { unanswered: [{ reason: expect.stringContaining("withholds") }] } },
    },
  ]);
});

test("a release's Secret gives the revision, the values and the previous objects of its upgrade", async () => {
  const record = (version, status, release) => ({
    ...object("Secret", "", undefined, {
      data: { release: btoa(gzipSync(JSON.stringify(release)).toString("base64")) },
    }),
    metadata: { name: `v${version}`, labels: { owner: "helm", name: "web", version, status } },
  });
  const records = [
    record("9", "deployed", { manifest: configMap("a", "  old: x"), config: { word: "kept" } }),
    record("10", "failed", { apply_method: "ssa" }),
  ];
  const { manifests } = await render([configMap("a", "  new: {{ .Values.word }}-{{ .Release.Revision }}")], records);
  expect(manifests).toMatchObject([
    {
      document: { data: { new: "kept-11" }, metadata: { annotations: { "meta.helm.sh/release-name": "web" } } },
      previous: { data: { old: "x" } },
      rendering: { releases: ["upgrade"], helm: { stored: { status: "failed", applyMode: "server-side" } } },
    },
  ]);
});
