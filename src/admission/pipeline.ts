import type { Engine } from "../engines/engine";
import { loadReference } from "../engines/reference";
import { kindOf } from "../kubernetes/inventory";
import type { ServerProfile } from "../kubernetes/profiles";
import { isRunning, type ManifestSet } from "../manifests/manifest";
import { type CheckResult, type ExemptFinding, type Finding, type BaseFinding, STAGES } from "../model/finding";
import { totalsOf } from "../model/input-record";
import type { PolicyLog } from "../model/policy-log";
import { listText } from "../support/wording";
import { checkStep, loadChecks } from "./built-in-checks";
import type { AdmissionContext, CheckTools, User } from "./context";
import type { AssumedMode } from "./context/appliers";
import { applySetsOf } from "./context/apply-sets";
import { admissionContextOf, inNamespace, withoutStrayNamespaces } from "./context/submissions";
import { encryptionFindings, isAboutEncryptedValue } from "./findings/encrypted";
import { idleExemptions } from "./findings/idle-exemptions";
import { locateFinding } from "./findings/locate";
import { mergeAcrossReleases, type ReleaseFinding, withoutRepeats } from "./findings/merge";
import { acrossModes, alternativeTo } from "./findings/modes";
import { withWithheldUnchecked } from "./findings/withheld";
import { withStatefulSetNamesMerged } from "./findings/stateful-set-names";
import { uncheckedIfUncertain } from "./findings/uncertain";
import { isAboutReplacedVolume } from "./findings/replaced-volumes";
import { withUnmodelledUnchecked } from "./findings/unmodelled";
import { runPhases } from "./phases";
import { type Evaluators, type Observer, policyStep } from "./policies";
import { scopeTest } from "./policies/scope";
import { Recorder } from "./recorder";
import type { Selection } from "./selection";

export interface CheckRequest {
  readonly input: ManifestSet;
  readonly cluster: ManifestSet;
  /** The kinds that were listed from a live cluster, so that `cluster` has all their relevant objects. */
  readonly listed?: ReadonlySet<string>;
  readonly unlisted?: AdmissionContext["unlisted"];
  readonly profile?: ServerProfile;
  readonly apply?: AdmissionContext["apply"];
  /** The namespace for checked objects that do not name one. */
  readonly namespace?: string;
  readonly user?: User;
  /** Whether policies see the server's defaults. Default: true. */
  readonly defaults?: boolean;
  /** Called after the policies have evaluated each object. A chart's objects count once for each release. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Runs the Rego of the cluster's own ConstraintTemplates. */
  readonly runRego?: CheckTools["runRego"];
  readonly findSchemas?: CheckTools["findSchemas"];
  /** Gets what the policies print with `console`. */
  readonly onLog?: Observer["onLog"];
}

export interface Checker {
  /** Finds what the cluster would refuse. Each object is checked against the cluster with all the input applied. */
  check(request: CheckRequest): Promise<CheckResult>;
}

/** If an `engine` is given, it evaluates the policies instead of their TypeScript. */
export async function createChecker(selection: Selection, engine?: Engine): Promise<Checker> {
  const logs: PolicyLog[] = [];
  const reference = await loadReference(selection.instances, (log) => logs.push(log));
  const evaluators = { selection, reference, engine, logs };
  return { check: (request) => check(evaluators, request) };
}

