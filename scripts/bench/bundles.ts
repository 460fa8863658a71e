// What our output costs the programs that consume it: Gatekeeper, gator, the API server and conftest.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { objectAt } from "../../src/kubernetes/review";
import type { JsonObject } from "../../src/support/json";
import { packageRoot } from "../../src/support/package-root";
import { requireProgram, runProgram } from "../../src/toolchain";
import { type ApiServer, withApiServer } from "../../src/toolchain/test-server";
import { waitFor } from "../../src/toolchain/test-server/wait";
import { type Benchmark, type BenchInputs, gatewright, type Row, row } from "./benchmark";
import { type Cost, costsOf, objectsIn, objectsOfKustomization, type Subject } from "./cluster";
import { withGatekeeper } from "./gatekeeper-webhook";
import { manifestsFolder } from "./manifests";
import {
  ALLOWED_POD,
  DENIED_POD,
  GPU_POD,
  LIBRARY_CHOICE,
  LIBRARY_CONSTRAINTS,
  NAMESPACES,
  neighbours,
  OVERSIZED_POD,
} from "./samples";
import { type Job, secondsOf, timed } from "./timing";

export const BUNDLE_BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  webhook: { needs: ["library", "gatekeeper", "gatekeeperManifest"], rows: inWebhook },
  gator: { needs: ["library", "gator"], rows: inGator },
  apiserver: { rows: inApiServer },
  rego: { needs: ["corpus"], rows: inConftest },
};

/** The first release, whose Rego is the baseline. */
const RELEASE = "3d15e80";
const THEIRS = "15 templates of gatekeeper-library";
const OUR_CONFIG = readFileSync(join(packageRoot, "gatewright.yaml"), "utf8");

const ENGINES = ["cel", "rego"] as const;
type Engine = (typeof ENGINES)[number];

const separateWith = (engine: Engine): string => `our separate templates (engine: ${engine})`;

/** Builds a configuration, and gives its generated/ folder. */
function build({ scratch }: BenchInputs, name: string, config: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "gatewright.yaml"), config);
  timed(gatewright(folder, "build", "--no-wasm"));
  return join(folder, "generated");
}

function theirTemplateFiles({ library }: BenchInputs): string[] {
  return LIBRARY_CHOICE.map(({ folder }) => join(library, "library", folder, "template.yaml"));
}

/** Our templates for the same kinds, each by itself, as a user of gatekeeper-library would take them. */
function ourTemplateFiles(given: BenchInputs, engine: Engine): string[] {
  const config = stringify({
    version: 2,
    presets: ["api-server"],
    gatekeeper: { engine, templates: "all", tests: "none" },
  });
  const generated = build(given, `separate-${engine}`, config);
  return LIBRARY_CHOICE.map(({ id }) => join(generated, "gatekeeper", "library", `${id}.yaml`));
}

async function waitUntilEnforced(server: ApiServer): Promise<void> {
  await waitFor("the policies to be in force", async () => {
    const { status, message } = await server.dryRun(DENIED_POD);
    if (status >= 500) throw new Error(message);
    return status === 403;
  });
}

/** What one Gatekeeper enforces, and the Pods that it has synced. */
interface Installation {
  readonly objects: readonly JsonObject[];
  readonly synced?: readonly JsonObject[];
}

/** Starts a Gatekeeper for each installation, and measures them once all are running. */
function costsInWebhook(
  given: BenchInputs,
  [first, ...rest]: readonly Installation[],
  running: readonly Subject[] = [],
): Promise<Cost[]> {
  if (!first) return costsOf(running);
  const { objects, synced } = first;
  return withGatekeeper(given, { state: [...NAMESPACES, ...(synced ?? [])], objects }, async (server, pid) => {
    await waitUntilEnforced(server);
    if (synced) {
      await waitFor("the Pods to be synced", async () =>
        /namespace holds 2\b/.test((await server.dryRun(OVERSIZED_POD)).message),
      );
    }
    const load = synced ? { pod: GPU_POD, requests: 20 } : { pod: ALLOWED_POD, requests: 60 };
    return costsInWebhook(given, rest, [...running, { server, pid, ...load }]);
  });
}

