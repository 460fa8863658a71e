// Finds objects that a tool creates before something that they need, although the same command has that too.
import { dirname } from "node:path";
import { isRunning, originOf } from "../../../manifests/manifest";
import { groupBy, groupedBy } from "../../../support/grouping";
import { counted } from "../../../support/wording";
import type { AdmissionContext, CheckFinding, Submission } from "../../context";
import { isPlain } from "../../context/applying";
import { type HelmCommand, helmCommandsOf } from "../../context/helm-steps";
import {
  type Disorder,
  type Explanation,
  explainForArgo,
  explainForHelm,
  explainForKubectl,
  isAboutPods,
} from "./explanations";
import { isInCluster, keysProvidedBy, prerequisiteKey, prerequisitesOf } from "./prerequisites";
import { argoSchedule, hasArgoOrder, helmSchedule, isMet, kubectlSchedule, type Schedule } from "./schedules";

/** Finds the disorders among the objects of one command, given the schedule that decides each pair of them. */
type Search = (
  submissions: readonly Submission[],
  scheduleOf: (one: Submission, provider: Submission) => Schedule,
) => Disorder[];

export function applyOrder(context: AdmissionContext): CheckFinding[] {
  const submissions = context.submissions.filter((one) => isPlain(one) && !isRunning(one.manifest));
  const search = searchAmong([...submissions, ...(context.unsent ?? [])], context);
  // Each kustomization takes a command of its own, and all plain files can share one.
  const others = groupedBy(
    submissions.filter(({ manifest }) => !manifest.rendering?.helm),
    ({ manifest }) => manifest.rendering?.root,
  );
  return [
    ...helmCommandsOf(context).flatMap((command) => helmFindings(command, search, context)),
    ...others.flatMap((together) => kubectlFindings(together, search, context)),
  ];
}

function searchAmong(all: readonly Submission[], { before }: AdmissionContext): Search {
  const provided = groupBy(
    all.flatMap((provider) => keysProvidedBy(provider).map((key) => ({ key, provider }))),
    ({ key }) => key,
  );
  const commandOf = ({ manifest }: Submission): string | undefined => manifest.rendering?.root;
  return (submissions, scheduleOf) =>
    (provided.size === 0 ? [] : submissions).flatMap((submission) => {
      const distinct = groupedBy(prerequisitesOf(submission), prerequisiteKey).map(([first]) => first);
      return distinct.flatMap((prerequisite): Disorder[] => {
        const key = prerequisiteKey(prerequisite);
        const providers = provided.get(key)?.map(({ provider }) => provider) ?? [];
        const [provider] = providers;
        // The order of separate commands is not known.
        if (!provider || providers.some((one) => commandOf(one) !== commandOf(submission) || wasDeployed(one, key)))
          return [];
        const schedule = scheduleOf(submission, provider);
        const providerSteps = providers.flatMap(schedule);
        const step = schedule(submission).find((one) => !isMet(prerequisite, submission, one, providerSteps));
        return !step || isInCluster(prerequisite, before)
          ? []
          : [{ submission, step, prerequisite, provider, providerSteps }];
      });
    });
}

/** What the deployed revision of a release has is taken to be in the cluster. */
function wasDeployed(provider: Submission, key: string): boolean {
  const { previous } = provider.manifest;
  return previous !== undefined && keysProvidedBy(provider, previous).includes(key);
}

function helmFindings(command: HelmCommand, search: Search, { before }: AdmissionContext): CheckFinding[] {
  const schedule = helmSchedule(command);
  // server-helm reports a release's own Namespace, and server-custom-schema a version that the cluster's CRD lacks.
  const isReportedElsewhere = ({ prerequisite: { kind, name }, submission, provider }: Disorder): boolean =>
    (kind === "Namespace" && name === command.helm.namespace) ||
    (command.unsent.includes(provider) && before.definitionOf(submission.review.kind) !== undefined);
  return search(command.submissions, () => schedule)
    .filter((disorder) => !isReportedElsewhere(disorder))
    .map((disorder) => denialOf(disorder, explainForHelm(disorder, command)));
}

function kubectlFindings(
  submissions: readonly Submission[],
  search: Search,
  { apply }: AdmissionContext,
): CheckFinding[] {
  const mode = apply?.mode;
  const kubectl = kubectlSchedule(submissions, mode);
  const isForArgo = (one: Submission, provider: Submission): boolean => hasArgoOrder(one) || hasArgoOrder(provider);
  const explain = (disorder: Disorder): Explanation =>
    isForArgo(disorder.submission, disorder.provider) ? explainForArgo(disorder) : explainForKubectl(disorder, mode);
  const disorders = search(submissions, (one, provider) => (isForArgo(one, provider) ? argoSchedule : kubectl));
  if (mode !== undefined) return disorders.map((disorder) => denialOf(disorder, explain(disorder)));

  return groupedBy(
    disorders.filter((one) => !mayBeApart(one)),
    ({ provider }) => provider,
  ).map(([first, ...rest]) => {
    const { message, help } = explain(first);
    const more = rest.length > 0 ? `It is also too late for ${counted(rest.length, "other object")}. ` : "";
    return {
      ...denialOf(first, { message, help: `${help}\n${more}Another tool may succeed; name yours with --apply.` }),
      level: "warn",
    };
  });
}

/** Folders may well be applied one by one, and so may a CRD that has an earlier file of its own. */
function mayBeApart({ prerequisite, submission, provider, step, providerSteps }: Disorder): boolean {
  const [own, other] = [originOf(submission.manifest), originOf(provider.manifest)];
  const isEarlierCrd =
    prerequisite.blocks === "mapping" && providerSteps.some(({ createdAt }) => createdAt < step.createdAt);
  return own !== other && (isEarlierCrd || dirname(own) !== dirname(other));
}

function denialOf({ submission, prerequisite }: Disorder, explanation: Explanation): CheckFinding {
  return {
    submission,
    level: "deny",
    path: prerequisite.path,
    aboutPods: isAboutPods(prerequisite, submission),
    ...explanation,
  };
}
