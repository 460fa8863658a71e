import { check } from "../admission/check";
import { wasmEngine } from "../engines/wasm";
import { compileWasm } from "../engines/wasm-compile";
import { readAllOrFail, readSomeOrFail } from "../project/inputs";
import type { ProjectOptions } from "../project/load";
import { formatJson, formatText } from "../report";
import { conftestModules } from "../targets/rego-modules";
import { requireOpa } from "../toolchain";
import { openProject } from "./project";
import { EXIT, type ExitStatus, formatOptionsFor, tell } from "./terminal";

export interface CheckOptions extends ProjectOptions {
  readonly cluster?: readonly string[];
  readonly namespace?: string;
  readonly engine: "ts" | "wasm";
  readonly format: "text" | "json";
}

export async function runCheck(paths: readonly string[], options: CheckOptions): Promise<ExitStatus> {
  const input = readSomeOrFail(paths);
  const cluster = readAllOrFail(options.cluster ?? []);
  const { instances } = openProject(options, "judge");
  const wasm = options.engine === "wasm" && (await compileWasm(await requireOpa(tell), conftestModules(instances)));
  const engine = wasm ? wasmEngine(wasm) : undefined;

  const result = await check({ instances, input, cluster, namespace: options.namespace, engine });
  const format = options.format === "json" ? formatJson : formatText;
  process.stdout.write(format(result, formatOptionsFor(process.stdout)));
  if (result.errors.length > 0) return EXIT.couldNotRun;
  return result.findings.some(({ enforcement }) => enforcement === "deny") ? EXIT.failed : EXIT.ok;
}
