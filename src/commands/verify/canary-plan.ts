// Chooses the canary's two manifests from the fixtures of the policies that are on.
import { at, filling } from "../../apiserver/defaults/edits";
import { Cluster } from "../../kubernetes/cluster";
import { builtInKind } from "../../kubernetes/kinds";
import { podPathOf } from "../../kubernetes/pods";
import { arrayAt, groupOf, objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import type { Scenario } from "../../model/fixture";
import type { CompiledPolicy, PolicyInstance } from "../../model/policy";
import type { Project } from "../../project/load";
import { UserError } from "../../support/errors";
import { type JsonObject, valueAt } from "../../support/json";
import { type Canary, canaryObjects, type Home, homeOf, namespaceOf, userOf } from "../../targets/operations/canary";
import { vapOutput } from "../../targets/vap";
import { deniersAmong, Forecast, nameOf } from "./predictor";
import { completed, isolated, kindOf, placedIn, samplesIn } from "./fixtures";

/**
 * The kinds that the canary may be given, from the least harm that a real create could do to the most. All have a
 * namespace. Pods go as Deployments, which the namespace's Pod Security level does not refuse before our policy can.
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

/** A Deployment cannot have the first three, and the rest name objects that a cluster may lack. */
const UNPORTABLE = [
  "restartPolicy",
  "activeDeadlineSeconds",
  "ephemeralContainers",
  "priorityClassName",
  "runtimeClassName",
];

/** Undefined, with a note, if no fixture will do. */
export async function planCanary(
  project: Project,
  scenariosOf: (policy: CompiledPolicy) => Scenario[],
  warn: (line: string) => void,
): Promise<Canary | undefined> {
  const home = homeOf(project.canary);
  if (home.namespace === "default" || home.namespace.startsWith("kube-")) {
    throw new UserError(
      `canary.namespace is "${home.namespace}", but the canary restricts the Pods in its namespace; give it one of its own`,
    );
  }
  const forecast = await Forecast.of(project.instances, new Cluster([namespaceOf(home)]), { username: userOf(home) });
  const choices = project.instances
    .filter((instance) => canServe(instance, project))
    .flatMap((instance) => {
      const objects = samplesIn(scenariosOf(instance.policy)).flatMap(({ object }) => portable(object, instance, home));
      return KINDS.map((kind) => ({ instance, kind, objects: objects.filter((object) => kindOf(object) === kind) }));
    })
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const rivals = new Rivals(project.instances, forecast);
  for (const { instance, objects } of choices) {
    const canary = canaryOf(instance, objects, home, forecast, rivals);
    if (canary === undefined || !hasCel(instance, project)) continue;
    for (const line of denialsOf(canary, forecast))
      warn(`warning: ${line}; set "canary" in the configuration, or exempt its namespace from that policy`);
    return canary;
  }
  warn(
    `note: there is no canary: it needs a policy that, in the namespace ${home.namespace}, is alone in denying one ` +
      "of its fixtures, and has another of that kind which every policy allows",
  );
  return undefined;
}

/** What the server refuses by itself shows nothing about our policies, and the cluster's state is not known here. */
function canServe({ policy, enforcement }: PolicyInstance, { stages }: Project): boolean {
  const needsState = policy.lookups.some((kind) => kind !== "Namespace");
  return enforcement === "deny" && stages.get(policy.id) !== "validation" && !needsState;
}

/** The canary must hold whichever engine the cluster uses. */
function hasCel({ policy }: PolicyInstance, { instances }: Project): boolean {
  return vapOutput(instances.filter((other) => other.policy === policy)).obstacles.size === 0;
}

/**
 * The policies that have spoilt a fixture by denying it too. One that denies nearly everything spoils most others as
 * well, and asking it first saves running all the rest on each.
 */
class Rivals {
  private readonly seen = new Set<PolicyInstance>();

  constructor(
    private readonly instances: readonly PolicyInstance[],
    private readonly forecast: Forecast,
  ) {}

  note(names: readonly string[]): void {
    for (const instance of this.instances) if (names.includes(nameOf(instance))) this.seen.add(instance);
  }

  /** Whether one of them denies the object both as it is and with its omissions filled in. */
  spoil(object: JsonObject, instance: PolicyInstance): boolean {
    const forms = [completed(object), object];
    return [...this.seen].some(
      (rival) => rival !== instance && forms.every((form) => this.forecast.objectionsTo(form, rival).size > 0),
    );
  }
}

function canaryOf(
  instance: PolicyInstance,
  objects: readonly JsonObject[],
  home: Home,
  forecast: Forecast,
  rivals: Rivals,
): Canary | undefined {
  const name = nameOf(instance);
  const firstDeniedBy = (deniers: readonly string[], candidates: readonly JsonObject[]): JsonObject | undefined => {
    for (const object of candidates) {
      if (forecast.objectionsTo(object, instance).has(name) !== deniers.includes(name)) continue;
      if (rivals.spoil(object, instance)) continue;
      const alone = isolated(object, instance, forecast);
      const found = deniersAmong(forecast.objectionsTo(alone));
      if (found.length === deniers.length) return alone;
      rivals.note(found.filter((other) => other !== name));
    }
    return undefined;
  };
  const denied = firstDeniedBy([name], objects);
  if (denied === undefined) return undefined;
  // The configured parameters may allow none of the fixtures, such as none of their images.
  const spec = { containers: [{ name: "app", image: home.image }] };
  const plain = portable({ apiVersion: "v1", kind: "Pod", metadata: { name: "plain" }, spec }, instance, home);
  const allowed = firstDeniedBy([], [...objects, ...plain.filter((one) => kindOf(one) === kindOf(denied))]);
  return allowed && { ...home, instance: name, denied, allowed };
}

/** The fixture as any cluster would take it in the canary's namespace, if it can be made so. */
function portable(object: JsonObject | undefined, { policy }: PolicyInstance, home: Home): JsonObject[] {
  if (object === undefined) return [];
  const kind = kindOf(object);
  const version = builtInKind(kind)?.version ?? "";
  const apiVersion = nonEmptyStringAt(object, "apiVersion") ?? "";
  const isCurrent = apiVersion === [groupOf(apiVersion), version].filter((part) => part !== "").join("/");
  if (!isCurrent || nonEmptyStringAt(object, "metadata", "name") === undefined) return [];
  const path = policy.match.includes("Pod") || kind === "apps/Deployment" ? podPathOf(kind) : undefined;
  const sent = path ? asDeployment(object, objectAt(object, ...path), home) : object;
  return sent ? [at("metadata.labels", filling(home.labels))(placedIn(home.namespace, sent))] : [];
}

function asDeployment(object: JsonObject, pod: JsonObject | undefined, home: Home): JsonObject | undefined {
  const spec = objectAt(pod, "spec");
  const containers = arrayAt(spec, "containers");
  const isWhole =
    containers.length > 0 && containers.every((one) => nonEmptyStringAt(one, "name") && nonEmptyStringAt(one, "image"));
  if (!spec || !isWhole || UNPORTABLE.some((field) => valueAt(spec, field) !== undefined)) return undefined;
  const labels = { ...home.labels, ...objectAt(pod, "metadata", "labels") };
  const annotations = objectAt(pod, "metadata", "annotations");
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: object.metadata ?? {},
    spec: {
      ...(kindOf(object) === "apps/Deployment" && objectAt(object, "spec")),
      selector: { matchLabels: labels },
      template: { metadata: { labels, ...(annotations && { annotations }) }, spec },
    },
  };
}

/** What the policies would deny of the canary itself. */
function denialsOf(canary: Canary, forecast: Forecast): string[] {
  return canaryObjects(canary).flatMap((object) =>
    [...forecast.objectionsTo(object)]
      .filter(([, { enforcement }]) => enforcement === "deny")
      .map(
        ([name, { messages }]) =>
          `${name} denies the canary's ${nonEmptyStringAt(object, "kind") ?? ""}: ${messages.join("; ")}`,
      ),
  );
}
