import { definePolicy } from "gatewright";
import { checkFsGroup, type GroupStrategy, type IdRange } from "../ids";

interface Params {
  /** `MustRunAs` demands an fsGroup in `ranges`, `MayRunAs` also allows none, and `RunAsAny` allows everything. */
  rule: GroupStrategy;
  /** The allowed group ids. An empty list allows none. */
  ranges: IdRange[];
}

const PARAMS: Params = { rule: "RunAsAny", ranges: [] };

/**
 * Every process of the Pod joins its fsGroup, and its volumes are handed over to that group. A free choice of it opens
 * other teams' files on shared storage.
 *
 * ## Details
 *
 * Without parameters, the policy allows everything.
 */
export default definePolicy({
  id: "psp-fs-group",
  description: "The group that owns a Pod's volumes is in an allowed range.",
  gatekeeperKind: "K8sPSPFSGroup",
  match: "Pod",
  immutable: true,
  params: PARAMS,
  check(pod, { params, deny }): void {
    checkFsGroup(deny, pod, params);
  },
});