async function inWebhook(given: BenchInputs): Promise<Row[]> {
  const bundleOf = (name: string, config: string): JsonObject[] =>
    objectsOfKustomization(join(build(given, name, config), "gatekeeper"));
  const underTheirConstraints = (files: string[]): JsonObject[] => [
    ...files.flatMap(objectsIn),
    ...LIBRARY_CONSTRAINTS,
  ];
  const ownBundle = bundleOf("own", OUR_CONFIG);
  const [theirs, own, restricted, crowded, ...separate] = await costsInWebhook(given, [
    { objects: underTheirConstraints(theirTemplateFiles(given)) },
    { objects: ownBundle },
    { objects: bundleOf("restricted", stringify({ version: 2, presets: ["pod-security-restricted"] })) },
    { objects: ownBundle, synced: neighbours(1000) },
    ...ENGINES.map((engine) => ({ objects: underTheirConstraints(ourTemplateFiles(given, engine)) })),
  ]);
  const against = (work: string, ours: Cost | undefined, maxRatio: number): Row =>
    row(work, THEIRS, [ours?.milliseconds ?? NaN, theirs?.milliseconds ?? NaN], maxRatio, "ms");
  return [
    against("a Pod in the webhook, this repository's bundle", own, 0.5),
    row("its peak memory", "200 MiB", [own?.mebibytes ?? NaN, 200], 1, "MiB"),
    against("a Pod in the webhook, pod-security-restricted", restricted, 0.4),
    against("a GPU Pod among 1,000 Pods, this repository's bundle", crowded, 6),
    ...ENGINES.map((engine, at) => against(`a Pod in the webhook, ${separateWith(engine)}`, separate[at], 1)),
  ];
}

function inGator(given: BenchInputs): Row[] {
  const sides = [theirTemplateFiles(given), ...ENGINES.map((engine) => ourTemplateFiles(given, engine))];
  const pods = Array.from({ length: 300 }, (_, index) => ({
    ...ALLOWED_POD,
    metadata: { ...objectAt(ALLOWED_POD, "metadata"), name: `pod-${index}` },
  }));
  const jobs = sides.map((files, side): Job => {
    const objects = [...files.flatMap(objectsIn), ...LIBRARY_CONSTRAINTS, ...NAMESPACES, ...pods];
    const file = join(given.scratch, `gator-${side}.yaml`);
    writeFileSync(file, objects.map((object) => stringify(object, { aliasDuplicateObjects: false })).join("---\n"));
    return { command: [given.gator, "test", "--filename", file], cwd: given.scratch };
  });
  const kilobytes = sides.map((files) => files.reduce((sum, file) => sum + readFileSync(file).length, 0) / 1000);
  const seconds = secondsOf(jobs, 7);
  return ENGINES.flatMap((engine, at) => {
    const besideTheirs = (figures: readonly number[]): number[] => [figures[at + 1] ?? NaN, figures[0] ?? NaN];
    return [
      row(`gator test of 300 Pods, ${separateWith(engine)}`, THEIRS, besideTheirs(seconds), 1),
      row("their size", THEIRS, besideTheirs(kilobytes), 1.5, "kB"),
    ];
  });
}

async function inApiServer(given: BenchInputs): Promise<Row[]> {
  const objects = objectsOfKustomization(join(build(given, "own", OUR_CONFIG), "vap"));
  const costs = await withApiServer((bare) =>
    withApiServer(async (enforcing) => {
      const servers = [enforcing, bare];
      for (const server of servers) for (const namespace of NAMESPACES) await server.create(namespace);
      for (const object of objects) await enforcing.create(object);
      await waitUntilEnforced(enforcing);
      return costsOf(servers.map((server) => ({ server, pid: server.pid, pod: ALLOWED_POD, requests: 100 })));
    }),
  );
  const times = costs.map(({ milliseconds }) => milliseconds);
  return [row("a Pod in the API server, this repository's CEL", "no policy", times, 2.5, "ms")];
}

async function inConftest(given: BenchInputs): Promise<Row[]> {
  const { scratch } = given;
  const archive = join(scratch, "release.tar");
  const git = await runProgram("git", ["archive", "--output", archive, RELEASE, "generated/conftest"], {
    cwd: packageRoot,
  });
  if (git.status !== 0) throw new Error(`this clone lacks commit ${RELEASE}: ${git.stderr}`);
  timed({ command: ["tar", "-xf", archive], cwd: scratch });
  cpSync(join(packageRoot, "examples", "gpu", "broken", "deployment.yaml"), join(scratch, "one.yaml"));

  const conftest = await requireProgram("conftest", console.error);
  const sides = [build(given, "own", OUR_CONFIG), join(scratch, "generated")];
  const jobsOn = (input: string): Job[] =>
    sides.map((generated) => ({
      command: [conftest, "test", "-p", join(generated, "conftest"), input],
      cwd: scratch,
      status: 1,
    }));
  const baseline = `the Rego of ${RELEASE}`;
  return [
    row("conftest on one file", baseline, secondsOf(jobsOn("one.yaml"), 15), 0.4),
    row("conftest on 10,000 manifests", baseline, secondsOf(jobsOn(manifestsFolder(given, 10_000)), 1), 0.4),
  ];
}
