// The changes that an apply is refused for, where the object already exists. See docs/updates.md.
import { type JsonObject, stringAt } from "../../json";
import { applied, isLive, isMadeAnew, lastApplied } from "../../kubernetes/apply";
import { pathText } from "../../kubernetes/paths";
import { objectAt } from "../../kubernetes/review";
import type { Cluster } from "../cluster";
import { withDefaults } from "../defaults";
import { normalize } from "../defaults/normalize";
import type { BuiltInCheck, Remark, Submission } from "../deploy";
import { servedType } from "../schema/model";
import { RULES } from "./kinds";
import type { Refusal, Rule } from "./update";

/** The lists that a strategic merge patch merges item by item, in the fields that are judged here. */
const MERGE_KEYS = new Map([
  ...["containers", "initContainers", "env", "volumes", "imagePullSecrets", "schedulingGates", "resourceClaims"].map(
    (list) => [list, "name"] as const,
  ),
  ["hostAliases", "ip"],
  ["ports", "containerPort"],
  ["topologySpreadConstraints", "topologyKey"],
  ["volumeDevices", "devicePath"],
  ["volumeMounts", "mountPath"],
]);

/** The maps whose keys only a manifest sets, so that leaving one out most likely removes it. */
const AUTHORED_MAPS = [["spec", "selector", "matchLabels"], ["data"], ["binaryData"], ["parameters"]];

export const immutableFields: BuiltInCheck = ({ submissions, after }) =>
  submissions.flatMap((submission) => {
    const { review, existing } = submission;
    const rule = RULES.get(review.kind);
    // An AdmissionReview has already passed the server's validation.
    if (!rule || !existing || review.subjectPath.length > 0 || isMadeAnew(review.subject)) return [];
    return remarksOn(submission, existing, rule, after);
  });

function remarksOn(submission: Submission, existing: JsonObject, rule: Rule, cluster: Cluster): Remark[] {
  const { review, namespace, manifest } = submission;
  const type = servedType(stringAt(review.subject, "apiVersion") ?? "", review.kindName);
  if (type === undefined) return [];
  const created = (): JsonObject => withDefaults({ ...review, subject: existing }, namespace, cluster);
  const old = normalize(withStringDataMoved(isLive(existing) ? existing : created()), type);
  const refusalsAfter = (previous: JsonObject | undefined): Refusal[] => {
    const merged = applied(old, withStringDataMoved(review.subject), previous, (list) => MERGE_KEYS.get(list));
    return rule({ old, now: normalize(merged, type), written: review.subject, isLive: isLive(existing), cluster });
  };

  const isInstallRendering = manifest.rendering?.releases !== undefined && !isLive(existing);
  const previous = isInstallRendering ? withStringDataMoved(existing) : lastApplied(existing);
  const refusals = refusalsAfter(previous);
  if (previous || refusals.length > 0) return refusals.map((refusal) => ({ submission, level: "deny", ...refusal }));

  // Nothing says what the last manifest held, so a key that is left out may stay or go.
  const written = AUTHORED_MAPS.filter((map) => objectAt(review.subject, ...map)).map(pathText);
  const isAuthored = ({ path }: Refusal): boolean => written.includes(pathText(path.slice(0, -1)));
  return refusalsAfter(old)
    .filter(isAuthored)
    .map((refusal) => ({
      submission,
      level: "warn",
      ...refusal,
      help: "The key is removed, and the update refused, if the same tool applied it before.",
    }));
}

/** The server keeps a Secret's `stringData` in `data`. */
function withStringDataMoved(object: JsonObject): JsonObject {
  const texts = objectAt(object, "stringData");
  if (!texts) return object;
  const encoded = Object.keys(texts).map(
    (key) => [key, Buffer.from(stringAt(texts, key) ?? "").toString("base64")] as const,
  );
  return { ...object, stringData: null, data: { ...objectAt(object, "data"), ...Object.fromEntries(encoded) } };
}
