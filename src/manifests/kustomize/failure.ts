import { existsSync } from "node:fs";
import { basename } from "node:path";
import { pathText } from "../../kubernetes/paths";
import { readDocuments } from "../yaml/documents";
import { sourceAt } from "../files";
import type { InputNote } from "../manifest";
import { withoutValues } from "../secrets";
import { canonicalPath, type Kustomization, type Reference, withIncluded } from "./kustomization";
import { secretValuesOf } from "./secret-values";

const yamlLists: readonly unknown[] = ["resources", "bases", "patches", "patchesStrategicMerge", "patchesJson6902"];

/** Removes from kustomize's message the steps that led to the error, and any quoted input, which may be a Secret's. */
const REDACTIONS: readonly (readonly [RegExp, string])[] = [
  [/^(accumulating \w+: |accumulation err='accumulating resources from '.*?': '.*?' must resolve to a file': )+/, ""],
  [/^accumulation err='accumulating resources from '(.*?)': (.*)': must build at directory.*/, "$1: $2"],
  [/literal sources \[.*\]: (invalid literal source .*(?=, expected))?/, "a generator has a bad literal"],
  [/line \[[\d ]*\] has invalid utf8 bytes.*/, "a line is not valid UTF-8; save the file as UTF-8"],
  [/ with config: `.*`/, ""],
  [/\[patch: ".*"\]/, "an inline patch"],
  [/ in object \{.*\}| from generator &\{.*?\}/, ""],
];

/**
 * kustomize lists every folder on its way to an error, but seldom the file. This keeps the cause and finds its
 * position.
 */
export function failureNotes(stderr: string, root: Kustomization): InputNote[] {
  const message = stderr
    .replace(/^[^]*?^error: /im, "")
    .replace(/\s+/g, " ")
    .trim();
  const step = [...message.matchAll(/(?:recursed accumulation of|couldn't make target for) path '(.*?)': /g)].at(-1);
  const cause = step ? message.slice(step.index + step[0].length) : message;
  const all = withIncluded(root);
  const failing = all.find(({ folder }) => canonicalPath(folder) === step?.[1]) ?? root;
  const inFiles = /(?<!\.)yaml/i.test(cause) ? all.flatMap(yamlErrorsIn) : [];
  return (inFiles.length > 0 ? inFiles : [errorIn(failing, cause, all.flatMap(secretValuesOf))]).map((note) => ({
    ...note,
    reason: `kustomize cannot build ${root.folder}: ${note.reason}${hintFor(cause, root)}`,
  }));
}

function errorIn(
  { source, document, references }: Kustomization,
  cause: string,
  secrets: readonly string[],
): InputNote {
  const isMissing = ({ written, file }: Reference): boolean =>
    /no such file|cannot find the (file|path)/.test(cause) &&
    cause.includes(basename(file)) &&
    !written.includes("\n") &&
    !existsSync(file);
  const missing = references.find(isMissing);
  const reference = missing ?? references.find(({ written }) => cause.includes(`resources from '${written}'`));
  return {
    file: source.name,
    position: reference && document?.locate(reference.path),
    reason: missing
      ? whyMissing(missing)
      : withoutValues(
          REDACTIONS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), cause),
          secrets,
        ),
  };
}

function whyMissing({ path, written, file }: Reference): string {
  const mayBeLiteral = path[0] === "secretGenerator" && /=[^./]*$/.test(written);
  return mayBeLiteral
    ? 'this file does not exist; if it is the value itself, list it under "literals"'
    : `${file} does not exist`;
}

/** The shell pipeline with which the user can run kustomize with features that gatewright never enables. */
export function manualPipeline({ folder }: Kustomization, flag?: string): string {
  return `"${["kustomize build", ...(flag === undefined ? [] : [flag]), folder].join(" ")} | gatewright check -"`;
}

function hintFor(cause: string, root: Kustomization): string {
  const flags = {
    "--enable-helm": /--enable-helm/,
    "--enable-alpha-plugins": /plugins? (are )?disabled/,
    "--load-restrictor=LoadRestrictionsNone": /is not in or below/,
  };
  const flag = Object.entries(flags).find(([, pattern]) => pattern.test(cause))?.[0];
  return flag === undefined ? "" : ` (if you trust it, run ${manualPipeline(root, flag)})`;
}

function yamlErrorsIn({ source, references }: Kustomization): InputNote[] {
  const files = references
    .filter(({ path }) => yamlLists.includes(path[0]))
    .flatMap(({ file }) => sourceAt(file) ?? []);
  return [source, ...files].flatMap((file) =>
    [...readDocuments(file)].flatMap((document) =>
      "reason" in document
        ? [{ file: file.name, ...document }]
        : document.duplicates.map(({ path, position }) => ({
            file: file.name,
            position,
            reason: `${pathText(path)} is written more than once; keep only one`,
          })),
    ),
  );
}
