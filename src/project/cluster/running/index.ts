// Reads what `check --live` checks: a cluster's workloads, and its objects of the other kinds that policies are for.
import { kindOf } from "../../../kubernetes/inventory";
import { WORKLOAD_KINDS } from "../../../kubernetes/kinds";
import { arrayAt, objectAt } from "../../../kubernetes/review";
import { without } from "../../../apiserver/defaults/edits";
import { CLUSTER_SOURCE, type Manifest, type ManifestSet, manifestWithoutText } from "../../../manifests/manifest";
import type { PolicyInstance, PolicyOutline } from "../../../model/policy";
import { UserError } from "../../../support/errors";
import { type JsonObject, valueAt } from "../../../support/json";
import { type ClusterReader, refusalOf, type ServedKind } from "../../../toolchain/kubectl";
import { isEvent, isPolicy, isPolicyKind } from "../kinds";
import { requireNamespaces } from "../namespaces";
import { stateOf } from "../state";
import { isMatchedBy } from "./matched-kinds";
import { topmost } from "./owners";

export interface RunningQuery {
  readonly instances: readonly PolicyInstance<PolicyOutline>[];
  /** Whether a check is on that evaluates the cluster's policies of this kind. */
  readonly evaluates: (kind: string) => boolean;
  /** The objects that are checked or added to the cluster's, among which may be policies. */
  readonly planned: readonly Manifest[];
  /** The default is every namespace. */
  readonly namespace: string | undefined;
}

export interface Running {
  /** The objects to check. */
  readonly manifests: readonly Manifest[];
  /** Everything that was read, as the cluster stores it. */
  readonly state: ManifestSet;
}

const SET_BY_SERVER = ["uid", "resourceVersion", "generation", "creationTimestamp", "managedFields", "selfLink"];

export async function readRunning(reader: ClusterReader, query: RunningQuery): Promise<Running> {
  const { instances, evaluates, planned, namespace } = query;
  if (namespace !== undefined) await requireNamespaces(reader, [namespace]);
  const stored = [...(await reader.discover()).kinds.values()].filter((kind) => kind.isStored && !isEvent(kind));
  const installed = await reader.list(stored.filter(({ key }) => isPolicyKind(key) && evaluates(key)));
  const policies = [...installed.objects, ...planned.map(({ document }) => document)].filter(
    (object) => isPolicy(object) && evaluates(kindOf(object)),
  );
  const isWorkload = ({ key }: ServedKind): boolean => key === "Pod" || Object.hasOwn(WORKLOAD_KINDS, key);
  const kinds = stored.filter(
    (kind) =>
      (namespace === undefined || kind.namespaced) && (isWorkload(kind) || isMatchedBy(kind, instances, policies)),
  );
  const read = await reader.list(kinds, namespace);
  const refusals = kinds.filter(isWorkload).map((kind) => refusalOf(kind, read));
  if (refusals.every((refusal) => refusal !== undefined)) {
    const fix = namespace === undefined ? "; name a namespace that you may read with --namespace" : "";
    throw new UserError(
      `--live can read no workload in the ${reader.name}: ${refusals[0]?.reason ?? "it serves none"}${fix}`,
    );
  }
  return {
    manifests: topmost(read.objects).map((object) => manifestWithoutText(CLUSTER_SOURCE, asSubmitted(object))),
    state: stateOf(reader, read),
  };
}

/** The object without what the server and the scheduler have added since it was admitted. */
function asSubmitted(stored: JsonObject): JsonObject {
  const metadata = without(objectAt(stored, "metadata") ?? {}, ...SET_BY_SERVER);
  const object = { ...without(stored, "status"), metadata };
  // The scheduler binds a Pod without becoming a manager of the field.
  const choseNode = arrayAt(stored, "metadata", "managedFields").some(
    (entry) => valueAt(entry, "fieldsV1", "f:spec", "f:nodeName") !== undefined,
  );
  const spec = kindOf(stored) === "Pod" && !choseNode ? objectAt(stored, "spec") : undefined;
  return spec ? { ...object, spec: without(spec, "nodeName") } : object;
}
