// Runs the policies on each form in which the cluster would meet an object.
import { withDefaults } from "../../apiserver/defaults";
import type { Engine, EngineFinding } from "../../engines/engine";
import type { ExemptEngineFinding, LocatedEngineFinding, Reference } from "../../engines/reference";
import { type ClusterIndex, indexed, inventoryOf, kindOf } from "../../kubernetes/inventory";
import { reviewOf } from "../../kubernetes/review";
import { placeOfManifest } from "../../manifests/inputs";
import type { ExemptFinding, Finding } from "../../model/finding";
import { UserError } from "../../support/errors";
import { groupBy } from "../../support/grouping";
import { type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { memoized } from "../../support/memo";
import type { AdmissionContext, Submission } from "../context";
import { locateFinding } from "../findings/locate";
import type { Selection } from "../selection";
import { type Form, formsOf, type Hearing, hearingOf, isWorkload } from "./requests";

export interface Judges {
  readonly selection: Selection;
  readonly reference: Reference;
  /** Gives the verdicts in place of the TypeScript, which then only says where each one points. */
  readonly engine: Engine | undefined;
}

type AnyVerdict = LocatedEngineFinding | ExemptEngineFinding;

/** `onJudged` is called after each submission. */
export async function policyFindings(
  { selection, reference, engine }: Judges,
  deploy: AdmissionContext,
  useDefaults: boolean,
  onJudged?: () => void,
): Promise<(Finding | ExemptFinding)[]> {
  const { submissions, user, after } = deploy;
  const cluster = useDefaults ? storedHoldings(deploy) : after;
  const idsFor = memoized(
    ({ stages }: Form) => new Set([...selection.stages].flatMap(([id, stage]) => (stages.includes(stage) ? [id] : []))),
  );
  const panelFor = memoized((form: Form) => reference.policySet(idsFor(form)));
  const hearingsOf = (submission: Submission): Hearing[] =>
    formsOf(submission, user, useDefaults)
      .filter((form) => engine !== undefined || panelFor(form).matches(submission.review.kind))
      .flatMap((form) => hearingOf(submission, form, user) ?? []);
  const answers = await engine?.evaluate(
    submissions.flatMap(hearingsOf).map(({ document }) => document),
    useDefaults ? inventoryOf(storedObjects(deploy, deploy.before.objects, submissions)) : after.inventory,
  );

  let answered = 0;
  function verdictsAt({ form, document }: Hearing, { manifest }: Submission): AnyVerdict[] {
    const own = panelFor(form).verdicts(document, cluster);
    if (!answers) return own;
    const answer = answers[answered++] ?? { error: "it gave no answer" };
    if ("error" in answer) throw new UserError(`${placeOfManifest(manifest)}: the engine failed: ${answer.error}`);
    const given = answer.verdicts.filter(({ policy }) => idsFor(form).has(policy));
    return [...given.map(placedAs(own)), ...own.filter(isExempt)];
  }

  const findings: (Finding | ExemptFinding)[] = [];
  for (const submission of submissions) {
    const seen = new Set<string>();
    for (const hearing of hearingsOf(submission)) {
      for (const verdict of verdictsAt(hearing, submission)) {
        const key = `${verdict.policy} ${isExempt(verdict) ? "exempt" : "found"} ${verdict.enforcement} ${verdict.message}`;
        if (!seen.has(key)) findings.push(findingOf(verdict, submission, hearing, selection));
        seen.add(key);
      }
    }
    onJudged?.();
  }
  return findings;
}

function isExempt(verdict: AnyVerdict): verdict is ExemptEngineFinding {
  return "exemptions" in verdict;
}

function findingOf(
  verdict: AnyVerdict,
  submission: Submission,
  { form, document, depth }: Hearing,
  { stages }: Selection,
): Finding | ExemptFinding {
  const { policy, enforcement, message, help } = verdict;
  const stage = stages.get(policy) ?? "policy";
  const isPodSecurityDenial = stage === "pod-security" && enforcement === "deny";
  const aboutPods = isWorkload(submission) && (form.isOfPod === true || isPodSecurityDenial);
  const path = partThatExists(document, verdict.path).slice(depth);
  const observation = locateFinding(submission, { policy, stage, message, help, aboutPods }, path);
  return Object.assign(observation, { enforcement }, isExempt(verdict) && { exemptions: verdict.exemptions });
}

/** A policy may name a key that its object lacks, and that does not belong there. */
function partThatExists(document: JsonObject, path: JsonPath): JsonPath {
  const [holder, key] = [valueAt(document, ...path.slice(0, -1)), path.at(-1)];
  const isThere = key === undefined || (typeof holder === "object" && Object.hasOwn(holder, key));
  return isThere ? path : partThatExists(document, path.slice(0, -1));
}

/** What policies look up is stored too, so it has its defaults. They are worked out only for the kinds looked up. */
function storedHoldings(deploy: AdmissionContext): ClusterIndex {
  let byKind: ReadonlyMap<string, readonly Submission[]> | undefined;
  return indexed((kind) => {
    byKind ??= groupBy(deploy.submissions, ({ review }) => kindOf(review.subject));
    return inventoryOf(storedObjects(deploy, deploy.before.objectsOf(kind), byKind.get(kind) ?? []));
  });
}

function storedObjects(
  { before }: AdmissionContext,
  earlier: readonly JsonObject[],
  applied: readonly Submission[],
): JsonObject[] {
  // A Namespace that was written by hand lacks the label of its name.
  const withNameLabel = (object: JsonObject): JsonObject => {
    const review = object.kind === "Namespace" ? reviewOf(object) : undefined;
    return review?.kind === "Namespace" ? withDefaults(review, undefined, before) : object;
  };
  return [
    ...earlier.map(withNameLabel),
    ...applied.filter(({ review }) => review.operation !== "DELETE").map(({ stored }) => stored),
  ];
}

function placedAs(placed: readonly AnyVerdict[]): (verdict: EngineFinding) => LocatedEngineFinding {
  return (verdict) => {
    const twin = placed.find(({ policy, message }) => policy === verdict.policy && message === verdict.message);
    const path: JsonPath = twin?.path ?? [];
    return { ...verdict, path };
  };
}
