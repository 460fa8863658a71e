// Generates the histories: what is applied first, what another manager then changes, and what is applied over that.
import { Random } from "../../../src/commands/parity/fuzz/random";
import { metadataName, objectAt } from "../../../src/kubernetes/review";
import { groupBy } from "../../../src/support/grouping";
import { type JsonObject, valueAt } from "../../../src/support/json";
import type { ApiClient } from "../../../src/toolchain/test-server";
import { type Mutant, mutantsOf, type Seed } from "../../differential/mutants";
import type { Edit } from "../../differential/mutations";
import { dryRunWithPod } from "../../differential/server";
import { inParallel } from "../../support/api-server";

export const KUBECTL_MODES = ["client-side", "server-side"] as const;

export type Tool = (typeof KUBECTL_MODES)[number] | "create" | "Helm 3" | "Helm 4";

export interface History {
  /** The name of the object and of its release. No two histories share one. */
  readonly name: string;
  readonly first: JsonObject;
  readonly firstTool: Tool;
  /** What another manager changes in between. The first change that the server accepts is made. */
  readonly changes: readonly (readonly Edit[])[];
  readonly second: JsonObject;
  readonly tool: Tool;
  /** Whether the server would accept the second manifest as a new object. */
  readonly isValidAlone: boolean;
  /** Whether `check` gets the object as `kubectl get` prints it, without managedFields. */
  readonly hidesManagers: boolean;
}

/** A stored object of these kinds would change the verdicts on the other histories, or needs a name of its own. */
const LEFT_OUT =
  /^(CustomResourceDefinition|APIService|\w+WebhookConfiguration|\w+AdmissionPolicyBinding|ResourceQuota|LimitRange)$/;
const IDENTITY = /^(apiVersion|kind|metadata(\/(name|generateName|namespace))?)$/;
const MUTANTS_FOR_EACH = 4;
const PERCENT = { invalid: 15, reversed: 30, changed: 45, byAnotherTool: 25, withoutManagers: 30, podsKept: 15 };

/** One history for each of `tools`. */
export async function historiesFor(
  tools: readonly Tool[],
  server: ApiClient,
  all: readonly Seed[],
  randomSeed: number,
): Promise<History[]> {
  const random = new Random(randomSeed, "histories");
  const seeds = all.filter(({ kind, document }) => !LEFT_OUT.test(kind) && isOrdinary(document));
  const donors = all.filter(({ isFromCorpus }) => !isFromCorpus);
  const mutants = mutantsOf(seeds, donors, tools.length * MUTANTS_FOR_EACH, randomSeed).filter(
    ({ edits, document }) => isOrdinary(document) && !edits.some(({ path }) => IDENTITY.test(path.join("/"))),
  );
  const verdicts = await inParallel(mutants, (one) => dryRunWithPod(server, one.document));
  const valid = mutants.filter((_, index) => !verdicts[index]?.refusal && !verdicts[index]?.podRefusal);
  const invalid = mutants.filter((one) => !valid.includes(one));
  const validBySeed = groupBy(valid, ({ seed }) => seed);
  // Nearly every change to a Pod is refused, which would fill the run with easy cases.
  const pick = (from: readonly Mutant[]): Mutant => {
    const mutant = random.pick(from) as Mutant;
    return mutant.seed.kind === "Pod" && !random.percent(PERCENT.podsKept) ? pick(from) : mutant;
  };

  return tools.map((tool, index) => {
    const isValidAlone = !random.percent(PERCENT.invalid);
    const { seed, document } = pick(isValidAlone ? valid : invalid);
    const isReversed = isValidAlone && random.percent(PERCENT.reversed);
    const siblings = random.percent(PERCENT.changed) ? (validBySeed.get(seed) ?? []) : [];
    const changes = siblings.length === 0 ? [] : random.several(4, 4, () => (random.pick(siblings) as Mutant).edits);
    const isKubectl = !tool.startsWith("Helm");
    const firstTool =
      isKubectl && random.percent(PERCENT.byAnotherTool) ? random.pick<Tool>(["create", ...KUBECTL_MODES]) : tool;
    const name = `history-${index}`;
    const named = (object: JsonObject): JsonObject => ({
      ...object,
      metadata: { ...objectAt(object, "metadata"), name },
    });
    // Only managedFields tell that a Secret's key was applied as stringData, so a Secret with that always shows them.
    const hidesManagers = changes.length === 0 && firstTool === tool && random.percent(PERCENT.withoutManagers);
    return {
      name,
      first: named(isReversed ? document : seed.document),
      firstTool,
      changes,
      second: named(isReversed ? seed.document : document),
      tool,
      isValidAlone,
      hidesManagers: hidesManagers && !("stringData" in seed.document),
    };
  });
}

/** It has a name, is no default class, and is no hook. */
function isOrdinary(object: JsonObject): boolean {
  const annotations = Object.keys(objectAt(object, "metadata", "annotations") ?? {});
  return (
    metadataName(object) !== "" &&
    valueAt(object, "globalDefault") !== true &&
    !annotations.some((key) => /is-default-class|helm\.sh\/|argocd/.test(key))
  );
}
