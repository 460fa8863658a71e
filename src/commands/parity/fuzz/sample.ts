import type { JsonObject, Json, JsonPath } from "../../../support/json";
import { inventoryOf } from "../../../kubernetes/inventory";
import type { EvaluationRequest } from "../../../engines/parity/harness";
import { withPart } from "./trees";

/** One input. It is JSON itself, so one path can lead into the document or the cluster. */
export interface Sample extends JsonObject {
  readonly document: JsonObject;
  readonly cluster: readonly JsonObject[];
}

/** All empty clusters share this object, which lets the engines evaluate their requests in one batch. */
const EMPTY_INVENTORY = inventoryOf([]);

export function evaluationRequestOf({ document, cluster }: Sample): EvaluationRequest {
  return { document, inventory: cluster.length === 0 ? EMPTY_INVENTORY : inventoryOf(cluster) };
}

/** The document and the cluster's objects must stay objects. */
export function edited(sample: Sample, path: JsonPath, part: Json | undefined): Sample {
  return withPart(sample, path, part) as Sample;
}
