// Picks the example of each policy's page from its fixtures, and checks it.
import { isDeepStrictEqual, types } from "node:util";
import { loadReference, type Reference } from "../../engines/reference";
import { findObject, listObjects } from "../../kubernetes/inventory";
import { placeOfManifest } from "../../manifests/manifest";
import type { Scenario } from "../../model/fixture";
import type { OutputCache } from "../../model/output-cache";
import type { CompiledPolicy } from "../../model/policy";
import { type ExamplePair, examplePairIn } from "../../project/sources/example-pair";
import { fixturesDigest } from "../../project/sources/fixtures";
import { UserError } from "../../support/errors";
import type { JsonObject } from "../../support/json";
import type { Example, Page } from "../../targets/docs";

type Outcome = Pick<Page, "example">;

/** A policy whose fixtures are broken has no entry. That is never cached, so every build warns of it. */
export async function examplesOf(
  policies: readonly CompiledPolicy[],
  scenariosOf: (policy: CompiledPolicy) => Scenario[],
  warn: (line: string) => void,
  cache: OutputCache | undefined,
): Promise<Map<CompiledPolicy, Outcome>> {
  function orWarn<T>(policy: CompiledPolicy, work: () => T[]): T[] {
    try {
      return work();
    } catch (error) {
      if (!isFixtureError(error)) throw error;
      warn(`warning: the page of ${policy.id} has no example, because its fixtures are broken: ${error.message}`);
      return [];
    }
  }
  const outcomes = new Map<CompiledPolicy, Outcome>();
  const missing = policies.flatMap((policy) =>
    orWarn(policy, () => {
      const digest = cache && fixturesDigest(policy);
      const known = cache?.get(["example", policy, digest]) as Outcome | undefined;
      if (known) outcomes.set(policy, known);
      return known ? [] : [{ policy, digest, pair: examplePairIn(scenariosOf(policy)) }];
    }),
  );
  const pairs = missing.flatMap(({ pair }) => pair ?? []);
  const reference = await loadReference(pairs.map(({ scenario }) => scenario.instance));
  for (const { policy, digest, pair } of missing) {
    orWarn(policy, () => {
      const outcome = { example: pair && exampleOf(pair, reference, pairs.indexOf(pair)) };
      outcomes.set(policy, outcome);
      // The fixtures may have been edited since their digest was taken.
      if (cache && fixturesDigest(policy) === digest) cache.set(["example", policy, digest], outcome);
      return [];
    });
  }
  return outcomes;
}

/** File system errors count too, such as that of a broken symbolic link. */
export function isFixtureError(error: unknown): error is Error {
  return error instanceof UserError || (types.isNativeError(error) && "syscall" in error);
}

/** Runs the pair, so that a page shows only what the policy does. `position` is the instance's index in `reference`. */
function exampleOf({ scenario, denied, repaired }: ExamplePair, reference: Reference, position: number): Example {
  const { instance, inventory } = scenario;
  const only = new Set([instance.policy.id]);
  const cluster = new Set<JsonObject>();
  for (const { manifest, expected } of [denied, repaired]) {
    const actual = reference.findings(manifest.document, inventory, only).map(({ message }) => message);
    if (!isDeepStrictEqual(new Set(actual), new Set(expected))) {
      const mismatch = `it expects ${quoteMessages(expected)}, but the policy reports ${quoteMessages(actual)}`;
      throw new UserError(`${placeOfManifest(manifest)}: ${mismatch}; fix the fixture or the policy`);
    }
    const traces = instance.policy.lookups.length > 0 ? reference.traces(manifest.document, inventory, only) : [];
    const lookups = traces[position]?.lookups ?? [];
    for (const { kind, name, namespace } of lookups) {
      const objects =
        name === undefined ? listObjects(inventory, kind, namespace) : [findObject(inventory, kind, name, namespace)];
      for (const object of objects) if (object) cluster.add(object);
    }
  }
  return {
    params: instance.params,
    cluster: [...cluster],
    denied: denied.manifest.document,
    messages: denied.expected,
    repaired: repaired.manifest.document,
  };
}

function quoteMessages(messages: readonly string[]): string {
  return messages.map((message) => JSON.stringify(message)).join(", ") || "nothing";
}
