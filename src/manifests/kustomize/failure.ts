import { existsSync } from "node:fs";
import { pathText } from "../../kubernetes/paths";
import { readDocuments } from "../documents";
import { sourceAt } from "../files";
import type { InputNote } from "../manifest";
import { identityOf, type Kustomization, withIncluded } from "./kustomization";

const yamlLists: readonly unknown[] = ["resources", "bases", "patches", "patchesStrategicMerge", "patchesJson6902"];

/** kustomize tells of every folder on its way to a fault, and seldom of the file. This keeps the fault, and places it. */
export function failureNotes(stderr: string, root: Kustomization): InputNote[] {
  const said = stderr
    .slice(Math.max(0, stderr.search(/^error: /im)))
    .replace(/\s+/g, " ")
    .trim();
  const step = [...said.matchAll(/(?:recursed accumulation of|couldn't make target for) path '(.*?)': /g)].at(-1);
  const all = withIncluded(root);
  const blamed = all.find(({ folder }) => identityOf(folder) === step?.[1]) ?? root;
  const cause = said.slice(step ? step.index + step[0].length : "error: ".length);

  const entry = /accumulating resources from '(.*?)'/.exec(cause)?.[1];
  const missing = /no such file|cannot find the (file|path)/.test(cause)
    ? blamed.references.find(
        ({ written, file }) => cause.includes(written.replace(/^(.*=|\.\/)/, "")) && !existsSync(file),
      )
    : undefined;
  const reference = missing ?? blamed.references.find(({ written }) => written === entry);
  const unreadable = /yaml/i.test(cause.replace(/\.yaml/g, "")) ? all.flatMap(faultsInFilesOf) : [];
  const brief = missing
    ? `${missing.file} does not exist`
    : cause.replace(
        /^(accumulating \w+: |accumulation err='accumulating resources from '.*?': '.*?' must resolve to a file': )+/,
        "",
      );
  const note = {
    file: blamed.source.name,
    position: reference && blamed.document?.locate(reference.path),
    reason: brief + hintFor(cause, root),
  };
  return (unreadable.length > 0 ? unreadable : [note]).map((one) => ({
    ...one,
    reason: `kustomize cannot build ${root.folder}: ${one.reason}`,
  }));
}

/** The way round what is never done here. */
export function pipeline({ folder }: Kustomization, flag?: string): string {
  return `"${["kustomize build", ...(flag === undefined ? [] : [flag]), folder].join(" ")} | gatewright check -"`;
}

function hintFor(cause: string, root: Kustomization): string {
  const flags = {
    "--enable-helm": /--enable-helm/,
    "--enable-alpha-plugins": /plugins? (are )?disabled/,
    "--load-restrictor=LoadRestrictionsNone": /is not in or below/,
  };
  const flag = Object.entries(flags).find(([, sign]) => sign.test(cause))?.[0];
  return flag === undefined ? "" : ` (if you trust it, run ${pipeline(root, flag)})`;
}

function faultsInFilesOf({ source, references }: Kustomization): InputNote[] {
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
