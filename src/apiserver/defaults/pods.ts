// The defaults of a Pod and its parts. All except those of core.v1.Pod also apply in a workload's template.
import { type Json, type JsonObject, stringAt, valueAt } from "../../support/json";
import { objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import { at, each, type Edit, fill, filling, inTurn } from "./edits";
import { withPodLevelRequests } from "./pod-resources";

const READABLE_BY_ALL = 0o644;

const REGISTRY = String.raw`(?:[a-zA-Z\d.-]+|\[[a-fA-F\d:]+\])(?::\d+)?/`;
const NAME_PART = String.raw`[a-z\d]+(?:(?:[._]|__|-+)[a-z\d]+)*`;
/** A valid reference whose tag is "latest", or that has neither tag nor digest. */
const LATEST_IMAGE = new RegExp(String.raw`^(?:${REGISTRY})?${NAME_PART}(?:/${NAME_PART})*(?::latest(?:@.+)?)?$`);

export function eachContainer(edit: Edit): Edit {
  return inTurn(each("containers", edit), each("initContainers", edit));
}

const container: Edit = (written) =>
  fill(written, {
    imagePullPolicy: LATEST_IMAGE.test(stringAt(written, "image") ?? "") ? "Always" : "IfNotPresent",
    terminationMessagePath: "/dev/termination-log",
    terminationMessagePolicy: "File",
  });

const requestsFromLimits: Edit = at("resources", (resources) =>
  at("requests", filling(objectAt(resources, "limits") ?? {}))(resources),
);

const hostPorts: Edit = each("ports", (port) => {
  const number = valueAt(port, "containerPort");
  return typeof number === "number" && number !== 0 ? fill(port, { hostPort: number }) : port;
});

function barePodSpec(spec: JsonObject): JsonObject {
  const grace = spec.terminationGracePeriodSeconds;
  const edit = inTurn(
    filling({ enableServiceLinks: true }),
    eachContainer(spec.hostNetwork === true ? inTurn(requestsFromLimits, hostPorts) : requestsFromLimits),
    withPodLevelRequests,
  );
  const isNegative = typeof grace === "number" && Number.isInteger(grace) && grace < 0;
  return edit(isNegative ? { ...spec, terminationGracePeriodSeconds: 1 } : spec);
}

/** `serviceAccount` is the older name of `serviceAccountName`, and the server keeps the two equal. */
export function withServiceAccount(spec: JsonObject, fallback?: string): JsonObject {
  const isString = (value: Json | undefined): boolean => value === undefined || typeof value === "string";
  const name = nonEmptyStringAt(spec, "serviceAccountName") ?? nonEmptyStringAt(spec, "serviceAccount") ?? fallback;
  if (name === undefined || !isString(spec.serviceAccountName) || !isString(spec.serviceAccount)) return spec;
  return { ...spec, serviceAccountName: name, serviceAccount: name };
}

export const POD_DEFAULTS: Readonly<Record<string, Edit>> = {
  "core.v1.Pod": at("spec", barePodSpec),
  "core.v1.PodSpec": inTurn(
    withServiceAccount,
    filling({
      dnsPolicy: "ClusterFirst",
      restartPolicy: "Always",
      schedulerName: "default-scheduler",
      securityContext: {},
      terminationGracePeriodSeconds: 30,
    }),
  ),
  "core.v1.Container": container,
  "core.v1.EphemeralContainer": container,
  "core.v1.Probe": filling({ timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3 }),
  "core.v1.HTTPGetAction": filling({ path: "/", scheme: "HTTP" }),
  "core.v1.ObjectFieldSelector": filling({ apiVersion: "v1" }),
  "core.v1.ResourceFieldSelector": filling({ divisor: "0" }),
  "core.v1.Volume": (volume) =>
    Object.keys(volume).every((key) => key === "name") ? { ...volume, emptyDir: {} } : volume,
  "core.v1.ConfigMapVolumeSource": filling({ defaultMode: READABLE_BY_ALL }),
  "core.v1.DownwardAPIVolumeSource": filling({ defaultMode: READABLE_BY_ALL }),
  "core.v1.ProjectedVolumeSource": filling({ defaultMode: READABLE_BY_ALL }),
  "core.v1.SecretVolumeSource": filling({ defaultMode: READABLE_BY_ALL }),
  "core.v1.HostPathVolumeSource": filling({ type: "" }),
  "core.v1.ServiceAccountTokenProjection": filling({ expirationSeconds: 3600 }),
};
