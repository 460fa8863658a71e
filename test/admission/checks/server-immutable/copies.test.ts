import { immutableFields } from "../../../../src/admission/checks/server-immutable";
import { admissionContextOf } from "../../../../src/admission/context/submissions";
import { checkPaths } from "../../../support/check";
import { manifestsOf, checkFindings } from "../../../support/built-in-checks";
import { folderWith } from "../../../support/folders";
import { program } from "../../../support/programs";

describe("an object that is given twice", () => {
  const set = (spec, metadata = {}) => ({
    apiVersion: "apps/v1",
    kind: "StatefulSet",
    metadata: { name: "db", ...metadata },
    spec,
  });
  const [a, b] = [set({ serviceName: "a" }), set({ serviceName: "b" })];

  test("is an update of its earlier copy in the same file only", () => {
    expect(checkFindings(immutableFields, [a, b])).toMatchObject([{ level: "deny", path: "spec.serviceName" }]);
    expect(checkFindings(immutableFields, [a, set({ serviceName: "a", replicas: 2 })])).toEqual([]);
    const apart = [...manifestsOf([a], "a.yaml"), ...manifestsOf([b], "b.yaml")];
    expect(immutableFields(admissionContextOf(apart, [], undefined))).toEqual([]);
  });

  test("is compared with the stored object as the earlier copy left it", () => {
    const cluster = [set({ serviceName: "a" }, { uid: "1" })];
    expect(checkFindings(immutableFields, [set({}), a], { cluster })).toEqual([]);
    expect(checkFindings(immutableFields, [b, a], { cluster })).toMatchObject([
      { message: expect.stringContaining('"a" to "b"') },
    ]);
  });
});

describe("a chart's upgrade", () => {
  beforeAll(() => {
    process.env.GATEWRIGHT_HELM = program("helm");
  });

  const secret = (name, value) =>
    `apiVersion: v1\nkind: Secret\nmetadata: { name: "${name}" }\nimmutable: true\nstringData:\n  p: "${value}"\n---\n`;
  const job = (name, value, more = "") =>
    `apiVersion: batch/v1\nkind: Job\nmetadata: { name: "${name}" }\nspec:\n  ${more}\n  template: { metadata: { annotations: { a: "${value}" } } }\n---\n`;
  const RANDOM = "{{ randAlphaNum 12 }}";
  const REVISION = "{{ $.Release.Revision }}";

  test("fails on a value that changes with each rendering or revision, unless the chart keeps it", async () => {
    const folder = folderWith({
      "Chart.yaml": "apiVersion: v2\nname: c\nversion: 1.0.0\n",
      "templates/_kept.tpl": `{{ define "kept" }}{{ (lookup "v1" "Secret" "default" "kept") | dig "data" "p" "" | b64dec | default (randAlphaNum 12) }}{{ end }}`,
      "templates/secrets.yaml": secret("random", RANDOM) + secret("fixed", "same"),
      "templates/kept.yaml": secret("kept", `{{ include "kept" . }}`),
      "templates/jobs.yaml":
        job("rolled", RANDOM) + job("revised", REVISION) + job("expiring", REVISION, "ttlSecondsAfterFinished: 0"),
      "templates/renamed.yaml": job(`named-${RANDOM}`, RANDOM) + job(`numbered-${REVISION}`, REVISION),
    });
    const { findings } = await checkPaths([folder], { only: ["server-immutable"] });
    expect(
      findings.map(({ enforcement, name, rendering }) => [enforcement, name, ...rendering.releases].join(" ")).sort(),
    ).toEqual(["deny random upgrade", "deny revised upgrade", "deny rolled upgrade", "warn expiring upgrade"]);
  });
});
