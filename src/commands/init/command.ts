import { relative } from "node:path";
import { scaffold } from ".";
import { type ProjectEnvironment, environmentOf } from "./environment";
import { inert } from "../../support/terminal";
import { EXIT, type ExitStatus } from "../shared/terminal";

export function runInit(folder: string): ExitStatus {
  const environment = environmentOf(folder);
  const { created, kept, notes } = scaffold(folder, environment);
  const lines = [
    ...created.map((path) => `created  ${path}`),
    ...kept.map((path) => `kept     ${path}`),
    ...(notes.length > 0 ? ["", ...notes] : []),
    "",
    "Next:",
    ...nextCommands(folder, environment).map((command) => `  ${command}`),
  ];
  process.stdout.write(`${lines.map(inert).join("\n")}\n`);
  return EXIT.ok;
}

function nextCommands(folder: string, { manager: { add, run }, dependency }: ProjectEnvironment): string[] {
  return [
    ...(relative("", folder) === "" ? [] : [`cd ${/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`}`]),
    ...(dependency ? [] : [`${add} <the path of gatewright's tarball, or its git URL>`]),
    ...["test", "check manifests", "build"].map((command) => `${run} ${command}`),
  ];
}
