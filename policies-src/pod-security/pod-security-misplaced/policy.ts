import { definePolicy, type ObjectMeta } from "gatewright";
import { namespaceOf } from "../../metadata/identity";
import { LABEL_PREFIX, MODES } from "../levels";

const ENFORCE = `${LABEL_PREFIX}enforce`;

/** The labels that the API server reads, on a Namespace only. */
const KEYS = MODES.flatMap((mode) => [LABEL_PREFIX + mode, `${LABEL_PREFIX}${mode}-version`]);

/**
 * A level that is written as an annotation, or on a workload, is accepted and ignored. The namespace looks protected,
 * and admits privileged Pods.
 *
 * ## What it reports
 *
 * - A level or version that is an annotation of a Namespace.
 * - A level or version that is a label or annotation of a Pod, a workload or a Pod template.
 * - Each Pod or workload whose Namespace has its `enforce` level only as an annotation.
 */
export default definePolicy({
  id: "pod-security-misplaced",
  description: "Pod Security levels are written as labels of a Namespace. Anywhere else they do nothing.",
  match: ["Namespace", "Pod"],
  enforcement: "warn",
  check({ metadata }, { cluster, workload, deny }): void {
    if (workload.kind === "Namespace") {
      for (const key of KEYS.filter((each) => isOnlyAnnotated(metadata, each))) {
        deny(
          `annotation ${key} does nothing, as Pod Security reads only labels; move it to metadata.labels`,
          metadata.annotations,
          key,
        );
      }
      return;
    }

    // A bare Pod is its own workload, so both pairs of entries give the same findings.
    const template = workload.kind === "Pod" ? "Pod" : "Pod template";
    const places = [
      { what: "label", owner: workload.kind, map: workload.metadata.labels },
      { what: "annotation", owner: workload.kind, map: workload.metadata.annotations },
      { what: "label", owner: template, map: metadata.labels },
      { what: "annotation", owner: template, map: metadata.annotations },
    ];
    for (const { what, owner, map } of places) {
      for (const key of Object.keys(map ?? {}).filter((each) => KEYS.includes(each))) {
        deny(
          `${what} ${key} does nothing on a ${owner}, as Pod Security reads only the Namespace's labels; label the Namespace, or use another one for Pods that need another level`,
          map,
          key,
        );
      }
    }

    const name = namespaceOf(metadata);
    const namespace = cluster.get("Namespace", name)?.metadata;
    const level = namespace?.annotations?.[ENFORCE];
    if (level !== undefined && namespace?.labels?.[ENFORCE] === undefined) {
      deny(
        `namespace "${name}" has ${ENFORCE}=${level} only as an annotation, so that level is not enforced; make it a label of the Namespace`,
        workload.metadata,
        "namespace",
      );
    }
  },
});

/** An annotation that repeats the label misleads nobody. */
function isOnlyAnnotated({ labels, annotations }: ObjectMeta, key: string): boolean {
  return annotations?.[key] !== undefined && annotations[key] !== labels?.[key];
}
