// Helm's errors may quote any value. These are the ones that probably end up in a Secret.
import { isJsonArray, isJsonObject, type Json } from "../../support/json";
import { decode } from "../files";
import type { SourceFile } from "../manifest";
import { stringsIn } from "../secrets/values";
import { readDocuments } from "../yaml/documents";
import type { Chart } from "./chart";

const SECRET_NAME =
  /pass(word|wd|phrase)?s?$|secrets?$|tokens?$|credentials?$|(api|access|private|secret|licen[cs]e|encryption)[-_]?keys?$/i;

/** The values whose names suggest a secret, or occur in a template that makes a Secret. */
export function secretValuesOf(chart: Chart, files: readonly SourceFile[], set: readonly string[]): string[] {
  const charts = withSubcharts(chart);
  const templates = charts.flatMap((one) => one.filesIn("templates")).map(([, bytes]) => decode(bytes));
  const used = new Set(
    templates
      .filter((text) => /\bkind:\s*["']?Secret\b/.test(text))
      .flatMap((text) => [...text.matchAll(/\.Values(?:\.\w+)*\.(\w+)/g)].map(([, name]) => name)),
  );
  const isSecret = (name: string): boolean => SECRET_NAME.test(name) || used.has(name);
  const valuesIn = (value: Json | undefined): string[] => {
    if (isJsonArray(value)) return value.flatMap(valuesIn);
    if (!isJsonObject(value)) return [];
    return Object.entries(value).flatMap(([name, part]) => (isSecret(name) ? stringsIn(part) : valuesIn(part)));
  };
  const documents = [...charts.flatMap((one) => one.file("values.yaml") ?? []), ...files].flatMap((file) => [
    ...readDocuments(file),
  ]);
  const assignments = set.flatMap((list) => list.split(/(?<!\\),/)).map((assignment) => assignment.split(/=(.*)/s));
  return [
    ...documents.flatMap((document) => ("value" in document ? valuesIn(document.value) : [])),
    ...assignments.flatMap(([path = "", value = ""]) =>
      path.split(/[.[]/).some(isSecret) ? [value.replace(/\\(.)/g, "$1")] : [],
    ),
  ];
}

function withSubcharts(chart: Chart): Chart[] {
  return [chart, ...chart.subcharts.flatMap(withSubcharts)];
}
