// What must be in the cluster before an object can be created, or before its Pods can.
import { versionsOf } from "../../../apiserver/crd/versions";
import type { Cluster } from "../../../kubernetes/cluster";
import { builtInKind, groupAndKind } from "../../../kubernetes/kinds";
import { podPathOf, replicasOf } from "../../../kubernetes/pods";
import { groupOf, itemPaths, metadataName, nonEmptyStringAt } from "../../../kubernetes/review";
import { type JsonObject, type JsonPath, stringAt, valueAt } from "../../../support/json";
import type { Submission } from "../../context";
import { hasNamespace } from "../../context/namespaces";

export const CRD = "apiextensions.k8s.io/CustomResourceDefinition";

export interface Prerequisite {
  readonly kind: string;
  /** For a CRD, the apiVersion and the kind that it has to serve. */
  readonly name: string;
  readonly namespace?: string;
  /** The field that names it. */
  readonly path: JsonPath;
  /** What fails without it: finding the object's kind, creating the object, creating a Pod, or starting that Pod. */
  readonly blocks: "mapping" | "creation" | "pod-creation" | "pod-start";
}

const CLASSES = { priorityClassName: "scheduling.k8s.io/PriorityClass", runtimeClassName: "node.k8s.io/RuntimeClass" };
const PROVIDED_KINDS = [
  "Namespace",
  "ServiceAccount",
  "ConfigMap",
  "Secret",
  "PersistentVolumeClaim",
  ...Object.values(CLASSES),
];

export function prerequisiteKey({ kind, name, namespace }: Pick<Prerequisite, "kind" | "name" | "namespace">): string {
  return JSON.stringify([kind, namespace, name]);
}

/** The keys of the prerequisites that an object meets, or that another version of it does. */
export function keysProvidedBy({ review, namespace }: Submission, subject: JsonObject = review.subject): string[] {
  const { kind } = review;
  if (kind === CRD) return servedBy(subject).map((name) => prerequisiteKey({ kind, name }));
  return PROVIDED_KINDS.includes(kind) ? [prerequisiteKey({ kind, name: metadataName(subject), namespace })] : [];
}

export function prerequisitesOf(submission: Submission): Prerequisite[] {
  const { review, namespace, apiVersion = "" } = submission;
  const own: Prerequisite[] = [];
  if (!builtInKind(review.kind))
    own.push({ kind: CRD, name: `${apiVersion} ${review.kindName}`, path: ["kind"], blocks: "mapping" });
  if (namespace !== undefined)
    own.push({ kind: "Namespace", name: namespace, path: ["metadata", "namespace"], blocks: "creation" });
  return [...own, ...podPrerequisitesOf(submission)];
}

/** An object of a kind, or in a namespace, shows that the CRD or the Namespace exists even if it was not given. */
export function isInCluster({ kind, name, namespace }: Prerequisite, cluster: Cluster): boolean {
  if (kind === CRD) {
    const [apiVersion = "", kindName = ""] = name.split(" ");
    const key = `${groupOf(apiVersion)}/${kindName}`;
    const definition = cluster.definitionOf(key);
    return definition ? servedBy(definition).includes(name) : cluster.objectsOf(key).length > 0;
  }
  if (kind === "Namespace") return hasNamespace(cluster, name);
  return (kind === "ServiceAccount" && name === "default") || cluster.get(kind, name, namespace) !== undefined;
}

export function describePrerequisite({ kind, name }: Prerequisite): string {
  return kind === CRD ? `the CRD of ${name}` : `the ${groupAndKind(kind).kind} "${name}"`;
}

function servedBy(definition: JsonObject): string[] {
  const [group = "", kind = ""] = [
    stringAt(definition, "spec", "group"),
    stringAt(definition, "spec", "names", "kind"),
  ];
  return versionsOf(definition).flatMap(({ name, isServed }) => (isServed ? `${group}/${name} ${kind}` : []));
}

function podPrerequisitesOf({ review: { kind, subject }, namespace }: Submission): Prerequisite[] {
  const podPath = podPathOf(kind);
  if (!podPath || replicasOf(subject, kind) === 0) return [];
  const spec = [...podPath, "spec"];
  const named = (wanted: string, path: JsonPath, blocks: Prerequisite["blocks"]): Prerequisite[] => {
    const name = nonEmptyStringAt(subject, ...path);
    if (name === undefined || valueAt(subject, ...path.slice(0, -1), "optional") === true) return [];
    return [{ kind: wanted, name, namespace: builtInKind(wanted)?.namespaced ? namespace : undefined, path, blocks }];
  };
  const below = (parents: readonly JsonPath[], ...rest: string[]): JsonPath[] =>
    parents.flatMap((parent) => itemPaths(subject, ...parent, ...rest));
  const mounted = (parents: readonly JsonPath[], fields: Readonly<Record<string, string>>): Prerequisite[] =>
    parents.flatMap((parent) =>
      Object.entries(fields).flatMap(([wanted, field]) => named(wanted, [...parent, ...field.split(".")], "pod-start")),
    );

  const containers = [...below([spec], "initContainers"), ...below([spec], "containers")];
  // The kubelet sets up only the volumes that a container uses.
  const used = [...below(containers, "volumeMounts"), ...below(containers, "volumeDevices")].map((path) =>
    stringAt(subject, ...path, "name"),
  );
  const volumes = below([spec], "volumes");
  const usedVolumes = volumes.filter((path) => used.includes(stringAt(subject, ...path, "name")));
  return [
    ...named(
      "ServiceAccount",
      [...spec, valueAt(subject, ...spec, "serviceAccountName") ? "serviceAccountName" : "serviceAccount"],
      "pod-creation",
    ),
    ...Object.entries(CLASSES).flatMap(([field, wanted]) => named(wanted, [...spec, field], "pod-creation")),
    ...mounted(volumes, { PersistentVolumeClaim: "persistentVolumeClaim.claimName" }),
    ...mounted(usedVolumes, { ConfigMap: "configMap.name", Secret: "secret.secretName" }),
    ...mounted(below(usedVolumes, "projected", "sources"), { ConfigMap: "configMap.name", Secret: "secret.name" }),
    ...mounted(below(containers, "envFrom"), { ConfigMap: "configMapRef.name", Secret: "secretRef.name" }),
    ...mounted(below(containers, "env"), {
      ConfigMap: "valueFrom.configMapKeyRef.name",
      Secret: "valueFrom.secretKeyRef.name",
    }),
  ];
}
