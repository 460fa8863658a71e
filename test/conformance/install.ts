// Installs the package as its users do, and follows their first steps. FULL=1 adds the slower ways to install it.
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { name, version } from "../../package.json";
import { reasonOf } from "../../src/support/errors";
import { packageRoot } from "../../src/support/package-root";
import { withTemporaryFolder } from "../../src/support/temporary-folder";
import { requireProgram, runProgram, variableFor } from "../../src/toolchain";
import { USER_FILES } from "./install-files";
import type { Outcome } from "./suite";

interface Way {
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

const FROM_TARBALL: Way = { title: "tarball", manifest: {}, install: (tarball) => [...ADD, tarball], typescript: 5 };

const SLOWER_WAYS: readonly Way[] = [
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

export async function install(): Promise<Outcome> {
  const env: Record<string, string> = { GATEWRIGHT_OFFLINE: "1" };
  for (const program of ["opa", "conftest"] as const)
    env[variableFor(program)] = await requireProgram(program, console.error);

  return withTemporaryFolder([], async (scratch) => {
    await succeed("npm", ["pack", "--pack-destination", scratch], { cwd: packageRoot });
    const ways = process.env.FULL === "1" ? [FROM_TARBALL, ...SLOWER_WAYS] : [FROM_TARBALL];
    const outcomes = await Promise.all(ways.map((way) => tried(way, realpathSync(scratch), env)));
    return { report: outcomes.flatMap(({ report }) => report), failures: outcomes.flatMap(({ failures }) => failures) };
  });
}

async function tried(way: Way, scratch: string, env: Readonly<Record<string, string>>): Promise<Outcome> {
  const cwd = join(scratch, way.title, "my policies");
  const project = { cwd, env: { ...env, GATEWRIGHT_CACHE: join(cwd, "..", "cache") } };
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ private: true, ...way.manifest }));
  try {
    // Building the package fills a cache too, so that gets the ordinary one.
    await succeed("npm", way.install(join(scratch, `${name}-${version}.tgz`)), { cwd });
    await firstSteps(project, way);
    return {
      report: [`${way.title}: init, test, build, check, conftest, the exports and tsc ${way.typescript} work`],
      failures: [],
    };
  } catch (error) {
    return { report: [], failures: [`${way.title}: ${reasonOf(error)}`] };
  }
}

interface Project {
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string>>;
}

async function firstSteps(project: Required<Project>, way: Way): Promise<void> {
  const bin = (program: string): string => join(project.cwd, "node_modules", ".bin", program);
  const gatewright = (args: string[], status = 0, text = ""): Promise<void> =>
    succeed(bin("gatewright"), args, project, status, text);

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
  if (existsSync(join(project.env.GATEWRIGHT_CACHE ?? "", "library"))) throw new Error("check compiled the library");
  // Building the whole recommended preset is the slowest step.
  await gatewright(process.env.FULL === "1" ? ["build"] : ["build", "--only", "own,gpu-resource-name"]);

  const conftest = project.env[variableFor("conftest")] ?? "";
  await succeed(conftest, ["test", "-p", "generated/conftest", "manifests"], project);
  await succeed(conftest, ["test", "-p", "generated/conftest", denied], project, 1, message);
  for (const script of ["exports.cjs", "exports.mjs"]) await succeed(process.execPath, [script], project, 0, message);

  await succeed(bin("tsc"), ["--version"], project, 0, `Version ${way.typescript}.`);
  for (const config of ["tsconfig.json", "tsconfig.node.json"]) await succeed(bin("tsc"), ["-p", config], project);
  if (way === FROM_TARBALL) {
    editLibrary(project.cwd);
    await gatewright(["check", "--only", EDITED, "manifests"], 1, "edited");
  }
  const notices = readFileSync(join(project.cwd, "node_modules", name, "dist", "vendor", "LICENSES.txt"), "utf8");
  if (!notices.includes("js-yaml")) throw new Error("the licences of the bundled packages are missing");
}

/** What the package holds ready must give way to its sources. */
function editLibrary(cwd: string): void {
  const source = `import { definePolicy } from "gatewright";
export default definePolicy({ id: "${EDITED}", description: "x", match: "Pod", valid: () => false, message: "edited" });`;
  writeFileSync(join(cwd, "node_modules", name, "policies-src", "gpu", EDITED, "policy.ts"), source);
}

/** Throws unless the program ends with `status`, and prints `text`. */
async function succeed(
  program: string,
  args: readonly string[],
  project: Project,
  status = 0,
  text = "",
): Promise<void> {
  const result = await runProgram(program, args, project);
  if (result.status === status && result.stdout.includes(text)) return;
  const expected = `status ${status}${text && ` and "${text}"`}`;
  throw new Error(
    `${program} ${args.join(" ")} should give ${expected}; it gave ${result.status}:\n${result.stdout}${result.stderr}`,
  );
}
