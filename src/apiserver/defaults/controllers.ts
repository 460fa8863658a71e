// What a workload's controller adds to its template when it makes a Pod.
import { type JsonObject, stringAt, valueAt } from "../../support/json";
import { arrayAt, nonEmptyStringAt } from "../../kubernetes/review";
import { append, at, each, type Edit, filling, inTurn } from "./edits";
import { tolerating } from "./pod-plugins";
import { jobLabels } from "./workloads";

export function controllerEdit(kind: string, workload: JsonObject): Edit {
  const name = nonEmptyStringAt(workload, "metadata", "name");
  switch (kind) {
    case "apps/DaemonSet":
      return at("spec", daemonSetTolerations);
    case "apps/StatefulSet":
      return firstOfStatefulSet(workload, name ?? "");
    case "batch/CronJob":
      // The real Job's name also has a timestamp. Most selectors only test whether these labels exist.
      return jobLabels(name);
    default:
      return (pod) => pod;
  }
}

function daemonSetTolerations(spec: JsonObject): JsonObject {
  const of = (effect: string, conditions: readonly string[]): JsonObject[] =>
    conditions.map((condition) => ({ key: `node.kubernetes.io/${condition}`, operator: "Exists", effect }));
  return tolerating([
    ...of("NoExecute", ["not-ready", "unreachable"]),
    ...of("NoSchedule", ["disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"]),
    ...of("NoSchedule", spec.hostNetwork === true ? ["network-unavailable"] : []),
  ])(spec);
}

function firstOfStatefulSet(set: JsonObject, setName: string): Edit {
  const start = valueAt(set, "spec", "ordinals", "start");
  const index = String(typeof start === "number" ? start : 0);
  const podName = `${setName}-${index}`;
  const claims = arrayAt(set, "spec", "volumeClaimTemplates").flatMap((claim) => {
    const name = nonEmptyStringAt(claim, "metadata", "name");
    return name === undefined ? [] : [{ name, persistentVolumeClaim: { claimName: `${name}-${podName}` } }];
  });
  const withClaims: Edit = (spec) => {
    const written = arrayAt(spec, "volumes").map((volume) => stringAt(volume, "name"));
    const replaced = each("volumes", (volume) => claims.find(({ name }) => name === volume.name) ?? volume)(spec);
    const others = claims.filter(({ name }) => !written.includes(name));
    return append(replaced, "volumes", others);
  };
  const labels = { "statefulset.kubernetes.io/pod-name": podName, "apps.kubernetes.io/pod-index": index };
  const identity = { hostname: podName, subdomain: nonEmptyStringAt(set, "spec", "serviceName") };
  return inTurn(at("metadata.labels", filling(labels)), at("spec", inTurn(withClaims, filling(identity))));
}
