import { identityOf } from "../../kubernetes/review";
import type { FixtureCase, Scenario } from "../../model/fixture";
import { differenceBetween } from "../../targets/docs";

/** A denied fixture, and the allowed one that repairs it. */
export interface ExamplePair {
  readonly scenario: Scenario;
  readonly denied: FixtureCase;
  readonly repaired: FixtureCase;
}

/** Pairs the first denied fixture that has one with the most similar allowed fixture of the same kind and name. */
export function examplePairIn(scenarios: readonly Scenario[]): ExamplePair | undefined {
  for (const scenario of scenarios) {
    const allowed = scenario.cases.filter(({ expected }) => expected.length === 0);
    for (const denied of scenario.cases.filter(({ expected }) => expected.length > 0)) {
      const distanceOf = ({ manifest }: FixtureCase): number =>
        differenceBetween(denied.manifest.document, manifest.document).length;
      const [repaired] = allowed
        .filter((fixture) => kindAndName(fixture) === kindAndName(denied))
        .sort((a, b) => distanceOf(a) - distanceOf(b));
      if (repaired) return { scenario, denied, repaired };
    }
  }
  return undefined;
}

function kindAndName({ manifest }: FixtureCase): string {
  const { kind, name } = identityOf(manifest.document);
  return `${kind}/${name}`;
}