async function check(evaluators: Evaluators, request: CheckRequest): Promise<CheckResult> {
  const { input, cluster, listed, namespace, user, defaults = true, onProgress, onLog } = request;
  const policies = evaluators.selection.instances.map(({ policy }) => policy);
  const state = withoutStrayNamespaces(cluster.manifests, policies);
  const sent = namespace === undefined ? input.manifests : inNamespace(input.manifests, namespace, state);
  const manifests = withoutStrayNamespaces(sent, policies);
  const checks = await loadChecks(evaluators.selection.checks, user);
  const tools = {
    enabled: new Set(checks.map((loaded) => loaded.check.id)),
    runRego: request.runRego,
    findSchemas: request.findSchemas,
    policyOfKind: evaluators.selection.policyOfKind,
  };

  const findings: ReleaseFinding<Finding>[] = [];
  const unchecked: ReleaseFinding<BaseFinding>[] = [];
  const exempted: ReleaseFinding<ExemptFinding>[] = [];
  const recorder = new Recorder(input, manifests);
  const whyOutOfScope = scopeTest(evaluators.selection.instances, checks.length > 0, defaults);
  const applySets = applySetsOf(manifests, state, request.apply);
  const total = applySets.reduce((sum, applySet) => sum + applySet.manifests.length, 0);
  let done = 0;
  const observer: Observer = { onEvaluated: () => onProgress?.(++done, total), onLog };
  const run = async (requested: AdmissionContext, observing: Observer): ReturnType<typeof runPhases> => {
    const steps = [...checks.map((loaded) => checkStep(loaded, tools)), policyStep(evaluators, defaults, observing)];
    const { findings: ofPhases, context } = await runPhases(steps, requested);
    const merged = withStatefulSetNamesMerged(ofPhases, evaluators.selection).map(uncheckedIfUncertain);
    const known = withWithheldUnchecked(merged, evaluators.selection, requested);
    return { findings: [...withUnmodelledUnchecked(known, requested)], context };
  };
  for (const { manifests: applied, installed, unsent, release, guessed } of applySets) {
    const notSent =
      unsent.length > 0 ? admissionContextOf(unsent, state, user, listed, request.profile).submissions : [];
    const contextUnder = (assumed: AssumedMode): AdmissionContext => ({
      ...admissionContextOf(applied, [...installed, ...state], user, listed, request.profile, request.apply, assumed),
      unlisted: request.unlisted,
      release,
      unsent: notSent,
    });
    const requested = contextUnder("client-side");
    const { findings: clientSide, context } = await run(requested, observer);
    const alternative = alternativeTo(requested, contextUnder);
    const all = [
      ...(alternative ? acrossModes(clientSide, (await run(alternative, {})).findings) : clientSide),
      ...guessedOverlayFindings(requested, guessed),
      ...requested.submissions.flatMap(encryptionFindings),
    ].filter((finding) => !isAboutEncryptedValue(finding) && !isSettled(finding) && !isAboutReplacedVolume(finding));
    const enforced = all.filter(isEnforced);
    for (const finding of enforced.filter(isExempt)) exempted.push({ finding, release });
    for (const finding of withoutRepeats(enforced.filter((one) => !isExempt(one)))) findings.push({ finding, release });
    for (const finding of all) if (!isEnforced(finding)) unchecked.push({ finding, release });
    for (const submission of context.submissions)
      recorder.noteScope(submission.manifest, whyOutOfScope(submission, context));
    for (const manifest of unsent) recorder.noteScope(manifest, "it is in crds/, and Helm would not send it");
  }
  for (const { finding } of unchecked) recorder.noteUnchecked(finding);

  const ids = new Set(policies.map(({ id }) => id));
  const stages = [
    ...checks.map((loaded) => loaded.check.stage),
    ...[...ids].map((id) => evaluators.selection.stages.get(id)),
  ];
  const kinds = [...new Set([...manifests, ...state].map(({ document }) => kindOf(document)))];
  const withRules = checks.filter(({ check: { policyKinds, appliesTo } }) =>
    policyKinds ? kinds.some((kind) => policyKinds.test(kind)) : (appliesTo?.(manifests, request.apply) ?? true),
  );
  const exempt = mergeAcrossReleases(exempted, manifests);
  return {
    exempt,
    idleExemptions: idleExemptions(evaluators.selection, exempt),
    findings: mergeAcrossReleases(findings, manifests),
    unchecked: mergeAcrossReleases(unchecked, manifests),
    stages: STAGES.filter((stage) => stages.includes(stage)),
    policies: ids.size + withRules.length,
    ...totalsOf(recorder.record(cluster)),
  };
}

function guessedOverlayFindings({ submissions }: AdmissionContext, guessed: readonly string[]): BaseFinding[] {
  const first = submissions.find(({ manifest }) => manifest.rendering && guessed.includes(manifest.rendering.root));
  const message = `${listText(guessed)} were checked together, which is a guess, as each has alternatives in the input; check those that you deploy together in a run of their own`;
  return first ? [locateFinding(first, { policy: "overlays", stage: "validation", message }, [])] : [];
}

/** What is running has passed the server's validation, and now has fields that a new object may not have. */
function isSettled(finding: BaseFinding): boolean {
  return isRunning(finding) && finding.stage === "validation" && !finding.aboutPods;
}

function isEnforced(finding: BaseFinding | Finding): finding is Finding {
  return "enforcement" in finding;
}

function isExempt(finding: Finding): finding is ExemptFinding {
  return "exemptions" in finding;
}
