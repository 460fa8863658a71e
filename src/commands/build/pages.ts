// Gathers what a policy's page needs besides the policy: its presets, its theme, and an example from its fixtures.
import { readFileSync } from "node:fs";
import { join, normalize } from "node:path";
import { isDeepStrictEqual, types } from "node:util";
import { loadReference, type Reference } from "../../engines/reference";
import { findObject, listObjects } from "../../kubernetes/inventory";
import { placeOfManifest } from "../../manifests/manifest";
import type { Scenario } from "../../model/fixture";
import type { CompiledPolicy } from "../../model/policy";
import { libraryPresets } from "../../project/selection/presets";
import { libraryFiles, libraryRoot, themeOf } from "../../project/sources";
import { type ExamplePair, examplePairIn } from "../../project/sources/example-pair";
import { UserError } from "../../support/errors";
import type { JsonObject } from "../../support/json";
import type { Example, Membership, Page, Theme } from "../../targets/docs";

/** If fixtures are broken, the page has no example and `warn` is called. The policy is still built. */
export async function pagesOf(
  policies: readonly CompiledPolicy[],
  scenariosOf: (policy: CompiledPolicy) => Scenario[],
  warn: (line: string) => void,
): Promise<Page[]> {
  function orWarn<T>(policy: CompiledPolicy, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!isFixtureError(error)) throw error;
      warn(`warning: the page of ${policy.id} has no example, because its fixtures are broken: ${error.message}`);
      return undefined;
    }
  }
  const pairs = policies.flatMap((policy) => orWarn(policy, () => examplePairIn(scenariosOf(policy))) ?? []);
  const reference = pairs.length > 0 ? await loadReference(pairs.map(({ scenario }) => scenario.instance)) : undefined;
  const entries = [...libraryPresets()].flatMap(([preset, members]) => members.map((entry) => ({ preset, ...entry })));
  return policies.map((policy) => {
    const position = pairs.findIndex(({ scenario }) => scenario.instance.policy === policy);
    const pair = pairs[position];
    const presets = entries
      .filter(({ id }) => id === policy.id)
      .map(({ preset, enforcement = policy.enforcement, params = {} }): Membership => ({
        preset,
        enforcement,
        params,
      }));
    const example = pair && reference && orWarn(policy, () => exampleOf(pair, reference, position));
    return { policy, presets, example, theme: libraryTheme(policy) };
  });
}

/** Compares files and not ids, because a user's own policy may have the id of a library policy. */
function libraryTheme({ id, span }: CompiledPolicy): Theme | undefined {
  const name = themeOf(id);
  if (name === undefined || libraryFiles().get(id) !== normalize(span.file)) return undefined;
  return { name, readme: readFileSync(join(libraryRoot, name, "README.md"), "utf8") };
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
