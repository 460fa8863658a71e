import { parseManifests } from "../../src/manifests";
import { totalsOf } from "../../src/model/input-record";
import { githubReport } from "../../src/report/github";
import { jsonReport } from "../../src/report/json";
import { junitReport } from "../../src/report/junit";
import { sarifReport } from "../../src/report/sarif";
import { textReport } from "../../src/report/text";

const formatters = { text: textReport, json: jsonReport, sarif: sarifReport, junit: junitReport, github: githubReport };

export const printed = (format, report, options = { colour: false }) =>
  [...formatters[format](report, options)].join("");

export const manifestsOf = (text, name = "app.yaml") => parseManifests({ name, text }).manifests;

export function findingAt(manifest, path, fields = {}) {
  const { kind, metadata } = manifest.document;
  return {
    policy: "rule",
    enforcement: "deny",
    message: "fix it",
    stage: "policy",
    file: manifest.source.name,
    source: manifest.source,
    path,
    ...manifest.locate(path),
    kind,
    namespace: metadata?.namespace,
    name: metadata?.name ?? "",
    manifest,
    ...fields,
  };
}

export const resultOf = (findings, rest) => ({
  ...totalsOf([]),
  findings,
  objects: 2,
  files: 1,
  policies: 1,
  exempt: [],
  idleExemptions: [],
  unchecked: [],
  stages: ["validation", "pod-security", "policy", "quota"],
  ...rest,
});
