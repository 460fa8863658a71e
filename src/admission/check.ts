import type { PolicyInstance } from "../compiler/policy";
import type { Engine, Verdict } from "../engines/engine";
import { loadReference } from "../engines/reference";
import { UserError } from "../errors";
import { compareCodePoints, type JsonPath } from "../json";
import type { InputNote, Manifest, ManifestSet } from "../manifests";
import { placeOfManifest } from "../project/inputs";
import { STRICTEST_FIRST } from "../project/selection";
import type { CheckResult, Finding } from "../report";
import { clusterState, inNamespace } from "./cluster-state";
import { policyFinding } from "./finding";

export interface CheckRequest {
  readonly instances: readonly PolicyInstance[];
  readonly input: ManifestSet;
  readonly cluster: ManifestSet;
  /** For checked objects that name none. */
  readonly namespace?: string;
  /** Gives the verdicts in place of the TypeScript, which then only says where each one points. */
  readonly engine?: Engine;
}

type PlacedVerdict = Verdict & { readonly path: JsonPath };

const MALFORMED_PATH = /^malformed: (.*) must be /s;

/** What the policies find in the input. Each object is judged against the cluster with all the input applied. */
export async function check({ instances, input, cluster, namespace, engine }: CheckRequest): Promise<CheckResult> {
  const manifests = input.manifests.map((one) => (namespace === undefined ? one : inNamespace(one, namespace)));
  const inventory = clusterState([...cluster.manifests, ...manifests]);
  const reference = await loadReference(instances);
  const documents = manifests.map(({ document }) => document);
  const answers = await engine?.judge(documents, inventory);

  const findings = manifests.flatMap((manifest, index) => {
    const placed = reference.findings(manifest.document, inventory);
    if (answers === undefined) return findingsIn(manifest, placed);
    const answer = answers[index] ?? { error: "it gave no answer" };
    if ("error" in answer) throw new UserError(`${placeOfManifest(manifest)}: the engine failed: ${answer.error}`);
    return findingsIn(manifest, withPaths(answer.verdicts, placed));
  });
  return {
    findings,
    objects: manifests.length,
    files: new Set(manifests.map(({ source }) => source.name)).size,
    policies: instances.length,
    skipped: distinct([...input.skipped, ...cluster.skipped]),
    errors: distinct([...input.errors, ...cluster.errors]),
  };
}

function withPaths(verdicts: readonly Verdict[], placed: readonly PlacedVerdict[]): PlacedVerdict[] {
  return verdicts.map((verdict) => {
    const twin = placed.find(({ policy, message }) => policy === verdict.policy && message === verdict.message);
    return { ...verdict, path: twin?.path ?? [] };
  });
}

function findingsIn(manifest: Manifest, verdicts: readonly PlacedVerdict[]): Finding[] {
  const findings = withoutRepeats(verdicts).map((verdict) => policyFinding(manifest, verdict, verdict.path));
  return findings.sort((a, b) => a.line - b.line || a.column - b.column);
}

/** Many policies may read one malformed field. The strictest of them speaks for all, so that a denial stays one. */
function withoutRepeats(verdicts: readonly PlacedVerdict[]): PlacedVerdict[] {
  const rank = ({ enforcement }: Verdict): number => STRICTEST_FIRST.indexOf(enforcement);
  const ordered = verdicts.toSorted(
    (a, b) => rank(a) - rank(b) || compareCodePoints(a.policy, b.policy) || compareCodePoints(a.message, b.message),
  );
  const kept = new Map<string, PlacedVerdict>();
  for (const verdict of ordered) {
    const malformed = MALFORMED_PATH.exec(verdict.message)?.[1];
    const key = JSON.stringify(malformed ?? [verdict.policy, verdict.message]);
    if (!kept.has(key)) kept.set(key, verdict);
  }
  return [...kept.values()];
}

/** A path may be given both to check and as cluster state. */
function distinct(notes: readonly InputNote[]): InputNote[] {
  return [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];
}
