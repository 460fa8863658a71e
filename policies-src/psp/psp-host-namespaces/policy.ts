import { definePolicy } from "gatewright";
import { checkHostNamespaces } from "../../pod-security/host";
import { THIS_POLICY } from "../wording";

/**
 * In these namespaces a container can see and signal the node's processes, and read their environment and shared
 * memory.
 */
export default definePolicy({
  id: "psp-host-namespaces",
  description: "A Pod shares neither the host's process namespace nor its IPC namespace.",
  gatekeeperKind: "K8sPSPHostNamespace",
  match: "Pod",
  immutable: true,
  check(pod, { deny }): void {
    checkHostNamespaces(deny, pod.spec, ["hostPID", "hostIPC"], THIS_POLICY);
  },
});
