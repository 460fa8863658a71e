// The changes that an apply is refused for, where the object already exists. See docs/reference/checks/server-immutable.md.
import { type JsonObject, stringAt } from "../../../support/json";
import { applied, isLive, isMadeAnew, lastApplied } from "../../../apiserver/apply";
import { pathText } from "../../../kubernetes/paths";
import { objectAt } from "../../../kubernetes/review";
import { placeOf } from "../../../manifests";
import { followsInstall, isPlain, objectKeyOf, originOf } from "../../context/applying";
import type { Cluster } from "../../../kubernetes/cluster";
import { withDefaults } from "../../../apiserver/defaults";
import { normalize } from "../../../apiserver/defaults/normalize";
import type { BuiltInCheck, CheckFinding, Submission } from "../../context";
import { servedType } from "../../../apiserver/openapi/model";
import { asRenderedAgain, remarkOf } from "./charts";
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

/** An object in the cluster, with the manifest that it was last applied from if that is known. */
interface State {
  readonly object: JsonObject;
  readonly previous: JsonObject | undefined;
  /** The submission that left it so, if it is one of the checked ones. */
  readonly copy?: Submission;
}

/** A later copy of an object in one file or rendering is an update of the earlier one. */
export const immutableFields: BuiltInCheck = ({ submissions, after }) => {
  const states = new Map<string, State>();
  return submissions.flatMap((submission) => {
    const { review, existing } = submission;
    const rule = RULES.get(review.kind);
    const type = servedType(stringAt(review.subject, "apiVersion") ?? "", review.kindName);
    if (!rule || type === undefined || !isPlain(submission) || isMadeAnew(review.subject)) return [];

    const key = originOf(submission) + objectKeyOf(submission);
    const state = states.get(key) ?? (existing && stateOf(existing, submission));
    const remarks = state ? remarksOn(submission, state, { rule, type, cluster: after }) : [];
    if (!remarks.some(({ level }) => level === "deny")) {
      const object = state ? merged(state.object, review.subject, state.previous) : review.subject;
      states.set(key, { object, previous: review.subject, copy: submission });
    }
    return remarks;
  });
};

function stateOf(object: JsonObject, submission: Submission): State {
  return { object, previous: followsInstall(submission) ? withStringDataMoved(object) : lastApplied(object) };
}

interface Judge {
  readonly rule: Rule;
  readonly type: string;
  readonly cluster: Cluster;
}

function remarksOn(
  submission: Submission,
  { object, previous, copy }: State,
  { rule, type, cluster }: Judge,
): CheckFinding[] {
  const { review, namespace } = submission;
  const created = (): JsonObject => withDefaults({ ...review, subject: object }, namespace, cluster);
  const old = normalize(withStringDataMoved(isLive(object) ? object : created()), type);
  const written = copy ? review.subject : asRenderedAgain(submission);
  const refusalsAfter = (last: JsonObject | undefined): Refusal[] =>
    rule({ old, now: normalize(merged(old, written, last), type), written, isLive: isLive(object), cluster });

  const refusals = refusalsAfter(previous);
  if (copy) {
    const { source, position } = placeOf(copy.manifest, []);
    const help = `The same object is applied just before, from ${source.name}:${position.line}.`;
    return refusals.map((refusal) => ({ submission, level: "deny", ...refusal, help }));
  }
  if (previous || refusals.length > 0) return refusals.map((refusal) => remarkOf(refusal, submission));

  // Nothing says what the last manifest held, so a key that is left out may stay or go.
  const authored = AUTHORED_MAPS.filter((map) => objectAt(review.subject, ...map)).map(pathText);
  const isAuthored = ({ path }: Refusal): boolean => authored.includes(pathText(path.slice(0, -1)));
  return refusalsAfter(old)
    .filter(isAuthored)
    .map((refusal) => ({
      submission,
      level: "warn",
      ...refusal,
      help: "The key is removed, and the update refused, if the same tool applied it before.",
    }));
}

function merged(object: JsonObject, manifest: JsonObject, previous: JsonObject | undefined): JsonObject {
  return applied(withStringDataMoved(object), withStringDataMoved(manifest), previous, (list) => MERGE_KEYS.get(list));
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
