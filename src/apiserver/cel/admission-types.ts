// The static types of what the expressions of admission policies and webhooks can read.
import { AUTHORIZER, RESOURCE_CHECK } from "./library/authorizer";
import { BOOL, type CelType, DYN, INT, listOf, mapOf, recordType, STRING, TIMESTAMP } from "./types";

const strings = (...names: string[]): Record<string, CelType> =>
  Object.fromEntries(names.map((name) => [name, STRING]));

const KIND = recordType("kubernetes.GroupVersionKind", strings("group", "version", "kind"));
const RESOURCE = recordType("kubernetes.GroupVersionResource", strings("group", "version", "resource"));

const REQUEST = recordType("kubernetes.AdmissionRequest", {
  kind: KIND,
  resource: RESOURCE,
  requestKind: KIND,
  requestResource: RESOURCE,
  ...strings("subResource", "requestSubResource", "name", "namespace", "operation"),
  userInfo: recordType("kubernetes.UserInfo", {
    ...strings("username", "uid"),
    groups: listOf(STRING),
    extra: mapOf(STRING, listOf(STRING)),
  }),
  dryRun: BOOL,
  options: DYN,
});

const NAMESPACE = recordType("kubernetes.Namespace", {
  metadata: recordType("kubernetes.NamespaceMetadata", {
    ...strings("name", "generateName", "namespace", "UID", "resourceVersion"),
    labels: mapOf(STRING, STRING),
    annotations: mapOf(STRING, STRING),
    creationTimestamp: TIMESTAMP,
    deletionTimestamp: TIMESTAMP,
    deletionGracePeriodSeconds: INT,
    generation: INT,
    finalizers: listOf(STRING),
  }),
  spec: recordType("kubernetes.NamespaceSpec", { finalizers: listOf(STRING) }),
  status: recordType("kubernetes.NamespaceStatus", {
    phase: STRING,
    conditions: listOf(
      recordType("kubernetes.NamespaceCondition", {
        ...strings("status", "type", "message", "reason"),
        lastTransitionTime: TIMESTAMP,
      }),
    ),
  }),
});

export const REQUEST_VARIABLES: ReadonlyMap<string, CelType> = new Map(
  Object.entries({ object: DYN, oldObject: DYN, request: REQUEST, namespaceObject: NAMESPACE }),
);

export const AUTHORIZER_VARIABLES: ReadonlyMap<string, CelType> = new Map<string, CelType>([
  ["authorizer", AUTHORIZER],
  ["authorizer.requestResource", RESOURCE_CHECK],
]);

/** The type of a policy's variable where another expression reads it. The server keeps only the simple types. */
export function variableTypeOf(result: CelType): CelType {
  if (result.kind === "primitive" || result.kind === "null") return result;
  return result.kind === "list" || result.kind === "map"
    ? { ...result, params: result.params.map(variableTypeOf) }
    : DYN;
}
