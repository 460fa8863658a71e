import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { inventoryOf } from "../../kubernetes/inventory";
import { readEveryManifest } from "../../manifests/inputs";
import { type Manifest, placeOfManifest } from "../../manifests/manifest";
import { appliesTo, type FixtureCase, type Scenario } from "../../model/fixture";
import type { CompiledPolicy } from "../../model/policy";
import { UserError } from "../../support/errors";
import type { JsonObject } from "../../support/json";
import { suggestionFor } from "../../support/suggestions";
import { digestOf } from "../../toolchain/cache";
import { paramsDiagnostics } from "../config/params";
import { readSettingsFile } from "../config/settings-file";
import { casesOf } from "./expectations";

const DENIED = "denied.yaml";
const FILE_NAMES: readonly string[] = ["allowed.yaml", DENIED, "cluster.yaml", "params.yaml"];

/** The scenarios in the `fixtures` folder beside a policy.ts, and in its subfolders, for the policy's version. */
export function scenariosOf(policy: CompiledPolicy): Scenario[] {
  const scenarios = draftScenariosOf(policy);
  const message = 'a denied document needs "# expect: <message>" above it; "gatewright test --update" writes it';
  refuseAny(scenarios.flatMap(deniedCasesOf), ({ expected }) => expected.length === 0, message);
  return scenarios
    .map((scenario) => ({ ...scenario, cases: scenario.cases.filter((fixture) => appliesTo(policy, fixture)) }))
    .filter(({ cases }) => cases.length > 0);
}

/** The cases that are in the scenario's denied.yaml. */
export function deniedCasesOf({ cases }: Scenario): FixtureCase[] {
  return cases.filter(({ manifest }) => basename(manifest.source.name) === DENIED);
}

/** Like `scenariosOf`, but a denied document may still lack its "# expect:" lines, or be for another version. */
export function draftScenariosOf(policy: CompiledPolicy): Scenario[] {
  const folder = fixturesFolderOf(policy);
  return folder === undefined ? [] : scenariosIn(folder, policy);
}

/** A digest of the names and contents of everything in the policy's `fixtures` folder. */
export function fixturesDigest(policy: CompiledPolicy): string {
  const contentsOf = (path: string): unknown => {
    if (!statSync(path).isDirectory()) return FILE_NAMES.includes(basename(path)) && digestOf(readFileSync(path));
    return readdirSync(path)
      .sort()
      .map((name) => [name, contentsOf(join(path, name))]);
  };
  const folder = fixturesFolderOf(policy);
  return digestOf(JSON.stringify(folder === undefined ? [] : contentsOf(folder)));
}

function fixturesFolderOf({ span }: CompiledPolicy): string | undefined {
  const folder = relative("", join(dirname(span.file), "fixtures"));
  return basename(span.file) === "policy.ts" && existsSync(folder) ? folder : undefined;
}

function scenariosIn(folder: string, policy: CompiledPolicy): Scenario[] {
  const names = readdirSync(folder).sort();
  const subfolders = names.map((name) => join(folder, name)).filter((path) => statSync(path).isDirectory());
  const files = names.filter((name) => /\.(ya?ml|json)$/i.test(name));
  const stray = files.find((name) => !FILE_NAMES.includes(name));
  if (stray !== undefined) {
    throw new UserError(`${join(folder, stray)} is not the name of a fixture file${suggestionFor(stray, FILE_NAMES)}`);
  }
  const here = files.length > 0 ? [readScenario(folder, files, policy)] : [];
  return [...here, ...subfolders.flatMap((subfolder) => scenariosIn(subfolder, policy))];
}

function readScenario(folder: string, files: readonly string[], policy: CompiledPolicy): Scenario {
  const manifestsIn = (name: string): readonly Manifest[] =>
    files.includes(name) ? readEveryManifest(join(folder, name)) : [];

  const allowed = casesOf(manifestsIn("allowed.yaml"));
  const denied = casesOf(manifestsIn(DENIED));
  if (allowed.length + denied.length === 0) throw new UserError(`${folder} has no allowed.yaml and no denied.yaml`);
  refuseAny(allowed, ({ expected }) => expected.length > 0, 'an allowed document cannot have an "# expect:" line');

  const params = files.includes("params.yaml") ? readParams(join(folder, "params.yaml"), policy) : {};
  return {
    instance: { policy, enforcement: policy.enforcement, params },
    inventory: inventoryOf(manifestsIn("cluster.yaml").map(({ document }) => document)),
    cases: [...allowed, ...denied],
  };
}

function refuseAny(cases: readonly FixtureCase[], isWrong: (fixture: FixtureCase) => boolean, message: string): void {
  const wrong = cases.find(isWrong);
  if (wrong !== undefined) throw new UserError(`${placeOfManifest(wrong.manifest)}: ${message}`);
}

function readParams(name: string, policy: CompiledPolicy): JsonObject {
  const file = readSettingsFile(name);
  file.refuse(paramsDiagnostics(policy, file.value));
  return file.value as JsonObject;
}
