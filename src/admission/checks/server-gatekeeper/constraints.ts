// The Gatekeeper Constraints of a cluster, with their templates, and the requests that Gatekeeper leaves alone.
import { defaulted } from "../../../apiserver/crd/defaults";
import { Schema } from "../../../apiserver/crd/schema";
import type { RegoSource } from "../../../engines/gatekeeper/given-rego";
import { matchesWildcard } from "../../../engines/gatekeeper/match";
import type { Cluster } from "../../../kubernetes/cluster";
import { arrayAt, nonEmptyStringAt, objectAt } from "../../../kubernetes/review";
import { STRICTEST_FIRST } from "../../../model/policy";
import type { Enforcement } from "../../../sdk";
import { type Json, type JsonObject, stringAt, valueAt } from "../../../support/json";
import { memoized } from "../../../support/memo";
import { CEL_ENGINE } from "../../../model/target";
import type { Enforcer } from "../../existing-policies/findings";
import { objectName } from "../../webhooks/hooks";
import type { HookRequest } from "../../webhooks/requests";

export interface Constraint extends Enforcer {
  readonly kind: string;
  readonly match: JsonObject;
  /** The Constraint, with the defaults of its template's schema in its parameters. */
  readonly object: JsonObject;
  readonly template: JsonObject | undefined;
  readonly cel: JsonObject | undefined;
  readonly rego: RegoSource | undefined;
}

const CONSTRAINTS = "constraints.gatekeeper.sh/";
const AT_ADMISSION: readonly Json[] = ["*", "validation.gatekeeper.sh", "vap.k8s.io"];

export function constraintsOf(cluster: Cluster): Constraint[] {
  const kinds = cluster.kinds.filter((kind) => kind.startsWith(CONSTRAINTS));
  return kinds.flatMap((kind) => {
    const template = cluster
      .list("templates.gatekeeper.sh/ConstraintTemplate")
      .find((one) => CONSTRAINTS + (stringAt(one, "spec", "crd", "spec", "names", "kind") ?? "") === kind);
    const schema = Schema.at(template, "spec", "crd", "spec", "validation", "openAPIV3Schema") ?? Schema.EMPTY;
    const target = valueAt(template, "spec", "targets", 0);
    return cluster.list(kind).flatMap((constraint): Constraint[] => {
      const action = actionAtAdmission(constraint);
      if (action === undefined) return [];
      const given = valueAt(constraint, "spec", "parameters") ?? schema.default;
      const spec = {
        ...objectAt(constraint, "spec"),
        ...(given !== undefined && { parameters: defaulted(given, schema) }),
      };
      const cel = sourceFor(CEL_ENGINE, target);
      return [
        {
          title: `${kind.slice(CONSTRAINTS.length)} "${objectName(constraint)}"`,
          kind: kind.slice(CONSTRAINTS.length),
          action,
          ignoresErrors: stringAt(cel, "failurePolicy") === "Ignore",
          match: objectAt(constraint, "spec", "match") ?? {},
          object: { ...constraint, spec },
          template,
          cel,
          rego: regoOf(target),
        },
      ];
    });
  });
}

function sourceFor(engine: string, target: Json | undefined): JsonObject | undefined {
  return objectAt(
    arrayAt(target, "code").find((code) => stringAt(code, "engine") === engine),
    "source",
  );
}

/** One source stands for all the Constraints of a template, so that its Rego is compiled once. */
const regoOf = memoized((target: Json | undefined): RegoSource | undefined => {
  const source = nonEmptyStringAt(target, "rego") === undefined ? sourceFor("Rego", target) : target;
  const rego = nonEmptyStringAt(source, "rego");
  if (rego === undefined) return undefined;
  const libs = arrayAt(source, "libs").filter((lib) => typeof lib === "string");
  return { rego, libs, isV1: stringAt(source, "version") === "v1" };
});

function actionAtAdmission(constraint: JsonObject): Enforcement | undefined {
  const written = nonEmptyStringAt(constraint, "spec", "enforcementAction") ?? "deny";
  const scoped = arrayAt(constraint, "spec", "scopedEnforcementActions")
    .filter((one) =>
      arrayAt(one, "enforcementPoints").some((point) => AT_ADMISSION.includes(stringAt(point, "name") ?? "")),
    )
    .map((one) => stringAt(one, "action"));
  return STRICTEST_FIRST.find((action) => (written === "scoped" ? scoped.includes(action) : written === action));
}

/** Gatekeeper's webhook is registered for creations and updates, outside the namespaces that are exempt from it. */
export function reachesGatekeeper(request: HookRequest, cluster: Cluster): boolean {
  const { operation, kindName, name, namespaceLabels } = request;
  const namespace = kindName === "Namespace" ? name : request.namespace;
  const isExcluded = cluster
    .list("config.gatekeeper.sh/Config")
    .flatMap((config) => arrayAt(config, "spec", "match"))
    .filter((entry) => arrayAt(entry, "processes").some((process) => process === "*" || process === "webhook"))
    .flatMap((entry) => arrayAt(entry, "excludedNamespaces"))
    .some((pattern) => typeof pattern === "string" && namespace !== undefined && matchesWildcard(pattern, namespace));
  return (
    ["CREATE", "UPDATE"].includes(operation) &&
    namespace !== "gatekeeper-system" &&
    valueAt(namespaceLabels?.known, "admission.gatekeeper.sh/ignore") === undefined &&
    !isExcluded
  );
}
