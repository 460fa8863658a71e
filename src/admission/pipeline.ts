import type { Engine } from "../engines/engine";
import { loadReference } from "../engines/reference";
import type { InputNote, ManifestSet } from "../manifests";
import { type CheckResult, type ExemptFinding, type Finding, type BaseFinding, STAGES } from "../model/finding";
import { listText } from "../support/wording";
import { AUTHORIZATION, type CheckInstance } from "./checks";
import type { BuiltInCheck, AdmissionContext, User } from "./context";
import { countObjects, applySetsOf } from "./context/apply-sets";
import { admissionContextOf, inNamespace, withoutStrayNamespaces } from "./context/submissions";
import { idleExemptions } from "./findings/idle-exemptions";
import { locateFinding } from "./findings/locate";
import { merged, type Sighting, withoutRepeats } from "./findings/merge";
import { type Judges, policyFindings } from "./policies";
import type { Selection } from "./selection";

export interface CheckRequest {
  readonly input: ManifestSet;
  readonly cluster: ManifestSet;
  /** The kinds of which `cluster` holds every object that matters. */
  readonly listed?: ReadonlySet<string>;
  /** For checked objects that name none. */
  readonly namespace?: string;
  readonly user?: User;
  /** Whether policies see the server's defaults. Default: true. */
  readonly defaults?: boolean;
  /** Called after each object that the policies have judged. A chart's objects count once for each release. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Checker {
  /** What the cluster would refuse. Each object is judged against the cluster with all the input applied. */
  check(request: CheckRequest): Promise<CheckResult>;
}

type LoadedCheck = CheckInstance & { readonly run: BuiltInCheck };

/** With an `engine`, that gives the policies' verdicts in place of their TypeScript. */
export async function createChecker(selection: Selection, engine?: Engine): Promise<Checker> {
  const judges = { selection, reference: await loadReference(selection.instances), engine };
  return { check: (request) => check(judges, request) };
}

async function check(judges: Judges, request: CheckRequest): Promise<CheckResult> {
  const { input, cluster, listed, namespace, user, defaults = true, onProgress } = request;
  const policies = judges.selection.instances.map(({ policy }) => policy);
  const state = withoutStrayNamespaces(cluster.manifests, policies);
  const sent = namespace === undefined ? input.manifests : inNamespace(input.manifests, namespace, state);
  const manifests = withoutStrayNamespaces(sent, policies);
  const checks = await loadChecks(judges.selection.checks, user);

  const findings: Sighting<Finding>[] = [];
  const unchecked: Sighting<BaseFinding>[] = [];
  const spared: Sighting<ExemptFinding>[] = [];
  const rollouts = applySetsOf(manifests);
  const total = rollouts.reduce((sum, rollout) => sum + rollout.manifests.length, 0);
  let done = 0;
  for (const { manifests: applied, installed, release, guessed } of rollouts) {
    const deploy = admissionContextOf(applied, [...installed, ...state], user, listed);
    const remarked = [...checks.flatMap((loaded) => observationsOf(loaded, deploy)), ...pairingNotes(deploy, guessed)];
    const judged = await policyFindings(judges, deploy, defaults, () => onProgress?.(++done, total));
    for (const seen of judged) if ("exemptions" in seen) spared.push({ seen, release });
    const found = [...remarked.filter(isFinding), ...judged.filter((finding) => !("exemptions" in finding))];
    for (const seen of withoutRepeats(found)) findings.push({ seen, release });
    for (const seen of remarked) if (!isFinding(seen)) unchecked.push({ seen, release });
  }

  const ids = new Set(policies.map(({ id }) => id));
  const stages = [
    ...checks.map((loaded) => loaded.check.stage),
    ...[...ids].map((id) => judges.selection.stages.get(id)),
  ];
  const exempt = merged(spared, manifests);
  return {
    exempt,
    idleExemptions: idleExemptions(judges.selection, exempt),
    findings: merged(findings, manifests),
    unchecked: merged(unchecked, manifests),
    stages: STAGES.filter((stage) => stages.includes(stage)),
    objects: countObjects(manifests),
    files: new Set(manifests.map(({ source }) => source.name)).size,
    policies: ids.size + checks.length,
    skipped: distinct([...input.skipped, ...cluster.skipped]),
    errors: distinct([...input.errors, ...cluster.errors]),
  };
}

/** Naming a user is what switches authorization on. */
function loadChecks(selected: readonly CheckInstance[], user: User | undefined): Promise<LoadedCheck[]> {
  const authorization = selected.find(({ check }) => check === AUTHORIZATION) ?? {
    check: AUTHORIZATION,
    enforcement: "deny",
  };
  const instances = [...(user ? [authorization] : []), ...selected.filter(({ check }) => check !== AUTHORIZATION)];
  return Promise.all(instances.map(async (instance) => ({ ...instance, run: await instance.check.load() })));
}

function observationsOf({ check, enforcement, run }: LoadedCheck, deploy: AdmissionContext): (BaseFinding | Finding)[] {
  return run(deploy).map(({ submission, level, message, path, position, help, aboutPods }) => {
    const statement = { policy: check.id, stage: check.stage, message, help, aboutPods };
    const observation = locateFinding(submission, statement, [...submission.review.subjectPath, ...path], position);
    if (level === "unchecked") return observation;
    return Object.assign(observation, {
      enforcement: level === "warn" && enforcement === "deny" ? level : enforcement,
    });
  });
}

function pairingNotes({ submissions }: AdmissionContext, guessed: readonly string[]): BaseFinding[] {
  const first = submissions.find(({ manifest }) => manifest.rendering && guessed.includes(manifest.rendering.root));
  const message = `${listText(guessed)} were checked together, which is a guess, as each has alternatives in the input; check those that you deploy together in a run of their own`;
  return first ? [locateFinding(first, { policy: "overlays", stage: "validation", message }, [])] : [];
}

function isFinding(observation: BaseFinding | Finding): observation is Finding {
  return "enforcement" in observation;
}

/** A path may be given both to check and as cluster state. */
function distinct(notes: readonly InputNote[]): InputNote[] {
  return [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];
}
