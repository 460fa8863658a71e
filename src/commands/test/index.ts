// Runs fixtures as `parity` does, and groups the results by policy.
import { relative, sep } from "node:path";
import type { CompiledPolicy } from "../../model/policy";
import { batchOf, type ServerResult } from "../../engines/apiserver";
import type { Evaluation } from "../../engines/engine";
import { sitesOf } from "../../engines/reference/deny-sites";
import { findGator } from "../../engines/gatekeeper";
import { compareCel, type EngineSet, type ParityChoices } from "../parity";
import { type Mismatch, findingsIn } from "../../engines/parity/harness";
import { type FixtureComparison, compareOnFixtures } from "../../engines/parity/comparisons";
import { programsFor } from "../../engines/reference/requests";
import { groupedBy } from "../../support/grouping";
import { identityOf, reviewOf } from "../../kubernetes/review";
import type { Manifest } from "../../manifests";
import { scenariosOf } from "../../project/sources/fixtures";
import { unreachedSites } from "./gaps";
import { messageWithoutSecrets } from "../../manifests/secrets";
import type { Failure, EngineResult, Omission, Place, PolicyResult, TestResult } from "./api";
import { hasPassed } from "./report";
import type { TestSelection } from "./selection";

export async function runFixtures(
  { policies, off, targets, engine, profile }: TestSelection,
  engineSet: EngineSet,
  choices: ParityChoices = {},
): Promise<TestResult> {
  const scenarios = policies.flatMap(scenariosOf);
  const comparisons = scenarios.length > 0 ? await compareOnFixtures(engineSet, scenarios, engine) : [];
  const settings = { ...choices, vap: { link: false, profile } };
  const cel = scenarios.length > 0 ? await compareCel(settings, scenarios.map(batchOf)) : [];

  async function resultOf(policy: CompiledPolicy): Promise<PolicyResult> {
    const ownScenarios = scenarios.filter(({ instance }) => instance.policy === policy);
    const own = comparisons.filter(({ instance }) => instance.policy === policy);
    const omissions = own.map((comparison) => omissionsFor(comparison, cel));
    return {
      id: policy.id,
      ...relativePlace(policy.span),
      off: off.includes(policy),
      targets: targets.get(policy.id) ?? [],
      fixtures: own.length,
      failures: [
        ...own.flatMap(({ manifest, mismatches }) => mismatches.map((one) => failureOf(policy, manifest, one))),
        ...cel.flatMap((result) => celFailures(policy, result)),
      ],
      denySites: sitesOf(policy).length,
      unreached: (await unreachedSites(policy, ownScenarios)).map((site) => ({
        ...relativePlace(site),
        code: site.lineText.trim(),
      })),
      unmatched: own.flatMap(({ manifest }) => (isMatched(policy, manifest) ? [] : [startOf(manifest)])),
      leftOut: groupedBy(omissions.flat(), (omission) => JSON.stringify(omission)).map((group) => ({
        engine: group[0].engine,
        reason: `${group[0].reason} (${group.length} of ${own.length} fixtures)`,
      })),
      notTestedOn: [...new Set(omissions.flat().map(({ engine }) => engine))].filter(
        (engine) =>
          omissions.every((ofFixture) => ofFixture.some((omission) => omission.engine === engine)) &&
          // There is nothing to test if no CEL is built.
          !(engine === "cel" && cel.some(({ obstacles }) => obstacles.has(policy.id))),
      ),
      refused: own.flatMap(({ manifest }) => {
        return cel
          .flatMap(({ refusals }) => refusals.get(manifest) ?? [])
          .map((message) => ({ ...startOf(manifest), message }));
      }),
    };
  }
  const results: PolicyResult[] = [];
  for (const policy of policies) results.push(await resultOf(policy));

  const ran = comparisons.flatMap(({ evaluations }) => evaluations.map(({ engine }) => engine));
  const engines = [
    ...new Set(ran),
    ...cel.filter(({ evaluated }) => evaluated.size > 0).map((result) => result.engine),
  ];
  const leftOut = results.flatMap((result) => result.leftOut.map(({ engine }) => engine));
  return {
    version: 1,
    passed: results.every(hasPassed),
    policies: results,
    engines,
    notRun: comparisons.length > 0 ? absentEngines(engineSet, [...engines, ...leftOut]) : [],
  };
}

function absentEngines({ missing }: EngineSet, started: readonly string[]): Omission[] {
  const noOpa = 'opa is not installed; "gatewright build" installs it';
  const reasons = {
    wasm: noOpa,
    opa: noOpa,
    gatekeeper: noOpa,
    conftest: "not installed",
    gator: missing.includes("opa") && findGator() !== undefined ? noOpa : "not installed",
    apiserver: "it starts only with --apiserver",
  };
  return Object.entries(reasons).flatMap(([engine, reason]) => (started.includes(engine) ? [] : [{ engine, reason }]));
}

function relativePlace({ file, line }: Place): Place {
  return { file: relative("", file).replaceAll(sep, "/"), line };
}

function startOf(manifest: Manifest): Place {
  return relativePlace({ file: manifest.source.name, line: manifest.locate([]).line });
}

function isMatched(policy: CompiledPolicy, { document }: Manifest): boolean {
  const review = reviewOf(document);
  const operations: readonly string[] = policy.operations;
  return review !== undefined && operations.includes(review.operation) && programsFor(policy, review.kind).length > 0;
}

/** The first evaluation of a mismatch is the expected one. */
function failureOf(
  policy: CompiledPolicy,
  manifest: Manifest,
  { evaluations: [expected, ...actual] }: Mismatch,
): Failure {
  const messagesIn = (evaluation: Evaluation | undefined): string[] =>
    findingsIn(evaluation).map(({ message, enforcement }) => {
      const text = messageWithoutSecrets({ message, manifest });
      return enforcement === policy.enforcement ? text : `${text} (as ${enforcement})`;
    });
  const { kind, name } = identityOf(manifest.document);
  return {
    ...startOf(manifest),
    subject: `${kind} ${name}`.trim(),
    expected: messagesIn(expected?.evaluation),
    found: groupedBy(actual, ({ evaluation }) => JSON.stringify(evaluation)).map((group): EngineResult => {
      const [{ evaluation }] = group;
      return {
        engines: group.map(({ engine }) => engine),
        messages: messagesIn(evaluation),
        ...("error" in evaluation && { error: messageWithoutSecrets({ message: evaluation.error, manifest }) }),
      };
    }),
  };
}

function celFailures(policy: CompiledPolicy, { engine, refused, mismatches }: ServerResult): Failure[] {
  const error = refused.get(policy.id);
  if (error !== undefined) {
    const found = [{ engines: [engine], messages: [], error }];
    return [{ ...relativePlace(policy.span), subject: `ValidatingAdmissionPolicy ${policy.id}`, expected: [], found }];
  }
  return mismatches
    .filter(({ mismatch }) => mismatch.policy === policy.id)
    .map(({ manifest, mismatch }) => failureOf(policy, manifest, mismatch));
}

function omissionsFor({ instance, manifest, skips }: FixtureComparison, cel: readonly ServerResult[]): Omission[] {
  const ofCel = cel.flatMap(({ engine, obstacles, leftOut }) => {
    const reason = obstacles.get(instance.policy.id) ?? leftOut.get(manifest);
    return reason === undefined ? [] : [{ engine, reason }];
  });
  return [...skips, ...ofCel];
}
