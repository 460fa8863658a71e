import { definePolicy, type LabelSelector, type ObjectMeta } from "gatewright";
import { checkValue, negativeError } from "../field-checks";
import { isEmptySelector } from "../selectors";
import { checkTemplateSelector } from "../template-selector";
import { checkReplicationController } from "./replication-controller";

/** What the kinds of the apps group have in common. */
interface WorkloadSpec {
  selector: LabelSelector;
  template?: { metadata?: ObjectMeta };
  replicas?: number;
  minReadySeconds?: number;
}

/**
 * A controller finds its Pods by its selector, and would create them without end if the template did not match. The API
 * server refuses such a workload.
 *
 * ## What it denies
 *
 * - A selector that is empty, is invalid or does not match the Pod template.
 * - A negative `replicas` or `minReadySeconds`.
 */
export default definePolicy({
  id: "valid-workload",
  description: "A workload has a valid selector that matches its Pod template, and no negative counts.",
  match: ["ReplicationController", "apps/DaemonSet", "apps/Deployment", "apps/ReplicaSet", "apps/StatefulSet"],
  check(workload, { deny }): void {
    if (workload.kind === "ReplicationController") {
      checkReplicationController(deny, workload);
      return;
    }

    const spec: WorkloadSpec | undefined = workload.spec;
    if (!spec) return;

    if (isEmptySelector(spec.selector)) {
      deny("spec.selector is missing or empty; copy the Pod template's labels into its matchLabels", spec, "selector");
    }
    checkTemplateSelector(deny, spec, spec.selector, spec.template?.metadata?.labels ?? {});
    checkValue(deny, "spec", spec, "replicas", negativeError);
    checkValue(deny, "spec", spec, "minReadySeconds", negativeError);
  },
});
