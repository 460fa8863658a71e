// Runs the policies on each form in which the cluster would meet an object.
import type { Engine, Verdict } from "../engines/engine";
import type { LocatedVerdict, Reference } from "../engines/reference";
import { UserError } from "../errors";
import { type JsonObject, type JsonPath, valueAt } from "../json";
import { podPathOf } from "../kubernetes/pods";
import { objectAt, reviewOf } from "../kubernetes/review";
import { placeOfManifest } from "../project/inputs";
import type { Selection } from "../project/selector";
import type { ExemptFinding, Finding, Stage } from "../report";
import { subjectsOf } from "./authorization/subjects";
import { Cluster } from "./cluster";
import { withDefaults } from "./defaults";
import type { Deploy, Submission, User } from "./deploy";
import { placeIn } from "./finding";

export interface Judges {
  readonly selection: Selection;
  readonly reference: Reference;
  /** Gives the verdicts in place of the TypeScript, which then only says where each one points. */
  readonly engine: Engine | undefined;
}

/** One form of a submission, and the stages whose policies judge it. */
interface Hearing {
  readonly submission: Submission;
  readonly document: JsonObject;
  readonly stages: readonly Stage[];
  /** It follows an earlier hearing, and adds only what the server's additions to a Pod bring about. */
  readonly isOfPod?: boolean;
  /** How deep in `document` the manifest is. */
  readonly depth?: number;
}

const LATER_STAGES: readonly Stage[] = ["pod-security", "policy"];

export async function policyFindings(
  judges: Judges,
  deploy: Deploy,
  useDefaults: boolean,
): Promise<(Finding | ExemptFinding)[]> {
  const { selection, reference, engine } = judges;
  const { inventory } = useDefaults ? storedState(deploy) : deploy.after;
  const hearings = deploy.submissions
    .flatMap((submission) => hearingsOf(submission, deploy.user, useDefaults))
    .map((hearing) => (deploy.user ? requestedBy(deploy.user, hearing) : hearing));
  const answers = await engine?.judge(
    hearings.map(({ document }) => document),
    inventory,
  );

  const earlier = new Map<Submission, Set<string>>();
  return hearings.flatMap(({ submission, document, stages, isOfPod = false, depth = 0 }, index) => {
    const ids = new Set([...selection.stages].flatMap(([id, stage]) => (stages.includes(stage) ? [id] : [])));
    const placed = reference.findings(document, inventory, ids);
    const answer = answers && (answers[index] ?? { error: "it gave no answer" });
    if (answer && "error" in answer) {
      throw new UserError(`${placeOfManifest(submission.manifest)}: the engine failed: ${answer.error}`);
    }
    const verdicts = answer ? answer.verdicts.filter(({ policy }) => ids.has(policy)).map(placedAs(placed)) : placed;

    const seen = earlier.get(submission) ?? new Set();
    earlier.set(submission, seen);
    return [...verdicts, ...reference.exempted(document, inventory, ids)].flatMap(({ path: whole, ...verdict }) => {
      const path = partThatExists(document, whole).slice(depth);
      const stage = selection.stages.get(verdict.policy) ?? "policy";
      const key = JSON.stringify([verdict.policy, verdict.enforcement, verdict.message, "exemptions" in verdict]);
      if (seen.has(key)) return [];
      seen.add(key);
      const aboutPods = isWorkload(submission) && (isOfPod || isPodSecurityDenial(stage, verdict));
      return [{ ...verdict, stage, ...placeIn(submission, path), aboutPods }];
    });
  });
}

/**
 * Field rules see the object as written, so that they quote what the user wrote. The others see it with its defaults,
 * and a workload's Pods get more of those than its template does.
 */
function hearingsOf(submission: Submission, user: User | undefined, useDefaults: boolean): Hearing[] {
  const { manifest, review, stored, pod } = submission;
  const written = { submission, document: manifest.document };
  if (!useDefaults || review.subjectPath.length > 0) return [{ ...written, stages: ["validation", ...LATER_STAGES] }];

  const hearings: Hearing[] = [
    { ...written, stages: ["validation"] },
    { submission, document: stored, stages: LATER_STAGES },
  ];
  if (pod === undefined || !isWorkload(submission)) return hearings;
  // Pod Security says the same of a Pod as of its template, unless the user who sends the template is exempt.
  const stages: readonly Stage[] = user ? LATER_STAGES : ["policy"];
  const document = withPod(stored, podPathOf(review.kind) ?? [], pod);
  return [...hearings, { submission, document, stages, isOfPod: true }];
}

/** A workload's Pods are requested by its controller, and an AdmissionReview names its own user. */
function requestedBy(user: User, hearing: Hearing): Hearing {
  const { submission, document: object, isOfPod } = hearing;
  if (isOfPod || submission.review.subjectPath.length > 0) return hearing;
  const groups = subjectsOf(user).flatMap(({ kind, name }) => (kind === "Group" ? [name] : []));
  const request = { operation: "CREATE", userInfo: { username: user.name, groups }, object };
  return { ...hearing, document: { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request }, depth: 2 };
}

function withPod(object: JsonObject, [key, ...rest]: readonly string[], pod: JsonObject): JsonObject {
  if (key === undefined) return { ...object, spec: pod.spec ?? null };
  const part = objectAt(object, key);
  return part ? { ...object, [key]: withPod(part, rest, pod) } : object;
}

/** A policy may name a key that its object lacks, and that does not belong there. */
function partThatExists(document: JsonObject, path: JsonPath): JsonPath {
  const [holder, key] = [valueAt(document, ...path.slice(0, -1)), path.at(-1)];
  const isThere = key === undefined || (typeof holder === "object" && Object.hasOwn(holder, key));
  return isThere ? path : partThatExists(document, path.slice(0, -1));
}

function isWorkload({ review }: Submission): boolean {
  return (podPathOf(review.kind)?.length ?? 0) > 0;
}

function isPodSecurityDenial(stage: Stage, { enforcement }: Verdict): boolean {
  return stage === "pod-security" && enforcement === "deny";
}

/** What policies look up is stored too, so it has its defaults. */
function storedState({ before, submissions }: Deploy): Cluster {
  // A Namespace that was written by hand lacks the label of its name.
  const namespaces = before.list("Namespace").flatMap((namespace) => {
    const review = reviewOf(namespace);
    return review ? [withDefaults(review, undefined, before)] : [];
  });
  const applied = submissions.filter(({ review }) => review.operation !== "DELETE").map(({ stored }) => stored);
  return new Cluster([...before.objects, ...namespaces, ...applied]);
}

function placedAs(placed: readonly LocatedVerdict[]): (verdict: Verdict) => LocatedVerdict {
  return (verdict) => {
    const twin = placed.find(({ policy, message }) => policy === verdict.policy && message === verdict.message);
    const path: JsonPath = twin?.path ?? [];
    return { ...verdict, path };
  };
}
