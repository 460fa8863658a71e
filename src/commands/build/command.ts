import { join } from "node:path";
import { policiesOf } from "../../model/policy";
import { instancesFor } from "../../model/target";
import { OutputStore } from "../../project/cache/output";
import { outputVersion } from "../../project/cache/output-version";
import type { Project, ProjectOptions } from "../../project/load";
import { formatDiagnostics } from "../../report/diagnostics";
import { describeUnusedExemption } from "../../report/wording";
import { syncWarnings } from "../../targets/gatekeeper";
import { requireOpa } from "../../toolchain";
import { openProject } from "../shared/open-project";
import { EXIT, type ExitStatus, formatOptionsFor, tell } from "../shared/terminal";
import { buildNotes } from "./notes";
import { type Changes, changesIn, writeOutputs } from "./output-folder";
import { buildOutputs } from "./outputs";

export interface BuildOptions extends ProjectOptions {
  readonly out: string;
  readonly check?: boolean;
  readonly wasm: boolean;
}

export async function runBuild(options: BuildOptions): Promise<ExitStatus> {
  const { out } = options;
  const project = openProject(options, "build");
  const policies = policiesOf(project.instances);
  const synced = policiesOf(instancesFor("gatekeeper", project.instances));
  const warnings = [...project.warnings, ...syncWarnings(synced, project.gatekeeper.versions)];
  process.stderr.write(formatDiagnostics(warnings, formatOptionsFor(process.stderr)));
  for (const line of buildNotes(project)) tell(line);
  for (const exemption of project.expired) {
    tell(`${options.check ? "error" : "warning"}: ${describeUnusedExemption({ exemption, why: "expired" })}`);
  }
  const cache = cacheFor(project, options);
  const outputs = await buildOutputs(project, out, options.wasm ? await requireOpa(tell) : undefined, tell, cache);
  cache?.save();
  if (options.check) {
    const status = reportStaleness(out, await changesIn(out, outputs));
    return project.expired.length > 0 ? EXIT.failed : status;
  }

  const { added, changed, removed } = await writeOutputs(out, outputs);
  const count = policies.length;
  const subject = `${count} ${count === 1 ? "policy" : "policies"}${options.wasm ? "" : ", without Wasm,"}`;
  const tally = `${added.length} added, ${changed.length} changed, ${removed.length} removed`;
  console.log(`Built ${subject} into ${foldersIn(out)} (files: ${tally}).`);
  return EXIT.ok;
}

function cacheFor({ loaded }: Project, { config, policies, only }: BuildOptions): OutputStore | undefined {
  const [version, name] = [outputVersion(), JSON.stringify([process.cwd(), config, policies, only])];
  return version === undefined ? undefined : new OutputStore(version, name, loaded);
}

function reportStaleness(out: string, { added, changed, removed }: Changes): ExitStatus {
  const lines = [
    ...added.map((path) => `missing:   ${join(out, path)}`),
    ...changed.map((path) => `differs:   ${join(out, path)}`),
    ...removed.map((path) => `left over: ${join(out, path)}`),
  ];
  const state = lines.length === 0 ? "up to date." : 'stale: run "gatewright build".';
  console.log([...lines, `${foldersIn(out)} are ${state}`].join("\n"));
  return lines.length === 0 ? EXIT.ok : EXIT.failed;
}

function foldersIn(out: string): string {
  return `${join(out, "generated")} and ${join(out, "bundles")}`;
}
