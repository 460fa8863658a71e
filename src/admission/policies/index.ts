// Evaluates the policies on each form that an object takes during admission.
import { withDefaults } from "../../apiserver/defaults";
import type { Engine, EngineFinding } from "../../engines/engine";
import type { ExemptEngineFinding, LocatedEngineFinding, Reference } from "../../engines/reference";
import { type ClusterIndex, indexed, inventoryOf, kindOf } from "../../kubernetes/inventory";
import { reviewOf } from "../../kubernetes/review";
import { isRunning, type Manifest, placeOfManifest } from "../../manifests/manifest";
import type { BaseFinding, ExemptFinding, Finding } from "../../model/finding";
import type { PolicyLog } from "../../model/policy-log";
import { UserError } from "../../support/errors";
import { groupBy } from "../../support/grouping";
import { type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { memoized } from "../../support/memo";
import type { AdmissionContext, Submission } from "../context";
import { locateFinding } from "../findings/locate";
import { whyInDoubt } from "../findings/mutated";
import type { Step } from "../phases";
import type { Selection } from "../selection";
import { formsOf, isWorkload, type ObjectForm, type PolicyInput, policyInputOf } from "./requests";

export interface Evaluators {
  readonly selection: Selection;
  readonly reference: Reference;
  /** If set, it evaluates the policies, and the TypeScript only supplies the path of each finding. */
  readonly engine: Engine | undefined;
  /** `reference` adds to this list what the policies print. */
  readonly logs: PolicyLog[];
}

export interface Observer {
  /** Called after each submission. */
  readonly onEvaluated?: () => void;
  readonly onLog?: (log: PolicyLog, manifest: Manifest) => void;
}

type PolicyFinding = LocatedEngineFinding | ExemptEngineFinding;

/** The field rules are policies too. Validation changes no object, so they share this one pass over the input. */
export function policyStep(evaluators: Evaluators, useDefaults: boolean, observer: Observer): Step {
  return {
    phase: "admit",
    run: async (context) => ({ findings: await policyFindings(evaluators, context, useDefaults, observer), context }),
  };
}

async function policyFindings(
  { selection, reference, engine, logs }: Evaluators,
  context: AdmissionContext,
  useDefaults: boolean,
  { onEvaluated, onLog }: Observer,
): Promise<(BaseFinding | Finding | ExemptFinding)[]> {
  const { user, after } = context;
  const submissions = useDefaults ? context.submissions : context.submissions.map(({ sent }) => sent);
  const cluster = useDefaults ? storedIndex(context) : after;
  const idsFor = memoized(
    ({ stages }: ObjectForm) =>
      new Set([...selection.stages].flatMap(([id, stage]) => (stages.includes(stage) ? [id] : []))),
  );
  const policySetFor = memoized((form: ObjectForm) => reference.policySet(idsFor(form)));
  const inputsOf = (submission: Submission): PolicyInput[] =>
    formsOf(submission, user, useDefaults)
      .filter((form) => engine !== undefined || policySetFor(form).matches(submission.review.kind))
      .flatMap((form) => policyInputOf(submission, form, user) ?? []);
  const evaluations = await engine?.evaluate(
    submissions.flatMap(inputsOf).map(({ document }) => document),
    useDefaults ? inventoryOf(storedObjects(context, context.before.objects, submissions)) : after.inventory,
  );

  let next = 0;
  function evaluate({ form, document }: PolicyInput, { manifest }: Submission): PolicyFinding[] {
    const own = policySetFor(form).findings(document, cluster);
    if (!evaluations) return own;
    const evaluation = evaluations[next++] ?? { error: "it returned no result" };
    if ("error" in evaluation)
      throw new UserError(`${placeOfManifest(manifest)}: the engine failed: ${evaluation.error}`);
    const given = evaluation.findings.filter(({ policy }) => idsFor(form).has(policy));
    return [...given.map(withPathFrom(own)), ...own.filter(isExempt)];
  }

  const findings: (BaseFinding | Finding | ExemptFinding)[] = [];
  for (const submission of submissions) {
    const seen = new Set<string>();
    for (const input of inputsOf(submission)) {
      const { omits } = input.form;
      for (const finding of evaluate(input, submission)) {
        if (omits === "pod-security denials" && isPodSecurityDenial(finding, selection)) continue;
        const key = `${finding.policy} ${isExempt(finding) ? "exempt" : "found"} ${finding.enforcement} ${finding.message}`;
        if (!seen.has(key) && omits !== "all") findings.push(findingOf(finding, submission, input, selection));
        seen.add(key);
      }
      if (logs.length === 0) continue;
      // A policy runs on several forms of an object, and mostly prints the same for each.
      const fresh = logs.splice(0).filter((log) => !seen.has(JSON.stringify(log)));
      for (const log of fresh) {
        seen.add(JSON.stringify(log));
        onLog?.(log, submission.manifest);
      }
    }
    onEvaluated?.();
  }
  return findings;
}

function isExempt(finding: PolicyFinding): finding is ExemptEngineFinding {
  return "exemptions" in finding;
}

function isPodSecurityDenial({ policy, enforcement }: PolicyFinding, { stages }: Selection): boolean {
  return stages.get(policy) === "pod-security" && enforcement === "deny";
}

/** A finding that an open mutation may remove is unchecked, and so has no enforcement. */
function findingOf(
  finding: PolicyFinding,
  submission: Submission,
  { form, document, depth, prefix }: PolicyInput,
  selection: Selection,
): BaseFinding | Finding | ExemptFinding {
  const { policy, enforcement, message, help } = finding;
  const stage = selection.stages.get(policy) ?? "policy";
  const aboutPods = isWorkload(submission) && (form.pod !== undefined || isPodSecurityDenial(finding, selection));
  const path = [...prefix, ...existingPrefix(document, finding.path).slice(depth)];
  const doubt = isExempt(finding) ? undefined : whyInDoubt(submission, path, aboutPods);
  if (doubt !== undefined)
    return locateFinding(submission, { policy, stage, message: `${message}; but ${doubt}`, help, aboutPods }, path);
  const located = locateFinding(submission, { policy, stage, message, help, aboutPods }, path);
  return Object.assign(located, { enforcement }, isExempt(finding) && { exemptions: finding.exemptions });
}

/** A policy may report a path that the object does not have, so this returns its longest prefix that exists. */
function existingPrefix(document: JsonObject, path: JsonPath): JsonPath {
  const [parent, key] = [valueAt(document, ...path.slice(0, -1)), path.at(-1)];
  const isThere = key === undefined || (typeof parent === "object" && Object.hasOwn(parent, key));
  return isThere ? path : existingPrefix(document, path.slice(0, -1));
}

/** Objects that policies look up have their defaults too. These are computed only for the kinds that are looked up. */
function storedIndex(context: AdmissionContext): ClusterIndex {
  let byKind: ReadonlyMap<string, readonly Submission[]> | undefined;
  return indexed((kind) => {
    byKind ??= groupBy(context.submissions, ({ review }) => kindOf(review.subject));
    return inventoryOf(storedObjects(context, context.before.objectsOf(kind), byKind.get(kind) ?? []));
  });
}

function storedObjects(
  { before }: AdmissionContext,
  earlier: readonly JsonObject[],
  applied: readonly Submission[],
): JsonObject[] {
  // A hand-written Namespace lacks the kubernetes.io/metadata.name label that the server adds.
  const withNameLabel = (object: JsonObject): JsonObject => {
    const review = object.kind === "Namespace" ? reviewOf(object) : undefined;
    return review?.kind === "Namespace" ? withDefaults(review, undefined, before) : object;
  };
  return [
    ...earlier.map(withNameLabel),
    ...applied
      .filter(({ review, manifest }) => review.operation !== "DELETE" && !isRunning(manifest))
      .map(({ stored }) => stored),
  ];
}

function withPathFrom(reference: readonly PolicyFinding[]): (finding: EngineFinding) => LocatedEngineFinding {
  return (finding) => {
    const match = reference.find(({ policy, message }) => policy === finding.policy && message === finding.message);
    const path: JsonPath = match?.path ?? [];
    return { ...finding, path };
  };
}
