// `gatewright/wasm` runs a built bundle inside a Node program. This file's exports are public API.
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
  /** The kind of the object that the finding is about. */
  readonly kind: string;
  /** The object's name or, if it has none, its `generateName`. */
  readonly name: string;
}

export interface Bundle {
  /** Replaces the objects that policies can look up, of which there are none at first. Lists are expanded. */
  setCluster(objects: readonly object[]): void;
  /** Checks a manifest, a List or an AdmissionReview. Throws on any other input, and if evaluation fails. */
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
