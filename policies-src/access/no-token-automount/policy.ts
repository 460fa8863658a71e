import { allContainers, definePolicy } from "gatewright";
import { serviceAccountOf } from "../service-accounts";

const TOKEN_PATH = "/var/run/secrets/kubernetes.io/serviceaccount";

/**
 * Whoever breaks into a container that holds a ServiceAccount token can call the API server with that account's rights.
 * Most applications never use the token.
 *
 * ## Details
 *
 * A bare Pod that does not set `automountServiceAccountToken` is checked by its volume mounts, which the API server
 * adds. A cluster and `gatewright check` therefore deny it, while conftest and `check --no-defaults`, which see the
 * manifest as written, allow it.
 *
 * ## Differences from gatekeeper-library
 *
 * A Pod template that does not set the field is denied, unless its ServiceAccount is known and sets the field to false.
 * The ServiceAccount is looked up only for templates.
 */
export default definePolicy({
  id: "no-token-automount",
  description: "No Pod has its ServiceAccount's token mounted automatically.",
  gatekeeperKind: "K8sPSPAutomountServiceAccountTokenPod",
  match: "Pod",
  immutable: true,
  check(pod, { cluster, workload, deny }): void {
    const { metadata, spec } = pod;
    if (spec.automountServiceAccountToken === false) return;
    if (spec.automountServiceAccountToken === true) {
      deny("automountServiceAccountToken is true; set it to false", spec, "automountServiceAccountToken");
      return;
    }

    const account = serviceAccountOf(spec);
    const hasMount = allContainers(pod).some(({ volumeMounts = [] }) =>
      volumeMounts.some(({ mountPath }) => mountPath === TOKEN_PATH),
    );
    // A Pod has been given its mount by the time that it is admitted. A template never is, so ask its account.
    const willGetMount =
      workload.kind !== "Pod" &&
      cluster.get("ServiceAccount", account, metadata.namespace)?.automountServiceAccountToken !== false;
    if (hasMount || willGetMount) {
      deny(
        `automountServiceAccountToken is not set, so the token of ServiceAccount "${account}" is mounted; set it to false`,
        spec,
        "automountServiceAccountToken",
      );
    }
  },
});
