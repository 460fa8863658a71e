// What `check`, `build` and `test` cost, and the goal for each ratio.
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot, sdkFolder } from "../../src/support/package-root";
import { libraryRoot } from "../../src/project/sources";
import { requireProgram } from "../../src/toolchain";
import { type Benchmark, type BenchInputs, gatewright, node, type Row, row } from "./benchmark";
import { manifestsFolder } from "./manifests";
import { cpuSecondsOf, type Job, peakMebibytes, secondsOf, timed } from "./timing";

export const COMMAND_BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  parse: { needs: ["corpus"], rows: againstParser },
  conftest: { needs: ["corpus"], rows: againstConftest },
  start: { rows: againstNode },
  build: { rows: againstTsc },
  edit: { rows: afterAnEdit },
  scale: { needs: ["corpus"], rows: atScale },
};

const RESTRICTED = "pod-security-restricted";
const DENIED = 1;

function checkOf({ scratch }: BenchInputs, folder: string, only: string): Job {
  return { ...gatewright(scratch, "check", folder, "--only", only), status: DENIED };
}

function againstParser(given: BenchInputs): Row[] {
  const folder = manifestsFolder(given, 10_000);
  const parse = `const yaml = require(${JSON.stringify(require.resolve("js-yaml"))});
    for (const file of fs.readdirSync(".")) yaml.loadAll(fs.readFileSync(file, "utf8"));`;
  const checks = [RESTRICTED, "recommended"].map((only) => checkOf(given, folder, only));
  const [bare, restricted, recommended] = secondsOf([node(folder, "-e", parse), ...checks], 5);
  return [
    row("check of 10,000, restricted", "js-yaml's parse", [restricted, bare], 2),
    row("check of 10,000, recommended", "js-yaml's parse", [recommended, bare], 3),
  ];
}

async function againstConftest(given: BenchInputs): Promise<Row[]> {
  const { scratch } = given;
  const folder = manifestsFolder(given, 10_000);
  timed(gatewright(scratch, "build", "--no-wasm", "--only", RESTRICTED, "--out", "restricted"));
  const conftest = await requireProgram("conftest", console.error);
  const rego = join("restricted", "generated", "conftest");
  const theirs = timed({ command: [conftest, "test", "-p", rego, folder], cwd: scratch, status: DENIED });
  const [ours] = secondsOf([checkOf(given, folder, RESTRICTED)], 3);
  return [row("check of 10,000, restricted", "conftest", [ours, theirs], 0.1)];
}

function againstNode({ scratch }: BenchInputs): Row[] {
  const [file, project] = [join(packageRoot, "examples", "gpu", "fixed", "deployment.yaml"), join(scratch, "project")];
  timed(gatewright(scratch, "init", project));
  const jobs = [node(scratch, "-e", "0"), gatewright(scratch, "check", file), gatewright(project, "check", file)];
  // The first runs fill the caches.
  secondsOf(jobs, 2);
  const [bare, library, own] = secondsOf(jobs, 31);
  return [
    row("check of one file", "node -e 0", [library, bare], 5),
    row("the same in a project from init", "node -e 0", [own, bare], 5),
  ];
}

function againstTsc({ scratch }: BenchInputs): Row[] {
  const compilerOptions = {
    ...{ target: "es2023", lib: ["es2023"], module: "preserve", types: [], strict: true, skipLibCheck: true },
    paths: { gatewright: [join(sdkFolder, "index.ts")] },
  };
  writeFileSync(join(scratch, "library.json"), JSON.stringify({ compilerOptions, include: [libraryRoot] }));
  const tsc = node(scratch, require.resolve("typescript/bin/tsc"), "--noEmit", "--project", "library.json");
  const beforeEach = (): void => {
    for (const name of ["whole", "cache"]) rmSync(join(scratch, name), { recursive: true, force: true });
  };
  const command = gatewright(scratch, "build", "--no-wasm", "--only", "all", "--out", "whole");
  const build = { ...command, beforeEach, env: { GATEWRIGHT_CACHE: join(scratch, "cache") } };
  return [row("build --no-wasm of the library", "tsc --noEmit", secondsOf([build, tsc], 3), 2)];
}

/** Each edit changes the policy's logic, so nothing that was cached of it applies. */
function afterAnEdit({ scratch }: BenchInputs): Row[] {
  timed(gatewright(scratch, "init"));
  mkdirSync(join(scratch, "node_modules"));
  symlinkSync(packageRoot, join(scratch, "node_modules", "gatewright"), "junction");
  const policy = join(scratch, "policies-src", "memory-ceiling", "policy.ts");
  const original = readFileSync(policy, "utf8");
  let edits = 0;
  const beforeEach = (): void => {
    writeFileSync(policy, original.replace("if (", `if (name !== "sidecar-${++edits}" && `));
  };
  const jobs = [
    node(scratch, require.resolve("typescript/bin/tsc"), "--noEmit"),
    gatewright(scratch, "build", "--no-wasm"),
    gatewright(scratch, "test"),
  ].map((job) => ({ ...job, beforeEach }));
  // The first runs fill the caches.
  secondsOf(jobs, 1);
  const [tsc, build, test] = cpuSecondsOf(jobs, 5);
  return [
    row("build --no-wasm after an edit in a project from init", "tsc --noEmit", [build, tsc], 1.5, "s of CPU"),
    row("test after the same", "tsc --noEmit", [test, tsc], 2, "s of CPU"),
  ];
}

function atScale(given: BenchInputs): Row[] {
  const withLookups = "recommended,gpu,unique-ingress-hosts,unique-service-selectors,drainable-disruption-budgets";
  const [many, few] = [manifestsFolder(given, 100_000), manifestsFolder(given, 10_000)];
  const large = checkOf(given, many, withLookups);
  const work = "check of 100,000, with lookups";
  const peak = peakMebibytes(large, join(given.scratch, "peak"));
  return [
    row(work, "10,000", secondsOf([large, checkOf(given, few, withLookups)], 1), 11),
    { work, baseline: "1 GiB", measured: `${Math.round(peak)} MiB at most`, ratio: peak / 1024, maxRatio: 1 },
  ];
}
