import { definePolicy } from "gatewright";
import { serviceAccountOf } from "../service-accounts";

interface Params {
  /** The users who may change a workload's ServiceAccount. */
  allowedUsers: string[];
  /** The groups whose members may change a workload's ServiceAccount. */
  allowedGroups: string[];
}

const DEFAULTS: Params = { allowedUsers: [], allowedGroups: [] };

/**
 * Anyone who may edit a workload can point it at a more powerful ServiceAccount of its namespace, and so take over that
 * account's rights.
 *
 * ## Differences from gatekeeper-library
 *
 * A workload without `serviceAccountName` runs as its `serviceAccount`, or else as `default`. This policy compares
 * those effective names, so such a workload can still be updated.
 */
export default definePolicy({
  id: "no-service-account-change",
  description: "Only the listed users and groups change the ServiceAccount of an existing workload.",
  gatekeeperKind: "NoUpdateServiceAccount",
  match: "Pod",
  operations: ["UPDATE"],
  params: DEFAULTS,
  check({ spec }, { params, request, deny }): void {
    const { oldObject, userInfo } = request;
    if (params.allowedUsers.includes(userInfo?.username ?? "")) return;
    if ((userInfo?.groups ?? []).some((group) => params.allowedGroups.includes(group))) return;

    const account = serviceAccountOf(spec);
    if (!oldObject) {
      deny(
        `the update has no oldObject to compare serviceAccountName "${account}" with; add request.oldObject`,
        spec,
        "serviceAccountName",
      );
      return;
    }
    const before = serviceAccountOf(oldObject.spec);
    if (account !== before) {
      deny(
        `serviceAccountName changes from "${before}" to "${account}"; keep "${before}", or ask someone who is allowed to change it`,
        spec,
        "serviceAccountName",
      );
    }
  },
});
