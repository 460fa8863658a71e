// Chooses the canary's two manifests from the fixtures of the enabled policies.
import { at, filling } from "../../apiserver/defaults/edits";
import { Cluster } from "../../kubernetes/cluster";
import { builtInKind } from "../../kubernetes/kinds";
import { podPathOf } from "../../kubernetes/pods";
import { arrayAt, groupOf, objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import type { Scenario } from "../../model/fixture";
import type { CompiledPolicy, PolicyInstance } from "../../model/policy";
import { instancesFor, runsInCluster } from "../../model/target";
import { withLibraryScripts } from "../../project/cache/library";
import type { Project } from "../../project/load";
import { UserError } from "../../support/errors";
import { type JsonObject, valueAt } from "../../support/json";
import {
  type Canary,
  canaryObjects,
  type CanaryConfig,
  canaryConfigOf,
  canaryNamespace,
  canaryUser,
  type Enforcers,
} from "../../targets/operations/canary";
import { gatekeeperUnits } from "../../targets/gatekeeper";
import type { AdmissionUnit } from "../../targets/vap";
import { instanceName } from "../../model/link";
import { deniersAmong, Predictor } from "./predictor";
import { withSafeDefaults, withoutOtherDenials, kindKeyOf, placedIn, fixturesIn } from "./fixtures";

/**
 * The namespaced kinds that the canary may use, ordered by the harm that a real create could do, least first. Pods are
 * sent as Deployments, which the namespace's Pod Security level does not refuse before the policy runs.
 */
const KINDS: readonly string[] = [
  "ConfigMap",
  "policy/PodDisruptionBudget",
  "autoscaling/HorizontalPodAutoscaler",
  "apps/Deployment",
  "PersistentVolumeClaim",
  "Service",
  "networking.k8s.io/Ingress",
];

/** A Deployment cannot have the first three fields, and the others name objects that a cluster may lack. */
const UNPORTABLE_FIELDS = [
  "restartPolicy",
  "activeDeadlineSeconds",
  "ephemeralContainers",
  "priorityClassName",
  "runtimeClassName",
];

/** Returns undefined if no fixture is suitable, and then warns if the configuration has settings for a canary. */
export async function planCanary(
  project: Project,
  admissionUnits: readonly AdmissionUnit[],
  scenariosOf: (policy: CompiledPolicy) => Scenario[],
  warn: (line: string) => void,
): Promise<Canary | undefined> {
  const home = canaryConfigOf(project.canary);
  if (home.namespace === "default" || home.namespace.startsWith("kube-")) {
    throw new UserError(
      `canary.namespace is "${home.namespace}", but the canary restricts the Pods in its namespace; give it one of its own`,
    );
  }
  // The server applies its own rules to the canary's manifests, whether or not their policies are installed.
  const instances = project.instances.filter((instance) => runsInCluster(instance) || instance.isApiServerRule);
  const constraints = gatekeeperUnits(instancesFor("gatekeeper", instances), project.gatekeeper);
  const enforcersOf = (instance: PolicyInstance): Enforcers => ({
    admissionPolicy: admissionUnits.find((unit) => unit.instances.includes(instance)),
    constraint: constraints.find((unit) => unit.instances.includes(instance)),
  });
  // The canary must work whether the cluster uses Gatekeeper or ValidatingAdmissionPolicies.
  const isInEachBundle = ({ admissionPolicy, constraint }: Enforcers): boolean =>
    (admissionPolicy !== undefined || instancesFor("vap", instances).length === 0) &&
    (constraint !== undefined || constraints.length === 0);
  if (admissionUnits.length + constraints.length === 0 && project.version > 1) return undefined;
  const predictor = await Predictor.of(await withLibraryScripts(instances), new Cluster([canaryNamespace(home)]), {
    username: canaryUser(home),
  });
  const choices = instances
    .filter((instance) => canBeCanary(instance, project) && isInEachBundle(enforcersOf(instance)))
    .flatMap((instance) => {
      const objects = fixturesIn(scenariosOf(instance.policy)).flatMap(({ object }) =>
        portableCopy(object, instance, home),
      );
      return KINDS.map((kind) => ({ instance, kind, objects: objects.filter((object) => kindKeyOf(object) === kind) }));
    })
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const competitors = new CompetingPolicies(instances, predictor);
  for (const { instance, objects } of choices) {
    const manifests = manifestsFor(instance, objects, home, predictor, competitors);
    if (manifests === undefined) continue;
    const canary = { ...home, ...enforcersOf(instance), ...manifests, instance: instanceName(instance) };
    for (const line of denialsOf(canary, predictor))
      warn(`warning: ${line}; set "canary" in the configuration, or exempt its namespace from that policy`);
    return canary;
  }
  if (project.canary === undefined) return undefined;
  warn(
    `warning: there is no canary: it needs a policy that is in each cluster bundle and, in the namespace ${home.namespace}, is alone in denying one ` +
      "of its fixtures, and has another of that kind which every policy allows",
  );
  return undefined;
}

/** Rules out a policy that repeats the server's own validation, or that needs cluster state, which is unknown here. */
function canBeCanary({ policy, enforcement }: PolicyInstance, { stages }: Project): boolean {
  const needsState = policy.lookups.some((kind) => kind !== "Namespace");
  return enforcement === "deny" && stages.get(policy.id) !== "validation" && !needsState;
}

/**
 * The policies that ruled out an earlier fixture by denying it too. One that denies nearly everything rules out most
 * other fixtures as well, so evaluating it first saves evaluating all the rest.
 */
class CompetingPolicies {
  private readonly seen = new Set<PolicyInstance>();

  constructor(
    private readonly instances: readonly PolicyInstance[],
    private readonly predictor: Predictor,
  ) {}

  add(names: readonly string[]): void {
    for (const instance of this.instances) if (names.includes(instanceName(instance))) this.seen.add(instance);
  }

  /** Whether one of them denies the object both as it is and with the safe defaults added. */
  anyDenies(object: JsonObject, instance: PolicyInstance): boolean {
    const forms = [withSafeDefaults(object), object];
    return [...this.seen].some(
      (competitor) =>
        competitor !== instance && forms.every((form) => this.predictor.findingsFor(form, competitor).size > 0),
    );
  }
}

function manifestsFor(
  instance: PolicyInstance,
  objects: readonly JsonObject[],
  home: CanaryConfig,
  predictor: Predictor,
  competitors: CompetingPolicies,
): Pick<Canary, "allowed" | "denied"> | undefined {
  const name = instanceName(instance);
  const firstDeniedBy = (deniers: readonly string[], candidates: readonly JsonObject[]): JsonObject | undefined => {
    for (const object of candidates) {
      if (predictor.findingsFor(object, instance).has(name) !== deniers.includes(name)) continue;
      if (competitors.anyDenies(object, instance)) continue;
      const isolatedObject = withoutOtherDenials(object, instance, predictor);
      const actualDeniers = deniersAmong(predictor.findingsFor(isolatedObject));
      if (actualDeniers.length === deniers.length) return isolatedObject;
      competitors.add(actualDeniers.filter((other) => other !== name));
    }
    return undefined;
  };
  const denied = firstDeniedBy([name], objects);
  if (denied === undefined) return undefined;
  // The configured parameters may allow none of the fixtures, such as none of their images.
  const spec = { containers: [{ name: "app", image: home.image }] };
  const plain = portableCopy({ apiVersion: "v1", kind: "Pod", metadata: { name: "plain" }, spec }, instance, home);
  const allowed = firstDeniedBy([], [...objects, ...plain.filter((one) => kindKeyOf(one) === kindKeyOf(denied))]);
  return allowed && { denied, allowed };
}

/** Adapts a fixture so that any cluster accepts it in the canary's namespace. Returns nothing if that is impossible. */
function portableCopy(object: JsonObject | undefined, { policy }: PolicyInstance, home: CanaryConfig): JsonObject[] {
  if (object === undefined) return [];
  const kind = kindKeyOf(object);
  const version = builtInKind(kind)?.version ?? "";
  const apiVersion = nonEmptyStringAt(object, "apiVersion") ?? "";
  const isCurrent = apiVersion === [groupOf(apiVersion), version].filter((part) => part !== "").join("/");
  if (!isCurrent || nonEmptyStringAt(object, "metadata", "name") === undefined) return [];
  const path = policy.match.includes("Pod") || kind === "apps/Deployment" ? podPathOf(kind) : undefined;
  const sent = path ? asDeployment(object, objectAt(object, ...path), home) : object;
  return sent ? [at("metadata.labels", filling(home.labels))(placedIn(home.namespace, sent))] : [];
}

function asDeployment(object: JsonObject, pod: JsonObject | undefined, home: CanaryConfig): JsonObject | undefined {
  const spec = objectAt(pod, "spec");
  const containers = arrayAt(spec, "containers");
  const isComplete =
    containers.length > 0 && containers.every((one) => nonEmptyStringAt(one, "name") && nonEmptyStringAt(one, "image"));
  if (!spec || !isComplete || UNPORTABLE_FIELDS.some((field) => valueAt(spec, field) !== undefined)) return undefined;
  const labels = { ...home.labels, ...objectAt(pod, "metadata", "labels") };
  const annotations = objectAt(pod, "metadata", "annotations");
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: object.metadata ?? {},
    spec: {
      ...(kindKeyOf(object) === "apps/Deployment" && objectAt(object, "spec")),
      selector: { matchLabels: labels },
      template: { metadata: { labels, ...(annotations && { annotations }) }, spec },
    },
  };
}

/** The denials that the policies would give the canary's own objects. */
function denialsOf(canary: Canary, predictor: Predictor): string[] {
  return canaryObjects(canary).flatMap((object) =>
    [...predictor.findingsFor(object)]
      .filter(([, { enforcement }]) => enforcement === "deny")
      .map(
        ([name, { messages }]) =>
          `${name} denies the canary's ${nonEmptyStringAt(object, "kind") ?? ""}: ${messages.join("; ")}`,
      ),
  );
}
