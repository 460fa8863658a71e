import type { SelectorOptions } from "../project/selector";
import { inert } from "../report";
import { vapOutput } from "../targets/vap";
import { openProject } from "./project";
import { EXIT, type ExitStatus } from "./terminal";

export function runList(options: SelectorOptions): ExitStatus {
  const { instances } = openProject(options, "judge");
  const { obstacles } = vapOutput(instances);
  const width = Math.max(...instances.map(({ policy, name = policy.id }) => name.length));
  const lines = instances.flatMap(({ policy, name = policy.id, enforcement }) => {
    const head = `${name.padEnd(width)}  ${enforcement.padEnd("dryrun".length)}  `;
    const obstacle = obstacles.get(policy);
    return [
      head + policy.description,
      ...(obstacle === undefined ? [] : [`${" ".repeat(head.length)}No CEL: ${obstacle}.`]),
    ];
  });
  process.stdout.write(`${lines.map(inert).join("\n")}\n`);
  return EXIT.ok;
}
