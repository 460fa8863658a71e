// What the mutating admission plugins that are enabled by default add to a Pod.
import { isDeepStrictEqual } from "node:util";
import { type Json, type JsonObject, stringAt, valueAt } from "../../support/json";
import { arrayAt, objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import type { Cluster } from "../../kubernetes/cluster";
import { append, at, type Edit, fill, filling, inTurn } from "./edits";
import { normalize } from "./normalize";
import { eachContainer, withServiceAccount } from "./pods";
import { defaultPriority, namedPriority, NO_PRIORITY } from "./priorities";

const TOKEN_PATH = "/var/run/secrets/kubernetes.io/serviceaccount";
const TOKEN_VOLUME_PREFIX = "kube-api-access-";
/** The server's suffix is random. */
const TOKEN_VOLUME = `${TOKEN_VOLUME_PREFIX}xxxxx`;
const TOKEN_SOURCE: JsonObject = {
  defaultMode: 0o644,
  sources: [
    { serviceAccountToken: { expirationSeconds: 3607, path: "token" } },
    { configMap: { name: "kube-root-ca.crt", items: [{ key: "ca.crt", path: "ca.crt" }] } },
    {
      downwardAPI: { items: [{ path: "namespace", fieldRef: { apiVersion: "v1", fieldPath: "metadata.namespace" } }] },
    },
  ],
};

/** Applies the plugins in the server's order. */
export function podPlugins(namespace: string | undefined, cluster: Cluster): Edit {
  return inTurn(
    ...cluster.list("LimitRange", namespace ?? "default").map(limitRanger),
    at("spec", inTurn(serviceAccount(namespace, cluster), priority(cluster), tolerations, runtimeClass(cluster))),
  );
}

function limitRanger(written: JsonObject): Edit {
  const items = arrayAt(normalize(written, "core.v1.LimitRange"), "spec", "limits");
  const defaultsAt = (key: string): JsonObject =>
    items
      .filter((item) => stringAt(item, "type") === "Container")
      .reduce<JsonObject>((all, item) => ({ ...all, ...objectAt(item, key) }), {});
  const defaults = { request: defaultsAt("defaultRequest"), limit: defaultsAt("default") };
  const setResources = at(
    "resources",
    inTurn(at("requests", filling(defaults.request)), at("limits", filling(defaults.limit))),
  );
  const notesOn = (container: Json, role: string): string[] =>
    Object.entries(defaults).flatMap(([what, amounts]) => {
      const names = Object.keys(amounts).filter((name) => !valueAt(container, "resources", `${what}s`, name));
      return names.length > 0
        ? `${names.sort().join(", ")} ${what} for ${role} ${stringAt(container, "name") ?? ""}`
        : [];
    });
  return (pod) => {
    const notes = [
      ...arrayAt(pod, "spec", "containers").flatMap((one) => notesOn(one, "container")),
      ...arrayAt(pod, "spec", "initContainers").flatMap((one) => notesOn(one, "init container")),
    ];
    if (notes.length === 0) return pod;
    const note = { "kubernetes.io/limit-ranger": `LimitRanger plugin set: ${notes.join("; ")}` };
    const annotate = at("metadata.annotations", (annotations) => ({ ...annotations, ...note }));
    return inTurn(at("spec", eachContainer(setResources)), annotate)(pod);
  };
}

function serviceAccount(namespace: string | undefined, cluster: Cluster): Edit {
  return (written) => {
    const named = withServiceAccount(written, "default");
    const account = cluster.get("ServiceAccount", stringAt(named, "serviceAccountName") ?? "", namespace);
    const secrets = arrayAt(account, "imagePullSecrets");
    const spec = fill(named, { imagePullSecrets: secrets.length > 0 ? secrets : undefined });
    const mounts = valueAt(spec, "automountServiceAccountToken") ?? valueAt(account, "automountServiceAccountToken");
    return mounts === false ? spec : withToken(spec);
  };
}

function withToken(spec: JsonObject): JsonObject {
  const lacksToken = (container: Json): boolean =>
    !arrayAt(container, "volumeMounts").some((mount) => stringAt(mount, "mountPath") === TOKEN_PATH);
  if (![...arrayAt(spec, "containers"), ...arrayAt(spec, "initContainers")].some(lacksToken)) return spec;
  const names = arrayAt(spec, "volumes").map((volume) => stringAt(volume, "name"));
  const existing = names.find((name) => name?.startsWith(TOKEN_VOLUME_PREFIX));
  const withVolume = append(spec, "volumes", existing ? [] : [{ name: TOKEN_VOLUME, projected: TOKEN_SOURCE }]);
  // `volumes` has the wrong type. Adding a mount without its volume would cause an error that the user did not make.
  if (!existing && withVolume === spec) return spec;
  const mount = { name: existing ?? TOKEN_VOLUME, readOnly: true, mountPath: TOKEN_PATH };
  return eachContainer((one) => (lacksToken(one) ? append(one, "volumeMounts", [mount]) : one))(withVolume);
}

/** A class that is named but not known leaves the priority unset. */
function priority(cluster: Cluster): Edit {
  return (spec) => {
    const name = nonEmptyStringAt(spec, "priorityClassName");
    const chosen = name === undefined ? (defaultPriority(cluster) ?? NO_PRIORITY) : namedPriority(name, cluster);
    return chosen ? fill(spec, { ...chosen }) : spec;
  };
}

function tolerations(spec: JsonObject): JsonObject {
  const isTolerated = (key: string): boolean =>
    arrayAt(spec, "tolerations").some(
      (one) =>
        (nonEmptyStringAt(one, "key") ?? key) === key &&
        (nonEmptyStringAt(one, "effect") ?? "NoExecute") === "NoExecute",
    );
  const added = ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"]
    .filter((key) => !isTolerated(key))
    .map((key) => ({ key, operator: "Exists", effect: "NoExecute", tolerationSeconds: 300 }));
  return append(spec, "tolerations", added);
}

function runtimeClass(cluster: Cluster): Edit {
  return (spec) => {
    const written = cluster.get("node.k8s.io/RuntimeClass", nonEmptyStringAt(spec, "runtimeClassName") ?? "");
    if (!written) return spec;
    const runtime = normalize(written, "node.v1.RuntimeClass");
    return inTurn(
      filling({ overhead: objectAt(runtime, "overhead", "podFixed") }),
      at("nodeSelector", filling(objectAt(runtime, "scheduling", "nodeSelector") ?? {})),
      tolerating(arrayAt(runtime, "scheduling", "tolerations")),
    )(spec);
  };
}

/** Adds each toleration that a Pod's spec lacks. */
export function tolerating(wanted: readonly Json[]): Edit {
  return (spec) => {
    const isNew = (one: Json): boolean => !arrayAt(spec, "tolerations").some((own) => isDeepStrictEqual(own, one));
    return append(spec, "tolerations", wanted.filter(isNew));
  };
}
