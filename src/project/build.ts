import { compileWasm } from "../engines/wasm-compile";
import { inFolder } from "../engines/scratch";
import { checksums, compress, gatekeeperArchive, opaArchive } from "../targets/bundles";
import { gatekeeperFiles } from "../targets/gatekeeper";
import { conftestModules } from "../targets/rego-modules";
import { schemaFiles } from "../targets/schemas";
import configSchema from "./config.schema.json";
import type { Project } from "./load";
import { type Outputs, readOutput } from "./output-folder";
import { PRESET_NAMES } from "./selection";

/** Everything that a build of `project` puts in `folder`. With no `opa`, the OPA bundle has no Wasm. Writes nothing. */
export async function buildOutputs(project: Project, folder: string, opa: string | undefined): Promise<Outputs> {
  const { instances, published, knownIds } = project;
  const modules = conftestModules(instances);
  const gatekeeper = gatekeeperFiles(instances, published);
  const schemas = schemaFiles(published, { schema: configSchema, ids: knownIds, presets: PRESET_NAMES });
  const wasm = opa === undefined ? undefined : await compileWasm(opa, modules);

  const tars = { "gatekeeper.tar.gz": gatekeeperArchive(gatekeeper), "opa.tar.gz": opaArchive(modules, wasm) };
  const bundles = Object.entries(tars).map(([name, tar]): [string, Buffer] => [
    name,
    compress(tar, readOutput(folder, `bundles/${name}`)),
  ]);
  const texts: [string, string][] = [
    ...inFolder("generated/conftest", modules),
    ...inFolder("generated/gatekeeper", gatekeeper),
    ...inFolder("generated/schemas", schemas),
    ["bundles/SHA256SUMS", checksums(bundles)],
  ];
  return new Map([
    ...texts.map(([path, text]): [string, Buffer] => [path, Buffer.from(text)]),
    ...bundles.map(([name, bytes]): [string, Buffer] => [`bundles/${name}`, bytes]),
  ]);
}
