// What is sent to an API server for a manifest or an AdmissionReview.
import { arrayAt, nonEmptyStringAt, objectAt, type Review } from "../../kubernetes/review";
import { SCALE_KIND } from "../../kubernetes/vital-requests";
import { type JsonObject, valueAt } from "../../support/json";

/** Thrown for a document that cannot reach any policy. Reports print the message after "left out, as". */
export class LeftOut extends Error {
  constructor(
    message: string,
    /** The server's own words, if it refused the document. */
    readonly serverMessage?: string,
  ) {
    super(message);
  }
}

export type UserInfo = { readonly username: string; readonly groups: readonly string[] };

export interface Request {
  readonly object: JsonObject;
  readonly old: JsonObject | undefined;
  readonly subResource: string | undefined;
  readonly userInfo: UserInfo;
}

const SET_BY_THE_SERVER = [
  "resourceVersion",
  "uid",
  "managedFields",
  "deletionTimestamp",
  "deletionGracePeriodSeconds",
];
const MATCHED_SUBRESOURCES = ["ephemeralcontainers", "resize", "scale"];
const EXEMPT_FROM_ADMISSION = /^(auth\w+\.k8s\.io\/|admissionregistration\.k8s\.io\/\w+AdmissionPolicy)/;

/** Throws `LeftOut` for a request that no generated policy would see. */
export function requestOf(review: Review): Request {
  if (EXEMPT_FROM_ADMISSION.test(review.kind)) throw new LeftOut("the server gives its kind to no admission policy");
  if (!["CREATE", "UPDATE", "DELETE"].includes(review.operation)) throw new LeftOut("its operation has no dry run");
  const subResource = review.kind === SCALE_KIND ? "scale" : nonEmptyStringAt(review.request, "subResource");
  if (subResource !== undefined && !MATCHED_SUBRESOURCES.includes(subResource))
    throw new LeftOut("no generated policy matches its subresource");
  const object = submittable(review.subject, review);
  if (!nonEmptyStringAt(object, "metadata", "name")) throw new LeftOut("it has no name");
  const old = review.oldSubject && submittable(review.oldSubject, review);
  if (review.kind !== SCALE_KIND) {
    if (review.operation === "CREATE" && subResource !== undefined)
      throw new LeftOut("its subresource cannot be created");
    if (review.operation === "UPDATE" && !old) throw new LeftOut("it has no oldObject");
  }
  const username = nonEmptyStringAt(review.request, "userInfo", "username") ?? "gatewright";
  const own = arrayAt(review.request, "userInfo", "groups").filter((group) => typeof group === "string");
  return { object, old, subResource, userInfo: { username, groups: [...new Set([...own, "system:authenticated"])] } };
}

/** Drops server-set fields and resolves `generateName`, so that the name is the same in every request. */
function submittable(object: JsonObject, { subject }: Review): JsonObject {
  const metadata = objectAt(object, "metadata") ?? {};
  const prefix = nonEmptyStringAt(metadata, "generateName");
  const name = nonEmptyStringAt(metadata, "name") ?? (prefix && `${prefix.slice(0, 58)}x7k2q`) ?? null;
  const namespace = valueAt(subject, "metadata", "namespace") ?? null;
  const kept = Object.entries(metadata).filter(([key]) => !SET_BY_THE_SERVER.includes(key));
  return { ...object, metadata: { ...Object.fromEntries(kept), name, namespace } };
}
