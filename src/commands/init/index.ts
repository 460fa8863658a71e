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

interface Part {
  readonly path: string;
  readonly text: string;
  /** What makes it unwanted, if not a file at its own path. */
  readonly yieldsTo?: string;
  /** What to tell a user who has one that lacks the given text. */
  readonly advice?: { readonly unless: RegExp; readonly note: string };
}

/** Overwrites nothing, and writes nothing if something is in the way. */
export function scaffold(folder: string, surroundings: ProjectEnvironment): Scaffold {
  refuseObstacle(folder);
  const parts = partsFor(folder, surroundings);
  for (const { path } of parts) refuseObstacle(dirname(join(folder, path)));
  if (isTaken(join(folder, "gatewright.yml")) && !isTaken(join(folder, "gatewright.yaml"))) {
    throw new UserError(`${join(folder, "gatewright.yml")} would be ignored: rename it to gatewright.yaml first`);
  }
  const kept = parts.filter(({ path, yieldsTo = path }) => isTaken(join(folder, yieldsTo)));
  const wanted = parts.filter((part) => !kept.includes(part));
  for (const { path, text } of wanted) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { flag: "wx" });
  }
  const advice = kept.flatMap(({ path, advice }) =>
    advice && !advice.unless.test(textOf(join(folder, path))) ? [advice.note] : [],
  );
  const created = wanted.map(({ path }) => path);
  return {
    created,
    kept: kept.map(({ path, yieldsTo = path }) => yieldsTo),
    notes: [...advice, ...(created.includes(WORKFLOW) ? workflowNotes(folder, surroundings) : [])],
  };
}

function partsFor(folder: string, { repository, manager, dependency }: ProjectEnvironment): Part[] {
  const theirTsconfig = join(folder, "tsconfig.json");
  const needsOwnTsconfig = isTaken(theirTsconfig) && !textOf(theirTsconfig).includes("policies-src");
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
    { path: "manifests/web.yaml", text: templates.MANIFEST, yieldsTo: "manifests" },
    {
      path: "tsconfig.json",
      text: templates.tsconfig("policies-src"),
      advice: {
        unless: /policies-src/,
        note: 'If your tsconfig.json takes in every folder, add "policies-src" to its "exclude": that has its own.',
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

/** What would keep the workflow from running, or from judging what is deployed. */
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

/** A broken link counts. */
function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function textOf(file: string): string {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8") : "";
}

function refuseObstacle(folder: string): void {
  if (dirname(folder) !== folder) refuseObstacle(dirname(folder));
  if (isTaken(folder) && !(existsSync(folder) && statSync(folder).isDirectory())) {
    throw new UserError(`${folder} is in the way: it is not a folder. Nothing was written.`);
  }
}
