// Shows, by dry runs of their fixtures, that a cluster enforces the policies. See docs/guide/operations.md.
import type { AdmissionResult } from "../../toolchain/test-server/client";
import { policiesOf, type PolicyInstance } from "../../model/policy";
import { mapConcurrently } from "../../support/concurrency";
import type { JsonObject } from "../../support/json";
import { WORKLOAD_KINDS } from "../../kubernetes/kinds";
import { scenariosOf } from "../../project/sources/fixtures";
import type { Project } from "../../project/load";
import { readAnswer } from "./responses";
import { evidenceOf, type Others, type Subject } from "./evidence";
import { Forecast, nameOf } from "./predictor";
import { installationOf } from "./installation";
import { Planner, type Probe } from "./probes";
import { type DryRunner, withDryRunner } from "./proxy";
import { notInstalled, type Observation, type Result, resultOf, unverified, withDrift } from "./results";
import { kindOf, type Sample, samplesIn } from "./fixtures";
import { isFromLibrary, serverChecksOf } from "./server-checks";
import { readSite, type Site, type Target } from "./cluster-state";

export { formatVerification } from "./report";
export type { Result } from "./results";

export interface VerifyOptions extends Target {
  /** Whether the cluster may hold more of our policies than the project has on, as under `--only`. */
  readonly isPartial?: boolean;
}

const REQUESTS_AT_ONCE = 4;

/** A result for each instance. Writes nothing. */
export async function verify(project: Project, options: VerifyOptions): Promise<Result[]> {
  const { instances } = project;
  const samples = new Map(policiesOf(instances).map((policy) => [policy, samplesIn(scenariosOf(policy))]));
  const objects = [...samples.values()].flat().flatMap(({ object }) => (object ? [object] : []));
  return withDryRunner(options.context, async (runner) => {
    const site = await readSite(options, runner, instances, objects);
    const forecast = await Forecast.of(instances, site.cluster, site.userInfo);
    const verifier = new Verifier(project, options, site, runner, forecast);
    const results: Result[] = [];
    for (const instance of instances) results.push(await verifier.verify(instance, samples.get(instance.policy) ?? []));
    return results;
  });
}

class Verifier {
  private readonly planner: Planner;
  private readonly others: Others;
  /** By the object that was sent. A policy's instances share their fixtures. */
  private readonly verdicts = new Map<string, Promise<AdmissionResult>>();

  constructor(
    private readonly project: Project,
    { namespace, isPartial = false }: VerifyOptions,
    private readonly site: Site,
    private readonly runner: DryRunner,
    private readonly forecast: Forecast,
  ) {
    const names = new Set(project.instances.map(nameOf));
    this.planner = new Planner(site, runner, forecast, namespace);
    this.others = {
      serverChecks: serverChecksOf(project),
      isLeftOut: (name): boolean => isPartial && !names.has(name),
    };
  }

  async verify(instance: PolicyInstance, samples: readonly Sample[]): Promise<Result> {
    const name = nameOf(instance);
    const installation = installationOf(instance, this.project.instances, this.site);
    if (installation.state === "broken") return notInstalled(name, installation.reason);
    const result = await this.tryFixtures(instance, samples, installation.state === "whole");
    if (installation.state === "whole") return withDrift(result, installation.drift);
    // The answers have the last word: a cluster may run the policy in a way that we do not know.
    if (result.isSeen || this.others.serverChecks.has(name)) return result;
    if (installation.state === "absent") return notInstalled(name, installation.reason);
    return installation.state === "impossible" ? unverified(name, installation.reason) : result;
  }

  private async tryFixtures(
    instance: PolicyInstance,
    samples: readonly Sample[],
    isInstalled: boolean,
  ): Promise<Result> {
    const name = nameOf(instance);
    const obstacle = this.obstacleTo(instance, samples);
    if (obstacle !== undefined) return unverified(name, obstacle);

    const { probes, unsent } = await this.planner.planFor(instance, samples);
    if (probes.length === 0) return { ...unverified(name, whyNoProbe(samples, unsent)), skipped: unsent };
    const subject: Subject = {
      name,
      enforcement: instance.enforcement,
      isFromLibrary: isFromLibrary(instance),
      isInstalled,
    };
    const observations = await mapConcurrently(probes, REQUESTS_AT_ONCE, (probe) => this.observe(subject, probe));
    return resultOf(name, observations, unsent);
  }

  private obstacleTo({ enforcement, policy }: PolicyInstance, samples: readonly Sample[]): string | undefined {
    if (enforcement === "dryrun") return "its enforcement is dryrun, which shows in no answer";
    if (samples.length === 0)
      return "it has no fixtures; put allowed.yaml and denied.yaml in fixtures/ beside its policy.ts";
    const { cluster, listed } = this.site;
    const isKnown = (kind: string): boolean =>
      listed.has(kind) || (kind === "Namespace" && cluster.list(kind).length > 0);
    const unread = policy.lookups.find((kind) => !isKnown(kind));
    return unread && `it looks up ${unread}, which the cluster does not serve or the context's user may not list`;
  }

  private async observe(subject: Subject, { object, place, isWrittenAsAllowed }: Probe): Promise<Observation> {
    const verdict = await this.send(object);
    // What was admitted comes back as the policies saw it, after the cluster's own mutations.
    const objections = verdict.object
      ? this.forecast.objectionsToStored(verdict.object)
      : this.forecast.objectionsTo(object);
    const isWorkload = Object.hasOwn(WORKLOAD_KINDS, kindOf(object));
    const trial = { answer: readAnswer(verdict), objections, isWrittenAsAllowed, isWorkload };
    return { ...evidenceOf(subject, trial, this.others), place, isTelling: objections.has(subject.name) };
  }

  private send(object: JsonObject): Promise<AdmissionResult> {
    const key = JSON.stringify(object);
    const verdict = this.verdicts.get(key) ?? this.runner.dryRun(object);
    this.verdicts.set(key, verdict);
    return verdict;
  }
}

function whyNoProbe(samples: readonly Sample[], unsent: readonly string[]): string {
  if (unsent.length === samples.length) return `no fixture can be sent: ${[...new Set(unsent)].join("; ")}`;
  return (
    "it objects to none of the fixtures that can be sent, given its parameters, scope and exemptions and this " +
    "cluster's namespaces and state; add a fixture, or name a namespace where it applies with --namespace"
  );
}
