// Says for each tool why an object comes too early, what the tool will print, and the way out.
import { groupAndKind } from "../../../kubernetes/kinds";
import { helmRoleOf, hookEventsOf } from "../../../manifests/helm/roles";
import { placeOfManifest } from "../../../manifests/manifest";
import type { ApplyMode } from "../../../model/apply-settings";
import type { Submission } from "../../context";
import type { HelmCommand } from "../../context/helm-steps";
import { describePrerequisite, type Prerequisite } from "./prerequisites";
import type { Step } from "./schedules";

/** An object that is created without one of its prerequisites, which the same command has. */
export interface Disorder {
  readonly submission: Submission;
  readonly step: Step;
  readonly prerequisite: Prerequisite;
  readonly provider: Submission;
  readonly providerSteps: readonly Step[];
}

export interface Explanation {
  readonly message: string;
  readonly help: string;
}

export function explainForHelm(disorder: Disorder, command: HelmCommand): Explanation {
  const [reason, fix] = helmReasonAndFix(disorder, command);
  return explanation(disorder, "Helm", reason, fix);
}

function helmReasonAndFix(
  { step, prerequisite, provider, providerSteps }: Disorder,
  { release, unsent }: HelmCommand,
): [string, string] {
  const [first] = providerSteps;
  const applyFirst = `apply it with kubectl before the ${release}`;
  if (unsent.includes(provider)) return [`is in crds/, which helm ${release} does not send`, applyFirst];
  if (!first) {
    const events = hookEventsOf(provider.review.subject).join(",");
    return [
      `is a hook for ${events}, which helm ${release} does not run`,
      "add this event to it, or make it an ordinary resource",
    ];
  }
  if (prerequisite.blocks === "mapping" && step.event === undefined) {
    const fix = release === "install" ? "move the CRD to crds/, or to a chart that is installed first" : applyFirst;
    return ["is among the templates, but Helm looks up the kind of every resource before it creates any", fix];
  }
  if (first.createdAt < step.createdAt)
    return ["is a hook that Helm has deleted by then", "remove hook-succeeded from its helm.sh/hook-delete-policy"];
  if (step.event === undefined) {
    return helmRoleOf(provider.manifest) === "hook"
      ? [`is a ${first.event ?? ""} hook, which runs later`, `make it a pre-${release} hook, or an ordinary resource`]
      : ["comes later in Helm's order of kinds", `make it a pre-${release} hook, or create the Pod through a workload`];
  }
  if (first.event === step.event)
    return [
      "is a hook that runs later, as Helm orders hooks by weight and then by name",
      "give it a lower helm.sh/hook-weight",
    ];
  return [
    `is created only after the ${step.event} hooks`,
    `make it a ${step.event} hook with a lower helm.sh/hook-weight, or make this a post-${release} hook`,
  ];
}

export function explainForKubectl(disorder: Disorder, mode: ApplyMode | undefined): Explanation {
  const tool = mode === "create" ? "kubectl create" : "kubectl apply";
  if (disorder.prerequisite.blocks === "mapping" && mode !== "create") {
    const reason = `is in the same run, but ${tool} looks up every kind before it sends anything`;
    return explanation(disorder, tool, reason, "apply the CRD in an earlier command");
  }
  const fix = disorder.submission.manifest.rendering
    ? "list it first, with sortOptions.order: fifo, or apply it in an earlier command"
    : "move it up, or to a file whose name sorts first";
  return explanation(disorder, tool, `comes later, and ${tool} sends objects in the order in which it reads them`, fix);
}

export function explainForArgo(disorder: Disorder): Explanation {
  const reason =
    disorder.providerSteps.length > 0
      ? "is in a later phase or wave of Argo CD's sync"
      : "is a hook that Argo CD's sync does not run";
  return explanation(
    disorder,
    "Argo CD",
    reason,
    "give it the same argocd.argoproj.io/hook, and a sync-wave that is no higher",
  );
}

function explanation(disorder: Disorder, tool: string, reason: string, fix: string): Explanation {
  const { prerequisite, provider } = disorder;
  return {
    message: `${describePrerequisite(prerequisite)} ${reason}; ${fix}`,
    help: `${consequence(disorder, tool)}\nIt is at ${placeOfManifest(provider.manifest)}. If the cluster has it already, give it with --cluster or --context.`,
  };
}

function consequence({ submission, step, prerequisite }: Disorder, tool: string): string {
  const error = serverError(prerequisite);
  if (!isAboutPods(prerequisite, submission) && prerequisite.blocks !== "pod-start")
    return `${tool} will print: ${error}`;
  const outcome =
    step.awaitedAt === undefined
      ? `${tool} will report success, but no Pod will run`
      : `${tool} will wait in vain for the ${submission.review.kindName}`;
  return `${outcome}, and the events will say: ${error}`;
}

export function isAboutPods({ blocks }: Prerequisite, { review }: Submission): boolean {
  return blocks === "pod-creation" && review.kind !== "Pod";
}

function serverError({ kind, name, blocks }: Prerequisite): string {
  const kindName = groupAndKind(kind).kind;
  const [apiVersion = "", custom = ""] = name.split(" ");
  if (blocks === "mapping") return `no matches for kind "${custom}" in version "${apiVersion}"`;
  if (kindName === "Namespace") return `namespaces "${name}" not found`;
  if (kindName === "PriorityClass") return `no PriorityClass with name ${name} was found`;
  return `${kindName === "RuntimeClass" ? kindName : kindName.toLowerCase()} "${name}" not found`;
}
