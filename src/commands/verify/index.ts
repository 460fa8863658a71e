// Shows, by dry runs of their fixtures, that a cluster enforces the policies. See docs/guide/operations.md.
import type { AdmissionResult } from "../../toolchain/test-server/client";
import { policiesOf, type PolicyInstance } from "../../model/policy";
import { mapConcurrently } from "../../support/concurrency";
import type { JsonObject } from "../../support/json";
import { WORKLOAD_KINDS } from "../../kubernetes/kinds";
import { scenariosOf } from "../../project/sources/fixtures";
import type { Project } from "../../project/load";
import { runsInCluster } from "../../model/target";
import { type Bundles, bundlesOf, unitOf } from "./bundles";
import { staleObjects } from "./stale";
import { parseResponse } from "./responses";
import { evidenceOf, type OtherInstances, type InstanceUnderTest } from "./evidence";
import { instanceName } from "../../model/link";
import { Predictor } from "./predictor";
import { installationOf } from "./installation";
import { ProbePlanner, type Probe } from "./probes";
import { type DryRunner, withDryRunner } from "./proxy";
import {
  notInstalled,
  type FixtureEvidence,
  type Verification,
  type VerifyResult,
  verifyResultOf,
  unverified,
  withDrift,
} from "./results";
import { kindKeyOf, type Fixture, fixturesIn } from "./fixtures";
import { isFromLibrary, serverChecksOf } from "./server-checks";
import { readClusterState, type ClusterState, type VerifyTarget } from "./cluster-state";

export { formatVerification } from "./report";
export type { VerifyResult } from "./results";

export interface VerifyOptions extends VerifyTarget {
  /** Whether the cluster may hold more of gatewright's policies than are enabled here, as with `--only`. */
  readonly isPartial?: boolean;
  /** The project without `--only`, if it links policies. A linked object depends on all the policies in it. */
  readonly whole?: Project;
  readonly onProgress?: (done: number, total: number) => void;
}

const MAX_CONCURRENT_REQUESTS = 4;

/** Verifies each instance that has a cluster target. Nothing is written to the cluster. */
export async function verify(project: Project, options: VerifyOptions): Promise<Verification> {
  const { whole, isPartial, onProgress } = options;
  const names = project.instances.filter(runsInCluster).map(instanceName);
  const selectedIn = ({ project: { instances } }: Bundles): PolicyInstance[] =>
    instances.filter((instance) => runsInCluster(instance) && names.includes(instanceName(instance)));
  const own = bundlesOf(project);
  const alternative =
    whole && names.every((name) => whole.instances.some((one) => instanceName(one) === name))
      ? bundlesOf(whole)
      : undefined;
  const fixtures = new Map(policiesOf(selectedIn(own)).map((policy) => [policy.id, fixturesIn(scenariosOf(policy))]));
  const objects = [...fixtures.values()].flat().flatMap(({ object }) => (object ? [object] : []));
  return withDryRunner(options.context, async (runner) => {
    const clusterState = await readClusterState(options, runner, alternative ? [own, alternative] : [own], objects);
    // The cluster is taken to hold a build of the whole project, unless it holds exactly a build of the selection.
    const isAsBuilt = (instance: PolicyInstance): boolean => {
      const installation = installationOf(instance, own, clusterState);
      return installation.state === "installed" && installation.drift === undefined;
    };
    const bundles = alternative && !selectedIn(own).every(isAsBuilt) ? alternative : own;
    const predictor = await Predictor.of(feltInCluster(bundles.project), clusterState.cluster, clusterState.userInfo);
    const verifier = new Verifier(bundles, options, clusterState, runner, predictor);
    const instances = selectedIn(bundles);
    const results: VerifyResult[] = [];
    for (const instance of instances) {
      onProgress?.(results.length, instances.length);
      results.push(await verifier.verify(instance, fixtures.get(instance.policy.id) ?? []));
    }
    return {
      results,
      offline: project.instances.filter((instance) => !names.includes(instanceName(instance))).length,
      stale: isPartial ? [] : staleObjects(bundles, clusterState),
    };
  });
}

/** The server makes its own checks, whether or not the policies that mirror them are installed. */
function feltInCluster(project: Project): PolicyInstance[] {
  const serverChecks = serverChecksOf(project);
  const installed = project.instances.filter(runsInCluster);
  const isMirror = (name: string): boolean =>
    serverChecks.has(name) && !installed.some((one) => instanceName(one) === name);
  return project.instances.filter((instance) => runsInCluster(instance) || isMirror(instanceName(instance)));
}

class Verifier {
  private readonly planner: ProbePlanner;
  private readonly others: OtherInstances;
  /** Cached by the object that was sent, since a policy's instances share their fixtures. */
  private readonly responses = new Map<string, Promise<AdmissionResult>>();

