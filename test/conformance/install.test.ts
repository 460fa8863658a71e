// Installs the package as its users do, and follows their first steps. FULL=1 adds the slower ways to install it.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "@jest/globals";
import { name, version } from "../../package.json";
import { packageRoot } from "../../src/support/package-root";
import { requireProgram, runProgram, variableFor } from "../../src/toolchain";
import { folderWith } from "../support/folders";
import { flagSetting } from "../support/settings";
import { USER_FILES } from "./install/user-files";

interface InstallMethod {
  readonly title: string;
  /** The project's package.json, before anything is installed. */
  readonly manifest: object;
  /** The arguments of npm. */
  readonly install: (tarball: string) => string[];
  /** The major version of the project's `tsc`. */
  readonly typescript: number;
}

const ADD = ["install", "--save-dev", "--prefer-offline", "--no-audit", "--no-fund"];

const EDITED = "gpu-resource-name";

const FROM_TARBALL: InstallMethod = {
  title: "tarball",
  manifest: {},
  install: (tarball) => [...ADD, tarball],
  typescript: 5,
};

const SLOWER_METHODS: readonly InstallMethod[] = [
  {
    title: "git URL of the last commit",
    manifest: {},
    install: () => [...ADD, `git+${pathToFileURL(packageRoot).href}`],
    typescript: 5,
  },
  {
    title: "ES module project with its own TypeScript 7",
    manifest: { type: "module", devDependencies: { typescript: "7" } },
    install: (tarball) => [...ADD, tarball],
    typescript: 7,
  },
  {
    title: "pnpm with nothing hoisted",
    manifest: { devDependencies: { typescript: "7", "kubernetes-models": "4" } },
    install: (tarball) => ["exec", "--yes", "pnpm@10", "--", "add", "--save-dev", "--config.hoist=false", tarball],
    typescript: 7,
  },
];

const isFull = flagSetting("FULL");
const scratch = folderWith();
const env: Record<string, string> = { GATEWRIGHT_OFFLINE: "1" };

beforeAll(async () => {
  for (const program of ["opa", "conftest"] as const)
    env[variableFor(program)] = await requireProgram(program, console.error);
  await expectRun("npm", ["pack", "--pack-destination", scratch], { cwd: packageRoot });
});

test.each(isFull ? [FROM_TARBALL, ...SLOWER_METHODS] : [FROM_TARBALL])(
  "$title: init, test, build, check, conftest, the exports and tsc $typescript work",
  async (method) => {
    const cwd = join(scratch, method.title, "my policies");
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, "package.json"), JSON.stringify({ private: true, ...method.manifest }));
    // Installing from git builds the package and so fills a cache. Only the steps after it get the empty cache.
    await expectRun("npm", method.install(join(scratch, `${name}-${version}.tgz`)), { cwd });
    await firstSteps({ cwd, env: { ...env, GATEWRIGHT_CACHE: join(cwd, "..", "cache") } }, method);
  },
);

interface Project {
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string>>;
}

async function firstSteps(project: Required<Project>, method: InstallMethod): Promise<void> {
  const bin = (program: string): string => join(project.cwd, "node_modules", ".bin", program);
  const gatewright = (args: string[], status = 0, text = ""): Promise<void> =>
    expectRun(bin("gatewright"), args, project, status, text);

  await gatewright(["init"]);
  for (const [path, text] of Object.entries(USER_FILES)) {
    mkdirSync(join(project.cwd, path, ".."), { recursive: true });
    writeFileSync(join(project.cwd, path), text);
  }
  const denied = join("policies-src", "memory-ceiling", "fixtures", "denied.yaml");
  const message = "lower the memory limit";
  await gatewright(["test"], 0, "wasm");
  await gatewright(["check", "manifests"]);
  await gatewright(["check", denied], 1, message);
  // The package ships the library compiled, so `check` has no reason to compile and cache it.
  expect(existsSync(join(project.env.GATEWRIGHT_CACHE ?? "", "library"))).toBe(false);
  // Building the whole recommended preset is the slowest step.
  await gatewright(isFull ? ["build"] : ["build", "--only", "own,gpu-resource-name"]);

  const conftest = project.env[variableFor("conftest")] ?? "";
  await expectRun(conftest, ["test", "-p", "generated/conftest", "manifests"], project);
  await expectRun(conftest, ["test", "-p", "generated/conftest", denied], project, 1, message);
  for (const script of ["exports.cjs", "exports.mjs"]) await expectRun(process.execPath, [script], project, 0, message);

  await expectRun(bin("tsc"), ["--version"], project, 0, `Version ${method.typescript}.`);
  for (const config of ["tsconfig.json", "tsconfig.node.json"]) await expectRun(bin("tsc"), ["-p", config], project);
  if (method === FROM_TARBALL) {
    editLibrary(project.cwd);
    await gatewright(["check", "--only", EDITED, "manifests"], 1, "edited");
  }
}

/** An edit to the source of a library policy must take precedence over the precompiled library. */
function editLibrary(cwd: string): void {
  const source = `import { definePolicy } from "gatewright";
export default definePolicy({ id: "${EDITED}", description: "x", match: "Pod", valid: () => false, message: "edited" });`;
  writeFileSync(join(cwd, "node_modules", name, "policies-src", "gpu", EDITED, "policy.ts"), source);
}

/** Expects the program to exit with `status`, and to print `text`. */
async function expectRun(
  program: string,
  args: readonly string[],
  project: Project,
  status = 0,
  text = "",
): Promise<void> {
  const result = await runProgram(program, args, project);
  // Jest's own diff would leave out the command and its standard error.
  if (result.status === status && result.stdout.includes(text)) return;
  const expected = `status ${status}${text && ` and "${text}"`}`;
  throw new Error(
    `${program} ${args.join(" ")} should give ${expected}; it gave ${result.status}:\n${result.stdout}${result.stderr}`,
  );
}
