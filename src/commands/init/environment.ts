// Detects the repository, package manager and gatewright dependency in and above a new project's folder.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Json, stringAt } from "../../support/json";

export interface PackageManager {
  /** The command that adds a dependency. A tarball or a git URL follows it. */
  readonly add: string;
  /** Installs what the lock file says. */
  readonly install: string;
  /** Runs the installed gatewright, and never fetches a package of that name. */
  readonly run: string;
}

const NPM: PackageManager = { add: "npm install --save-dev", install: "npm ci", run: "npx --no-install gatewright" };

const BY_LOCK_FILE: Readonly<Record<string, PackageManager>> = {
  "package-lock.json": NPM,
  "pnpm-lock.yaml": {
    add: "pnpm add --save-dev",
    install: "corepack enable && pnpm install --frozen-lockfile",
    run: "pnpm exec gatewright",
  },
  "yarn.lock": {
    add: "yarn add --dev",
    install: "corepack enable && yarn install --frozen-lockfile",
    run: "yarn run gatewright",
  },
};

export interface ProjectEnvironment {
  /** The root of the git repository, if there is one. */
  readonly repository: string | undefined;
  readonly manager: PackageManager;
  /** The nearest package.json that depends on gatewright: its folder, and where it gets gatewright from. */
  readonly dependency: { readonly folder: string; readonly source: string } | undefined;
}

export function environmentOf(folder: string): ProjectEnvironment {
  const folders = upToRepository(resolve(folder));
  const [manager = NPM] = folders.flatMap((one) =>
    Object.entries(BY_LOCK_FILE).flatMap(([lock, owner]) => (existsSync(join(one, lock)) ? [owner] : [])),
  );
  const [dependency] = folders.flatMap((one) => {
    const source = sourceOfGatewright(join(one, "package.json"));
    return source === undefined ? [] : [{ folder: one, source }];
  });
  return { repository: folders.find(isRepository), manager, dependency };
}

function isRepository(folder: string): boolean {
  return existsSync(join(folder, ".git"));
}

/** The folder and its ancestors up to the repository's root, nearest first. */
export function upToRepository(folder: string): string[] {
  return isRepository(folder) || dirname(folder) === folder ? [folder] : [folder, ...upToRepository(dirname(folder))];
}

function sourceOfGatewright(packageFile: string): string | undefined {
  try {
    const json = JSON.parse(readFileSync(packageFile, "utf8").trimStart()) as Json;
    return stringAt(json, "devDependencies", "gatewright") ?? stringAt(json, "dependencies", "gatewright");
  } catch {
    // The file is missing or broken. The package manager reports a broken one.
    return undefined;
  }
}
