import { readdirSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { type ApiServer, withApiServer } from "../../src/toolchain/test-server";
import type { PolicyOutline } from "../../src/model/policy";
import type { Manifest } from "../../src/manifests";
import { packageRoot } from "../../src/support/package-root";
import { placeOfManifest, readEveryManifest } from "../../src/manifests/inputs";
import { loadSelection } from "../../src/project/load-cached";
import { type Answer, ask, createNamespacesOf, inParallel } from "../differential/server";
import { type Outcome, unless } from "./suite";

const THEME = join(packageRoot, "policies-src", "validation");

/** A real API server accepts each allowed fixture of the validation policies, and refuses each denied one or its Pod. */
export async function validationFixtures(): Promise<Outcome> {
  const { instances } = await loadSelection({ only: ["api-server"] });
  const policies = instances.map(({ policy }) => policy).filter((one) => dirname(folderOf(one)) === THEME);
  const allowed = policies.flatMap((policy) => fixturesOf(policy, "allowed.yaml"));
  // A policy that only warns does so because a dry run lets its fixtures through.
  const warning = policies.filter(({ enforcement }) => enforcement !== "deny");
  const denied = policies.flatMap((policy) => (warning.includes(policy) ? [] : fixturesOf(policy, "denied.yaml")));

  return withJudge(async (server) => {
    await createNamespacesOf(
      server,
      [...allowed, ...denied].map(({ document }) => document),
    );
    const wrongAmong = async (
      fixtures: readonly Manifest[],
      faultIn: (answer: Answer) => string | undefined,
    ): Promise<string[]> => {
      const faults = await inParallel(fixtures, async (fixture) => {
        const fault = faultIn(await ask(server, fixture.document));
        return fault === undefined ? [] : [`${placeOfManifest(fixture)}: ${fault}`];
      });
      return faults.flat();
    };
    const refused = await wrongAmong(allowed, ({ refusal }) => refusal?.message);
    const accepted = await wrongAmong(denied, whyNotConfirmed);
    return {
      report: [
        `Policies: ${policies.length}`,
        `Allowed fixtures that the server accepts: ${allowed.length - refused.length} of ${allowed.length}`,
        `Denied fixtures that it refuses, or whose Pod it refuses: ${denied.length - accepted.length} of ${denied.length}`,
        `Policies that only warn, whose denied fixtures are left out: ${warning.map(({ id }) => id).join(", ")}`,
      ],
      failures: [...unless(allowed.length > 0 && denied.length > 0, "no fixtures were found"), ...refused, ...accepted],
    };
  });
}

function whyNotConfirmed({ refusal, podRefusal }: Answer): string | undefined {
  const verdict = refusal ?? podRefusal;
  if (verdict === undefined) return "the server accepts it";
  // A namespace that is missing is one whose name is invalid, since all the others were created.
  const isUnjudged = verdict.status === 404 && !verdict.message.startsWith("namespaces ");
  return isUnjudged ? `the server did not judge it: ${verdict.message}` : undefined;
}

function folderOf(policy: PolicyOutline): string {
  return dirname(policy.span.file);
}

function fixturesOf(policy: PolicyOutline, name: string): Manifest[] {
  const folder = relative("", join(folderOf(policy), "fixtures"));
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => basename(path) === name)
    .flatMap((path) => readEveryManifest(join(folder, path)));
}

/** The two plugins refuse a Pod that names a class which the cluster lacks, and that is no fault of the fixture. */
function withJudge<T>(work: (server: ApiServer) => Promise<T>): Promise<T> {
  return withApiServer(work, { flags: ["--disable-admission-plugins=Priority,RuntimeClass"] });
}
