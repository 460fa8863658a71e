// Fixtures as objects that can be sent to a cluster.
import { at, each, type Edit, filling, inTurn, without } from "../../apiserver/defaults/edits";
import { podPathOf } from "../../kubernetes/pods";
import { arrayAt, objectAt, reviewOf, nonEmptyStringAt } from "../../kubernetes/review";
import { placeOfManifest } from "../../manifests/inputs";
import type { Scenario } from "../../model/fixture";
import type { JsonObject } from "../../support/json";
import { deniersAmong, type Forecast, type Instance, nameOf } from "./predictor";

export interface Sample {
  /** The fixture's file and line. */
  readonly place: string;
  /** Whether its file is allowed.yaml. What it should get in a given cluster is another matter. */
  readonly isWrittenAsAllowed: boolean;
  /** None for a request that is not a create: its dry run would need an object that is already there. */
  readonly object: JsonObject | undefined;
}

const inContainers = (edit: Edit): Edit => inTurn(each("initContainers", edit), each("containers", edit));

/** What a small fixture leaves out, and Pod Security or the usual policies ask for. */
const OMISSIONS: readonly Edit[] = [
  at("securityContext", filling({ runAsNonRoot: true })),
  at("securityContext", filling({ seccompProfile: { type: "RuntimeDefault" } })),
  inContainers(at("securityContext", filling({ allowPrivilegeEscalation: false }))),
  inContainers(at("securityContext.capabilities", filling({ drop: ["ALL"] }))),
  inContainers(at("securityContext", filling({ readOnlyRootFilesystem: true }))),
  inContainers(at("resources.limits", filling({ cpu: "1", memory: "1Gi" }))),
  filling({ automountServiceAccountToken: false }),
];

export function samplesIn(scenarios: readonly Scenario[]): Sample[] {
  return scenarios
    .flatMap(({ cases }) => cases)
    .map(({ manifest, expected }) => {
      const review = reviewOf(manifest.document);
      const isCreate = review?.operation === "CREATE" && nonEmptyStringAt(review.request, "subResource") === undefined;
      const object = isCreate ? review.subject : undefined;
      return { place: placeOfManifest(manifest), isWrittenAsAllowed: expected.length === 0, object };
    });
}

export function kindOf(object: JsonObject): string {
  return reviewOf(object)?.kind ?? "";
}

/** `namespace` is undefined for a kind that has none. */
export function placedIn(namespace: string | undefined, object: JsonObject): JsonObject {
  return at("metadata", (written) => {
    const metadata = ["namespace", "resourceVersion", "uid"].reduce(without, written);
    return namespace === undefined ? metadata : { ...metadata, namespace };
  })(object);
}

/**
 * A server shows one denial, so another policy's can hide that of `instance`. This fills in each omission that spares
 * the object such a denial, and changes nothing that `instance` says.
 */
export function isolated(object: JsonObject, instance: Instance, forecast: Forecast): JsonObject {
  const path = podPathOf(kindOf(object));
  if (path === undefined) return object;
  const name = nameOf(instance);
  const assess = (candidate: JsonObject): { object: JsonObject; own: string; rivals: string[] } => {
    const objections = forecast.objectionsTo(candidate);
    const rivals = deniersAmong(objections).filter((other) => other !== name);
    return { object: candidate, own: JSON.stringify(objections.get(name)?.messages ?? []), rivals };
  };
  let best = assess(object);
  for (const omission of OMISSIONS) {
    const { own, rivals } = best;
    if (rivals.length === 0) break;
    const next = assess(at([...path, "spec"].join("."), omission)(best.object));
    const isBetter = next.rivals.length < rivals.length && next.rivals.every((rival) => rivals.includes(rival));
    if (isBetter && next.own === own && !isContradictory(next.object, path)) best = next;
  }
  return best.object;
}

/** The object with every omission filled in, which is the most that `isolated` can make of it. */
export function completed(object: JsonObject): JsonObject {
  const path = podPathOf(kindOf(object));
  return path ? at([...path, "spec"].join("."), inTurn(...OMISSIONS))(object) : object;
}

/** The server refuses these settings together, and the policy that says so may be off. */
function isContradictory(object: JsonObject, path: readonly string[]): boolean {
  const spec = objectAt(object, ...path, "spec");
  const containers = ["initContainers", "containers"].flatMap((list) => arrayAt(spec, list));
  const contexts = containers.map((container) => objectAt(container, "securityContext"));
  return (
    nonEmptyStringAt(spec, "os", "name") === "windows" ||
    contexts.some(
      (context) =>
        context?.allowPrivilegeEscalation === false &&
        (context.privileged === true || arrayAt(context, "capabilities", "add").includes("CAP_SYS_ADMIN")),
    )
  );
}
