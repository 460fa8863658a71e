import type { Inputs } from "../../../apiserver/admission-policy/invocation";
import { nonEmptyStringAt, objectAt } from "../../../kubernetes/review";
import type { JsonObject } from "../../../support/json";
import type { HookRequest } from "../../webhooks/requests";
import type { Constraint } from "./constraints";

/** A Constraint, with a request that it may match. */
export interface Call {
  readonly constraint: Constraint;
  readonly request: HookRequest;
  readonly inputs: Inputs;
}

export const READS_NAMESPACE = "it reads namespaceObject, which not every version of Gatekeeper passes to it";

/** The server generates a name before any validation. Without one, a message that quotes it would drop its violation. */
export function admissionReviewOf({ request, object, oldObject }: Inputs): JsonObject {
  const metadata = objectAt(object.value, "metadata");
  const name = nonEmptyStringAt(metadata, "name") ?? `${nonEmptyStringAt(metadata, "generateName") ?? ""}xxxxx`;
  const named = { ...objectAt(object.value), metadata: { ...metadata, name } };
  const sent = { ...objectAt(request.value), name, object: named, oldObject: oldObject.value };
  return { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request: sent };
}
