import { definePolicy, type KubernetesObject } from "gatewright";

declare module "gatewright" {
  interface Kinds {
    "serving.kubeflow.org/ModelCollection": KubernetesObject & { spec?: { predictor?: object } };
  }
}

/**
 * A CRD's rules for spec apply only where there is a spec. A ModelCollection that has none is stored without complaint,
 * and serves no model.
 *
 * ## Details
 *
 * The policy also denies a null or absent `spec`, which the API server accepts on a create or a client-side apply.
 */
export default definePolicy({
  id: "modelcollection-predictor",
  description: "A ModelCollection has spec.predictor, even where it has no spec for its CRD to check.",
  match: "serving.kubeflow.org/ModelCollection",
  check(collection, { deny }): void {
    if (!collection.spec) {
      deny(
        "spec is null or absent, so there is no spec.predictor; add one (the API server lets this through, as a CRD's rules for spec apply only where there is a spec)",
        collection,
        "spec",
      );
    } else if (!collection.spec.predictor) {
      deny("spec.predictor is missing; add one that describes the model to serve", collection, "spec");
    }
  },
});
