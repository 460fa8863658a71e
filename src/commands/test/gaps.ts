// Finds the documentation and fixtures that a policy lacks for the library.
import { loadReference } from "../../engines/reference";
import { firedSites, sitesOf } from "../../engines/reference/deny-sites";
import { objectAt } from "../../kubernetes/review";
import { appliesTo, type FixtureCase, type Scenario } from "../../model/fixture";
import { type CompiledPolicy, forServer } from "../../model/policy";
import { spanLocation, type Span } from "../../model/span";
import { examplePairIn } from "../../project/sources/example-pair";
import { draftScenariosOf, scenariosOf } from "../../project/sources/fixtures";
import { groupedBy } from "../../support/grouping";
import { stringAt } from "../../support/json";

/** One line for each thing that its page or its fixtures lack. */
export async function gapsOf(policy: CompiledPolicy): Promise<string[]> {
  const scenarios = scenariosOf(policy);
  const undocumented = Object.entries(objectAt(policy.paramsSchema, "properties") ?? {})
    .filter(([, schema]) => !stringAt(schema, "description"))
    .map(([name]) => name);
  const gaps = [
    ...(policy.why ? [] : ["it does not say why; put a doc comment on the risk above its definition"]),
    ...(examplePairIn(scenarios)
      ? []
      : ["it has no example; add to allowed.yaml the repair of a denied fixture, with the same kind and name"]),
    ...undocumented.map((name) => `its parameter "${name}" is not documented; put a doc comment above it`),
  ];
  return [
    ...gaps.map((gap) => `${spanLocation(policy.span)}: ${gap}`),
    ...(await unreachedSites(policy, scenarios)).map(
      (site) => `${spanLocation(site)}: no fixture of ${policy.id} reaches this denial; add one to denied.yaml`,
    ),
  ];
}

/** The `deny` calls that give no finding on any fixture. One that is for other versions runs on one of those. */
export async function unreachedSites(policy: CompiledPolicy, scenarios: readonly Scenario[]): Promise<Span[]> {
  const others = policy.serverMinor === undefined ? [] : forOtherVersions(policy);
  return unreachedAmong(sitesOf(policy), [...scenarios, ...others]);
}

function forOtherVersions(policy: CompiledPolicy): Scenario[] {
  return draftScenariosOf(policy).flatMap(({ instance, inventory, cases }) =>
    groupedBy(
      cases.filter((fixture) => !appliesTo(policy, fixture)),
      minorFor,
    ).map((group) => ({
      instance: { ...instance, policy: forServer(policy, minorFor(group[0])) },
      inventory,
      cases: group,
    })),
  );
}

function minorFor({ since, before = 1 }: FixtureCase): number {
  return since ?? before - 1;
}

async function unreachedAmong(sites: Span[], scenarios: readonly Scenario[]): Promise<Span[]> {
  if (scenarios.length === 0) return sites;
  const reference = await loadReference(scenarios.map(({ instance }) => instance));
  // The engine returns a trace for each instance, and only that of the scenario's own instance counts.
  const traces = scenarios.flatMap(({ inventory, cases }, own) =>
    cases.flatMap(({ manifest }) => reference.traces(manifest.document, inventory)[own] ?? []),
  );
  const reached = new Set(traces.flatMap((trace) => firedSites(sites, trace)));
  return sites.filter((site) => !reached.has(site));
}
