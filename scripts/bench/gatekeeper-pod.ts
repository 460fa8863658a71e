// A large Pod that gets the same verdict as a small one.
import { isJsonObject, type JsonObject, stringAt } from "../../src/support/json";
import { arrayAt, objectAt } from "../../src/kubernetes/review";

export const CONTAINERS = 20;

/** Fields that real containers have and the suites' containers lack. No template reads these fields. */
function bulkOf(name: string): JsonObject {
  const fromField = (variable: string, fieldPath: string): JsonObject => ({
    name: variable,
    valueFrom: { fieldRef: { apiVersion: "v1", fieldPath } },
  });
  return {
    args: [`--name=${name}`, "--log-format=json", "--config=/etc/app/config.yaml"],
    env: [
      { name: "LOG_LEVEL", value: "info" },
      fromField("POD_NAME", "metadata.name"),
      fromField("IP", "status.podIP"),
    ],
    imagePullPolicy: "IfNotPresent",
    terminationMessagePath: "/dev/termination-log",
    terminationMessagePolicy: "File",
  };
}

/** The Pod with its containers repeated under new names, and with them the annotations that are about a container. */
export function grown(pod: JsonObject): JsonObject | undefined {
  const originals = arrayAt(pod, "spec", "containers").filter(isJsonObject);
  if (pod.kind !== "Pod" || originals.length === 0) return undefined;
  const written = objectAt(pod, "metadata", "annotations") ?? {};
  const annotations = { ...written };
  const containers = Array.from({ length: CONTAINERS }, (_, at) => {
    const original = originals[at % originals.length];
    const oldName = stringAt(original, "name") ?? "";
    const suffix = at < originals.length ? "" : `-${at}`;
    for (const [key, value] of Object.entries(written))
      if (key.endsWith(`/${oldName}`)) annotations[key + suffix] = value;
    return { ...bulkOf(oldName + suffix), ...original, name: oldName + suffix };
  });
  return {
    ...pod,
    metadata: { ...objectAt(pod, "metadata"), ...(Object.keys(annotations).length > 0 && { annotations }) },
    spec: { ...objectAt(pod, "spec"), containers },
  };
}