  constructor(
    private readonly bundles: Bundles,
    { namespace, isPartial = false }: VerifyOptions,
    private readonly clusterState: ClusterState,
    private readonly runner: DryRunner,
    private readonly predictor: Predictor,
  ) {
    const { project } = bundles;
    const names = new Set(project.instances.map(instanceName));
    this.planner = new ProbePlanner(clusterState, runner, predictor, namespace);
    this.others = {
      serverChecks: serverChecksOf(project),
      isLeftOut: (name): boolean => isPartial && !names.has(name),
    };
  }

  async verify(instance: PolicyInstance, fixtures: readonly Fixture[]): Promise<VerifyResult> {
    const name = instanceName(instance);
    const installation = installationOf(instance, this.bundles, this.clusterState);
    if (installation.state === "broken") return notInstalled(name, installation.reason);
    const result = await this.tryFixtures(instance, fixtures, installation.state === "installed");
    if (installation.state === "installed") return withDrift(result, installation.drift);
    // An object of its own, from an earlier build, can still answer for an instance that is now linked.
    const units = [...this.bundles.admissionPolicies, ...this.bundles.constraints];
    if (installation.state === "absent" && result.hasReported && unitOf(instance, units)?.isLinked) {
      return withDrift(result, installation.reason);
    }
    // The responses take precedence, because a cluster may run the policy by some means that is not detected.
    if (result.hasReported || this.others.serverChecks.has(name)) return result;
    if (installation.state === "absent") return notInstalled(name, installation.reason);
    return installation.state === "impossible" ? unverified(name, installation.reason) : result;
  }

  private async tryFixtures(
    instance: PolicyInstance,
    fixtures: readonly Fixture[],
    isInstalled: boolean,
  ): Promise<VerifyResult> {
    const name = instanceName(instance);
    const reason = this.whyUnverifiable(instance, fixtures);
    if (reason !== undefined) return unverified(name, reason);

    const { probes, unsent } = await this.planner.planFor(instance, fixtures);
    if (probes.length === 0) return { ...unverified(name, whyNoProbe(fixtures, unsent)), skipped: unsent };
    const tested: InstanceUnderTest = {
      name,
      enforcement: instance.enforcement,
      isFromLibrary: isFromLibrary(instance),
      isInstalled,
    };
    const evidence = await mapConcurrently(probes, MAX_CONCURRENT_REQUESTS, (probe) => this.sendProbe(tested, probe));
    return verifyResultOf(name, evidence, unsent);
  }

  private whyUnverifiable({ enforcement, policy }: PolicyInstance, fixtures: readonly Fixture[]): string | undefined {
    if (enforcement === "dryrun") return "its enforcement is dryrun, which no response shows";
    if (fixtures.length === 0)
      return "it has no fixtures; put allowed.yaml and denied.yaml in fixtures/ beside its policy.ts";
    const { cluster, listed } = this.clusterState;
    const isKnown = (kind: string): boolean =>
      listed.has(kind) || (kind === "Namespace" && cluster.list(kind).length > 0);
    const unread = policy.lookups.find((kind) => !isKnown(kind));
    return unread && `it looks up ${unread}, which the cluster does not serve or the context's user may not list`;
  }

  private async sendProbe(
    tested: InstanceUnderTest,
    { object, place, isAllowedFixture }: Probe,
  ): Promise<FixtureEvidence> {
    const result = await this.send(object);
    // An admitted object is returned as the policies saw it, after the cluster's own mutations.
    const expectedFindings = result.object
      ? this.predictor.findingsForStored(result.object)
      : this.predictor.findingsFor(object);
    const isWorkload = Object.hasOwn(WORKLOAD_KINDS, kindKeyOf(object));
    const dryRun = { response: parseResponse(result, this.bundles), expectedFindings, isAllowedFixture, isWorkload };
    return { ...evidenceOf(tested, dryRun, this.others), place, expectsFinding: expectedFindings.has(tested.name) };
  }

  private send(object: JsonObject): Promise<AdmissionResult> {
    const key = JSON.stringify(object);
    const result = this.responses.get(key) ?? this.runner.dryRun(object);
    this.responses.set(key, result);
    return result;
  }
}

function whyNoProbe(fixtures: readonly Fixture[], unsent: readonly string[]): string {
  if (unsent.length === fixtures.length) return `no fixture can be sent: ${[...new Set(unsent)].join("; ")}`;
  return (
    "it reports no finding for any of the fixtures that can be sent, given its parameters, scope and exemptions and this " +
    "cluster's namespaces and state; add a fixture, or name a namespace where it applies with --namespace"
  );
}
