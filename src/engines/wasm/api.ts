// `gatewright/wasm`: a built bundle, run inside a Node program. What this file exports is public, and must be kept.
import { inventoryOf } from "../../kubernetes/inventory";
import { wasmIn } from "./archive";
import { clusterObjectsIn, documentOf } from "./documents";
import { WasmPolicy } from "./evaluator";
import { findingsFrom } from "./findings";

export interface Finding {
  /** The policy's id. */
  readonly policy: string;
  /** Only "deny" refuses the object. */
  readonly enforcement: "deny" | "warn" | "dryrun";
  readonly message: string;
  /** That of the object which the finding is about. */
  readonly kind: string;
  /** That of the object which the finding is about, or else its `generateName`. */
  readonly name: string;
}

export interface Bundle {
  /** Replaces what policies find in the cluster, which is empty at first. A List stands for its items. */
  setCluster(objects: readonly object[]): void;
  /** Judges a manifest, a List or an AdmissionReview. It throws on anything else, and whenever it cannot judge. */
  check(document: object): Finding[];
}

/** Loads the `opa.tar.gz` that `gatewright build` wrote, or the `policy.wasm` in it, from a path or from bytes. */
export async function loadBundle(source: string | Uint8Array): Promise<Bundle> {
  const evaluator = await WasmPolicy.of(await wasmIn(source));
  return {
    setCluster(objects): void {
      evaluator.setInventory(inventoryOf(clusterObjectsIn(objects)));
    },
    check: (document) => findingsFrom(evaluator.evaluate(documentOf(document))),
  };
}
