import { readdirSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { expect, test } from "@jest/globals";
import type { Manifest } from "../../src/manifests";
import { readEveryManifest } from "../../src/manifests/inputs";
import { placeOfManifest } from "../../src/manifests/manifest";
import { appliesTo } from "../../src/model/fixture";
import type { PolicyOutline } from "../../src/model/policy";
import { loadSelection } from "../../src/project/load-cached";
import { casesOf } from "../../src/project/sources/expectations";
import { packageRoot } from "../../src/support/package-root";
import { createNamespacesOf, dryRunWithPod, type ServerVerdict } from "../differential/server";
import { inParallel, useApiServer } from "../support/api-server";
import { printFigures } from "../support/figures";

const VALIDATION_FOLDER = join(packageRoot, "policies-src", "validation");

// These two plugins refuse a Pod that names a class which the cluster lacks, although the fixture itself is valid.
const apiServer = useApiServer({ flags: ["--disable-admission-plugins=Priority,RuntimeClass"] });

test("the server accepts each allowed fixture of the validation policies, and refuses each denied one or its Pod", async () => {
  const server = apiServer();
  const { instances } = await loadSelection({ only: ["api-server"] });
  const policies = instances.map(({ policy }) => policy).filter((one) => dirname(folderOf(one)) === VALIDATION_FOLDER);
  const allowed = policies.flatMap((policy) => fixturesOf(policy, "allowed.yaml"));
  // A policy that only warns does so because a dry run lets its fixtures through.
  const warning = policies.filter(({ enforcement }) => enforcement !== "deny");
  const denied = policies.flatMap((policy) => (warning.includes(policy) ? [] : fixturesOf(policy, "denied.yaml")));

  await createNamespacesOf(
    server,
    [...allowed, ...denied].map(({ document }) => document),
  );
  const mismatchesAmong = async (
    fixtures: readonly Manifest[],
    mismatchIn: (verdict: ServerVerdict) => string | undefined,
  ): Promise<string[]> => {
    const mismatches = await inParallel(fixtures, async (fixture) => {
      const mismatch = mismatchIn(await dryRunWithPod(server, fixture.document));
      return mismatch === undefined ? [] : [`${placeOfManifest(fixture)}: ${mismatch}`];
    });
    return mismatches.flat();
  };
  const refused = await mismatchesAmong(allowed, ({ refusal }) => refusal?.message);
  const accepted = await mismatchesAmong(denied, whyNotConfirmed);
  printFigures(
    `Policies: ${policies.length}`,
    `Allowed fixtures that the server accepts: ${allowed.length - refused.length} of ${allowed.length}`,
    `Denied fixtures that it refuses, or whose Pod it refuses: ${denied.length - accepted.length} of ${denied.length}`,
    `Policies that only warn, whose denied fixtures are left out: ${warning.map(({ id }) => id).join(", ")}`,
  );
  expect(allowed.length).toBeGreaterThan(0);
  expect(denied.length).toBeGreaterThan(0);
  expect({ refused, accepted }).toEqual({ refused: [], accepted: [] });
});

function whyNotConfirmed({ refusal, podRefusal }: ServerVerdict): string | undefined {
  const verdict = refusal ?? podRefusal;
  if (verdict === undefined) return "the server accepts it";
  // A namespace that is missing is one whose name is invalid, since all the others were created.
  const isUnknownKind = verdict.status === 404 && !verdict.message.startsWith("namespaces ");
  return isUnknownKind ? `the server did not validate it: ${verdict.message}` : undefined;
}

function folderOf(policy: PolicyOutline): string {
  return dirname(policy.span.file);
}

function fixturesOf(policy: PolicyOutline, name: string): Manifest[] {
  const folder = relative("", join(folderOf(policy), "fixtures"));
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => basename(path) === name)
    .flatMap((path) => casesOf(readEveryManifest(join(folder, path))))
    .flatMap((fixture) => (appliesTo(policy, fixture) ? fixture.manifest : []));
}
