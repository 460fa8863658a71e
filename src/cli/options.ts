// Options that several commands take, and the parsers of their values.
import { type Command, InvalidArgumentError, Option } from "commander";
import { policyFolderFor } from "../commands/shared/other-projects";
import { DEFAULT_PROFILE, whyUnsupportedVersion } from "../kubernetes/profiles";

const NAMESPACE_NAME = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/;

export function withPolicySelection(command: Command): Command {
  return withSelectionOptions(command).hook("preAction", (chosen) => {
    chosen.setOptionValue("policies", policyFolderFor(chosen.opts()));
  });
}

export function withSelectionOptions(command: Command): Command {
  return command
    .option("--config <file>", "the configuration (default: gatewright.yaml, if there)", once)
    .option("--policies <dir>", "the folder of your own policies (default: policies-src, if there)", once)
    .option("--only <names>", "exactly these policies or presets, separated by commas", names);
}

export function clusterOption(): Option {
  return new Option(
    "--cluster <path>",
    "what is already in the cluster: manifests, a chart, a kustomization or a snapshot; may be repeated",
  ).argParser(repeated);
}

export function kubeVersionOption(): Option {
  const description = `the version of Kubernetes, such as 1.31 (default: ${DEFAULT_PROFILE.version})`;
  return new Option("--kube-version <version>", description).argParser((text, earlier: string | undefined) => {
    const reason = whyUnsupportedVersion(text);
    if (reason !== undefined) throw new InvalidArgumentError(`${reason}.`);
    return once(text, earlier);
  });
}

export interface WatchOptions {
  readonly watch?: boolean;
}

export function watchOption(): Option {
  return new Option("--watch", "run again whenever a policy, a fixture or the configuration changes");
}

export function repeated(value: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), value];
}

/** Refuses a repeated option. By default it would replace the earlier one, which could silently drop policies. */
export function once(value: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError("It can be given only once.");
  return value;
}

function names(list: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), ...list.split(/[\s,]+/).filter((name) => name !== "")];
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function namespaceName(name: string): string {
  if (NAMESPACE_NAME.test(name)) return name;
  throw new InvalidArgumentError('A namespace has at most 63 lower-case letters, digits and inner "-".');
}
