// What is wrong with a manifest for one way of applying it, whatever the cluster has.
import { argoSyncOptionsOf, isRecreated, LAST_APPLIED } from "../../../apiserver/apply";
import type { Applier } from "../../../apiserver/apply/merge";
import { objectTypeOf } from "../../../apiserver/apply/object-type";
import { elementText } from "../../../apiserver/apply/server-side";
import { type KeyError, keyErrorsIn } from "../../../apiserver/apply/structured-merge";
import { at, fill, without } from "../../../apiserver/defaults/edits";
import type { FieldError } from "../../../apiserver/field-error";
import { pathText } from "../../../kubernetes/paths";
import { arrayAt, nonEmptyStringAt, objectAt } from "../../../kubernetes/review";
import { type JsonObject, stringAt } from "../../../support/json";
import type { AdmissionContext } from "../../context";
import type { Request } from "../../context/requests";
import { prints } from "./wording";

const MAX_ANNOTATION_BYTES = 262_144;

export function manifestErrors(request: Request, applier: Applier, context: AdmissionContext): FieldError[] {
  if (applier.mode === "server-side") return serverSideErrors(request, applier, context);
  return applier.mode === "client-side" && applier.tool !== "Helm" ? recordErrors(request, applier) : [];
}

export function nameErrors({ written: { subject } }: Request, applier: Applier): FieldError[] {
  const prefix = nonEmptyStringAt(subject, "metadata", "generateName");
  if (prefix === undefined || nonEmptyStringAt(subject, "metadata", "name") !== undefined) return [];
  // Argo CD gives a hook its name, and server-helm has the rules of Helm.
  const isHook = isRecreated({ ...subject, metadata: { ...objectAt(subject, "metadata"), name: prefix } });
  if (isHook || applier.tool === "Helm" || applier.mode === "create" || applier.mode === "replace") return [];
  const message =
    "an object that has only a generateName cannot be applied, client-side or server-side; give it a name, or use kubectl create";
  const help = prints(applier, `from ${prefix}: cannot use generate name with apply`);
  return [{ path: ["metadata", "generateName"], message, help }];
}

/** A client-side apply records the whole manifest in an annotation. */
function recordErrors({ written: { subject }, namespace, merged }: Request, applier: Applier): FieldError[] {
  const annotationsOf = (object: JsonObject): JsonObject =>
    without(objectAt(object, "metadata", "annotations") ?? {}, LAST_APPLIED);
  const recorded = at("metadata", (metadata) => ({
    ...fill(metadata, { namespace }),
    annotations: annotationsOf(subject),
  }));
  const text = `${JSON.stringify(recorded(subject))}\n`;
  const others = annotationsOf(merged?.object ?? subject);
  const otherBytes = Buffer.byteLength(
    Object.keys(others)
      .map((key) => key + (stringAt(others, key) ?? ""))
      .join(""),
  );
  // Go writes these characters as six bytes each.
  const bytes = otherBytes + Buffer.byteLength(LAST_APPLIED + text.replace(/[<>&\u2028\u2029]/g, "\\u0000"));
  if (bytes <= MAX_ANNOTATION_BYTES || otherBytes > MAX_ANNOTATION_BYTES) return [];
  const what = `this ${stringAt(subject, "kind") ?? "object"}`;
  const message = `a client-side apply copies the manifest into an annotation, and ${what} is too large for that; apply it server-side`;
  const printed = prints(applier, `metadata.annotations: Too long: may not be more than ${MAX_ANNOTATION_BYTES} bytes`);
  const way = "Use kubectl apply --server-side or, in Argo CD, the sync option ServerSideApply=true.";
  return [{ path: [], message, help: `${printed}\nThe annotations would have ${bytes} bytes. ${way}` }];
}

function serverSideErrors(
  { written: { subject }, existing }: Request,
  applier: Applier,
  { after, profile, listed }: AdmissionContext,
): FieldError[] {
  const errors = keyErrorsIn(subject, objectTypeOf(subject, after, profile).structure).map((error) =>
    keyError(error, applier),
  );
  if (arrayAt(subject, "metadata", "managedFields").length > 0) {
    const message = "a server-side apply refuses a manifest that has metadata.managedFields; remove them";
    errors.push({
      path: ["metadata", "managedFields"],
      message,
      help: prints(applier, "metadata.managedFields must be nil"),
    });
  }
  if (applier.tool !== "Helm" && !applier.isAssumed && argoSyncOptionsOf(subject).includes("Force=true")) {
    errors.push({
      path: ["metadata", "annotations", "argocd.argoproj.io/sync-options"],
      level: "warn",
      message: "Force=true cannot recreate an object in a server-side apply; add Replace=true, or remove it",
      help: "Argo CD up to 3.5 prints: error validating options: --force cannot be used with --server-side",
    });
  }
  const uid = nonEmptyStringAt(subject, "metadata", "uid");
  // Only the cluster that gave out a uid has an object with it.
  if (uid !== undefined && !existing && !applier.isAssumed) {
    const message =
      "a server-side apply of a manifest with metadata.uid needs the very object that it was exported from; remove the uid";
    const help = prints(
      applier,
      `uid mismatch: the provided object specified UID ${uid}, and no existing object was found`,
    );
    errors.push({ path: ["metadata", "uid"], level: listed.size > 0 ? undefined : "warn", message, help });
  }
  return errors;
}

function keyError({ path, list, listKeys, repeated }: KeyError, applier: Applier): FieldError {
  const [keys, place] = [
    listKeys.join(" and "),
    `failed to create typed patch object: ${list.map(elementText).join("")}`,
  ];
  if (repeated === undefined) {
    const message = `${pathText(path)} has no ${keys || "value"}, by which a server-side apply tells the items apart; add it, or remove the item`;
    return { path, message, help: prints(applier, `${place}: element ${String(path.at(-1))}: associative list …`) };
  }
  const same = keys === "" ? "is the same" : `has the same ${keys}`;
  const message = `${pathText(path)} ${same} as an earlier item, which a server-side apply refuses; remove one of them`;
  return { path, message, help: prints(applier, `${place}: duplicate entries for key ${elementText(repeated)}`) };
}
