// Fixtures as objects that can be sent to a cluster.
import { at, each, type Edit, filling, inTurn, without } from "../../apiserver/defaults/edits";
import { podPathOf } from "../../kubernetes/pods";
import { arrayAt, nonEmptyStringAt, objectAt, reviewOf } from "../../kubernetes/review";
import { placeOfManifest } from "../../manifests/manifest";
import type { Scenario } from "../../model/fixture";
import { instanceName } from "../../model/link";
import type { JsonObject } from "../../support/json";
import { deniersAmong, type Instance, type Predictor } from "./predictor";

export interface Fixture {
  /** The fixture's file and line. */
  readonly place: string;
  /** Whether it is in allowed.yaml. A given cluster may still be expected to deny it. */
  readonly isAllowedFixture: boolean;
  /** Undefined for a request that is not a create, since its dry run would need an existing object. */
  readonly object: JsonObject | undefined;
}

const inContainers = (edit: Edit): Edit => inTurn(each("initContainers", edit), each("containers", edit));

/** Settings that a minimal fixture leaves out, and that Pod Security or common policies require. */
const SAFE_DEFAULTS: readonly Edit[] = [
  at("securityContext", filling({ runAsNonRoot: true })),
  at("securityContext", filling({ seccompProfile: { type: "RuntimeDefault" } })),
  inContainers(at("securityContext", filling({ allowPrivilegeEscalation: false }))),
  inContainers(at("securityContext.capabilities", filling({ drop: ["ALL"] }))),
  inContainers(at("securityContext", filling({ readOnlyRootFilesystem: true }))),
  inContainers(at("resources.limits", filling({ cpu: "1", memory: "1Gi" }))),
  filling({ automountServiceAccountToken: false }),
];

export function fixturesIn(scenarios: readonly Scenario[]): Fixture[] {
  return scenarios
    .flatMap(({ cases }) => cases)
    .map(({ manifest, expected }) => {
      const review = reviewOf(manifest.document);
      const isCreate = review?.operation === "CREATE" && nonEmptyStringAt(review.request, "subResource") === undefined;
      const object = isCreate ? review.subject : undefined;
      return { place: placeOfManifest(manifest), isAllowedFixture: expected.length === 0, object };
    });
}

export function kindKeyOf(object: JsonObject): string {
  return reviewOf(object)?.kind ?? "";
}

/** `namespace` is undefined for a cluster-scoped kind. */
export function placedIn(namespace: string | undefined, object: JsonObject): JsonObject {
  return at("metadata", (written) => {
    const metadata = without(written, "namespace", "resourceVersion", "uid");
    return namespace === undefined ? metadata : { ...metadata, namespace };
  })(object);
}

/**
 * The server shows only one denial, so another policy's can hide that of `instance`. This adds each safe default that
 * avoids such a denial without changing the findings of `instance`.
 */
export function withoutOtherDenials(object: JsonObject, instance: Instance, predictor: Predictor): JsonObject {
  const path = podPathOf(kindKeyOf(object));
  if (path === undefined) return object;
  const name = instanceName(instance);
  const assess = (candidate: JsonObject): { object: JsonObject; own: string; otherDeniers: string[] } => {
    const findings = predictor.findingsFor(candidate);
    const otherDeniers = deniersAmong(findings).filter((other) => other !== name);
    return { object: candidate, own: JSON.stringify(findings.get(name)?.messages ?? []), otherDeniers };
  };
  let best = assess(object);
  for (const addDefault of SAFE_DEFAULTS) {
    const { own, otherDeniers } = best;
    if (otherDeniers.length === 0) break;
    const next = assess(at([...path, "spec"].join("."), addDefault)(best.object));
    const isBetter =
      next.otherDeniers.length < otherDeniers.length &&
      next.otherDeniers.every((denier) => otherDeniers.includes(denier));
    if (isBetter && next.own === own && !isContradictory(next.object, path)) best = next;
  }
  return best.object;
}

/** The object with every safe default added, which is the most that `withoutOtherDenials` can change. */
export function withSafeDefaults(object: JsonObject): JsonObject {
  const path = podPathOf(kindKeyOf(object));
  return path ? at([...path, "spec"].join("."), inTurn(...SAFE_DEFAULTS))(object) : object;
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
