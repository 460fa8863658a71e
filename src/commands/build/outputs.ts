import { NEEDS_NEWER_VERSION } from "../../compiler/cel/older-versions";
import { compileWasm } from "../../engines/wasm/compile";
import type { Scenario } from "../../model/fixture";
import type { OutputCache } from "../../model/output-cache";
import { type CompiledPolicy, policiesOf } from "../../model/policy";
import { instancesFor, targetsOfPolicy } from "../../model/target";
import { CONFIG_SCHEMA } from "../../project/config";
import type { Project } from "../../project/load";
import { presetNames } from "../../project/selection/presets";
import { scenariosOf } from "../../project/sources/fixtures";
import { UserError } from "../../support/errors";
import { memoized } from "../../support/memo";
import { inFolder } from "../../support/temporary-folder";
import { checksums, compress, gatekeeperArchive, opaArchive } from "../../targets/bundles";
import { type Page, pageFiles } from "../../targets/docs";
import { gatekeeperFiles, suiteFiles } from "../../targets/gatekeeper";
import { operationsFiles } from "../../targets/operations";
import { conftestModules } from "../../targets/conftest";
import { schemaFiles } from "../../targets/schemas";
import { type VapOutput, vapOutput } from "../../targets/vap";
import { planCanary } from "../verify/canary-plan";
import { isFixtureError } from "./examples";
import { type Outputs, readOutput } from "./output-folder";
import { pagesOf } from "./pages";

/** Computes the files that a build puts in `folder`, without writing them. Without `opa`, the OPA bundle has no Wasm. */
export async function buildOutputs(
  given: Project,
  folder: string,
  opa: string | undefined,
  warn: (line: string) => void = console.error,
  cache?: OutputCache,
): Promise<Outputs> {
  const project = { ...given, gatekeeper: { ...given.gatekeeper, cache } };
  const { instances, published, knownIds } = project;
  const fixturesOf = memoized(scenariosOf);
  const scenariosUnlessBroken = (policy: CompiledPolicy): Scenario[] => orNone(() => fixturesOf(policy));
  const described = await pagesOf(published, fixturesOf, warn, cache);
  const vap = checkedVapOutput(project, warn, cache);
  const ofConftest = instancesFor("conftest", instances);
  // Rego without a policy would pass every manifest, whereas conftest and OPA fail on files that are missing.
  const hasRego = ofConftest.length > 0 || project.version === 1;
  const modules = hasRego ? conftestModules(ofConftest, cache) : new Map<string, string>();
  const gatekeeper = gatekeeperBundle(project, scenariosUnlessBroken);
  const schemas = schemaFiles(published, { schema: CONFIG_SCHEMA, ids: knownIds, presets: presetNames() });
  const inProject = (page: Page): Page => ({
    ...page,
    targets: project.version === 1 ? undefined : targetsOfPolicy(page.policy.id, instances),
    celObstacle: vap.obstacles.get(page.policy),
  });
  const pages = pageFiles(described.map(inProject), cache);
  const operations = operationsFiles(await planCanary(project, vap.units, scenariosUnlessBroken, warn));
  const wasm = opa === undefined || !hasRego ? undefined : await compileWasm(opa, modules);

  const tars = {
    ...(gatekeeper.size > 0 && { "gatekeeper.tar.gz": gatekeeperArchive(gatekeeper) }),
    ...(hasRego && { "opa.tar.gz": opaArchive(modules, wasm) }),
  };
  const bundles = await Promise.all(
    Object.entries(tars).map(async ([name, tar]): Promise<[string, Buffer]> => [
      name,
      compress(tar, await readOutput(folder, `bundles/${name}`)),
    ]),
  );
  const texts: [string, string][] = [
    ...inFolder("generated/conftest", modules),
    ...inFolder("generated/docs", pages),
    ...inFolder("generated/gatekeeper", gatekeeper),
    ...inFolder("generated/operations", operations),
    ...inFolder("generated/schemas", schemas),
    ...inFolder("generated/vap", vap.files),
    ["bundles/SHA256SUMS", checksums(bundles)],
  ];
  return new Map([
    ...texts.map(([path, text]): [string, Buffer] => [path, Buffer.from(text)]),
    ...bundles.map(([name, bytes]): [string, Buffer] => [`bundles/${name}`, bytes]),
  ]);
}

function gatekeeperBundle(project: Project, fixturesOf: (policy: CompiledPolicy) => Scenario[]): Map<string, string> {
  const { gatekeeper: options, published } = project;
  const instances = instancesFor("gatekeeper", project.instances);
  const separate = options.templates === "all" || !options.library ? published : [];
  const resources = gatekeeperFiles(instances, separate, options);
  const tested = published.filter((policy) => separate.includes(policy) || policiesOf(instances).includes(policy));
  const suite = suiteFiles(resources, tested.flatMap(fixturesOf), options.tests, instances, options);
  return new Map([...resources, ...suite]);
}

/** A policy's page says why it has no CEL. The build says so if the configuration asks for it, or the version is the cause. */
function checkedVapOutput(
  { instances, vap, sentToVap }: Project,
  warn: (line: string) => void,
  cache?: OutputCache,
): VapOutput {
  const output = vapOutput(instancesFor("vap", instances), vap, cache);
  const lines = [...output.obstacles]
    .filter(([{ id }, why]) => vap.inexpressible === "error" || sentToVap.includes(id) || why === NEEDS_NEWER_VERSION)
    .map(([{ id }, why]) => `${id} has no ValidatingAdmissionPolicy: ${why}`);
  if (vap.inexpressible === "error" && lines.length > 0) throw new UserError(lines.join("\n"));
  for (const line of lines) warn(`warning: ${line}`);
  return output;
}

/** Broken fixtures do not stop a policy from being built. `pagesOf` warns about them. */
function orNone(read: () => Scenario[]): Scenario[] {
  try {
    return read();
  } catch (error) {
    if (isFixtureError(error)) return [];
    throw error;
  }
}
