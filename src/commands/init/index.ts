// `gatewright init`: which files a folder gets, and what is left for the user to do.
import { existsSync, lstatSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { UserError } from "../../support/errors";
import type { ProjectEnvironment } from "./environment";
import * as templates from "./templates";

const SAMPLE = "policies-src/memory-ceiling";
const WORKFLOW = ".github/workflows/gatewright.yaml";

export interface Scaffold {
  /** Paths below the folder, with forward slashes. */
  readonly created: readonly string[];
  readonly kept: readonly string[];
  readonly notes: readonly string[];
}

interface ScaffoldFile {
  readonly path: string;
  readonly text: string;
  /** The path whose existence means that this file is not written. Default: its own path. */
  readonly unlessExists?: string;
  /** A note for a user whose existing file does not match the pattern. */
  readonly advice?: { readonly unless: RegExp; readonly note: string };
}

/** Never overwrites a file, and writes nothing at all if a file is where a folder is needed. */
export function scaffold(folder: string, environment: ProjectEnvironment): Scaffold {
  requireFolderOrAbsent(folder);
  const files = filesFor(folder, environment);
  for (const { path } of files) requireFolderOrAbsent(dirname(join(folder, path)));
  if (pathExists(join(folder, "gatewright.yml")) && !pathExists(join(folder, "gatewright.yaml"))) {
    throw new UserError(`${join(folder, "gatewright.yml")} would be ignored: rename it to gatewright.yaml first`);
  }
  const kept = files.filter(({ path, unlessExists = path }) => pathExists(join(folder, unlessExists)));
  const toCreate = files.filter((file) => !kept.includes(file));
  for (const { path, text } of toCreate) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { flag: "wx" });
  }
  const advice = kept.flatMap(({ path, advice }) =>
    advice && !advice.unless.test(readIfFile(join(folder, path))) ? [advice.note] : [],
  );
  const created = toCreate.map(({ path }) => path);
  return {
    created,
    kept: kept.map(({ path, unlessExists = path }) => unlessExists),
    notes: [...advice, ...(created.includes(WORKFLOW) ? workflowNotes(folder, environment) : [])],
  };
}

function filesFor(folder: string, { repository, manager, dependency }: ProjectEnvironment): ScaffoldFile[] {
  const existingTsconfig = join(folder, "tsconfig.json");
  const needsOwnTsconfig = pathExists(existingTsconfig) && !readIfFile(existingTsconfig).includes("policies-src");
  const isInstalledAbove = dependency !== undefined && dependency.folder !== resolve(folder);
  const fromRoot = relative(repository ?? folder, folder).replaceAll(sep, "/");
  return [
    { path: `${SAMPLE}/policy.ts`, text: templates.POLICY },
    { path: `${SAMPLE}/fixtures/allowed.yaml`, text: templates.ALLOWED },
    { path: `${SAMPLE}/fixtures/denied.yaml`, text: templates.DENIED },
    {
      path: "gatewright.yaml",
      text: templates.CONFIG,
      advice: {
        unless: /^[^#\n]*\b(own|memory-ceiling)\b/m,
        note: 'Your gatewright.yaml leaves memory-ceiling off. Add "own" to its presets to switch on all your policies.',
      },
    },
    // A sample among real manifests could get deployed.
    { path: "manifests/web.yaml", text: templates.MANIFEST, unlessExists: "manifests" },
    {
      path: "tsconfig.json",
      text: templates.tsconfig("policies-src"),
      advice: {
        unless: /policies-src/,
        note: 'If your tsconfig.json includes every folder, add "policies-src" to its "exclude": that has its own.',
      },
    },
    ...(needsOwnTsconfig ? [{ path: "policies-src/tsconfig.json", text: templates.tsconfig(".") }] : []),
    ...(isInstalledAbove ? [] : [{ path: "package.json", text: templates.PACKAGE }]),
    {
      path: ".gitignore",
      text: templates.GITIGNORE,
      advice: {
        unless: /\bbundles\b/,
        note: "Add generated/ and bundles/ to your .gitignore, unless you mean to commit what a build writes.",
      },
    },
    { path: WORKFLOW, text: templates.workflow(manager, fromRoot) },
  ];
}

/** Notes on anything that would keep the workflow from running, or from checking what is deployed. */
function workflowNotes(folder: string, { repository = resolve(folder), dependency }: ProjectEnvironment): string[] {
  const notes = [
    "The workflow checks only manifests/. If you deploy from elsewhere, name those paths in its last step.",
  ];
  if (repository !== resolve(folder)) {
    notes.push(`GitHub reads workflows only at a repository's root: move ${WORKFLOW} there.`);
  }
  if (dependency?.source.startsWith("file:")) {
    const path = relative(repository, resolve(dependency.folder, dependency.source.slice("file:".length)));
    if (path.split(sep)[0] === ".." || isAbsolute(path)) {
      notes.push(
        `CI will not find ${dependency.source}. Install gatewright from a git URL, or from a committed tarball.`,
      );
    }
  }
  return notes;
}

/** A broken symbolic link counts as existing. */
function pathExists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function readIfFile(file: string): string {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8") : "";
}

function requireFolderOrAbsent(folder: string): void {
  if (dirname(folder) !== folder) requireFolderOrAbsent(dirname(folder));
  if (pathExists(folder) && !(existsSync(folder) && statSync(folder).isDirectory())) {
    throw new UserError(`${folder} is in the way: it is not a folder. Nothing was written.`);
  }
}
