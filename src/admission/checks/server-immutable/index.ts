// Denies an apply that changes an immutable field of an existing object.
import { type JsonObject, stringAt } from "../../../support/json";
import { applied, isLive, isRecreated, lastApplied } from "../../../apiserver/apply";
import { pathText } from "../../../kubernetes/paths";
import { objectAt } from "../../../kubernetes/review";
import { placeOf } from "../../../manifests/manifest";
import { followsInstall, isPlain, objectKeyOf, originOf } from "../../context/applying";
import type { Cluster } from "../../../kubernetes/cluster";
import { withDefaults } from "../../../apiserver/defaults";
import { droppedFields, withoutDroppedFields } from "../../../apiserver/defaults/dropped-fields";
import { normalize } from "../../../apiserver/defaults/normalize";
import type { BuiltInCheck, CheckFinding, Submission } from "../../context";
import { schemasOf } from "../../../apiserver/openapi/model";
import { asRenderedAgain, upgradeFinding } from "./charts";
import { UPDATE_RULES } from "./kinds";
import type { UpdateError, UpdateRule } from "./update";

/** The merge keys of the lists that a strategic merge patch merges item by item, within the checked fields. */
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

/** Only a manifest sets the keys of these maps, so omitting a key most likely removes it. */
const AUTHORED_MAPS = [["spec", "selector", "matchLabels"], ["data"], ["binaryData"], ["parameters"]];

/** An object in the cluster, with the manifest that it was last applied from if that is known. */
interface ExistingState {
  readonly object: JsonObject;
  readonly previous: JsonObject | undefined;
  /** The earlier submission that produced this state, if there is one. */
  readonly copy?: Submission;
}

/** A later copy of an object in one file or rendering is an update of the earlier one. */
export const immutableFields: BuiltInCheck = ({ submissions, after, profile }) => {
  const states = new Map<string, ExistingState>();
  return submissions.flatMap((submission) => {
    const { review, existing } = submission;
    const rule = UPDATE_RULES.get(review.kind);
    const type = schemasOf(profile).servedType(stringAt(review.subject, "apiVersion") ?? "", review.kindName);
    if (!rule || type === undefined || !isPlain(submission) || isRecreated(review.subject)) return [];

    const key = originOf(submission) + objectKeyOf(submission);
    const state = states.get(key) ?? (existing && stateOf(existing, submission));
    const findings = state ? updateFindings(submission, state, { rule, type, cluster: after }) : [];
    if (!findings.some(({ level }) => level === "deny")) {
      const object = state ? mergedUpdate(state.object, review.subject, state.previous) : review.subject;
      states.set(key, { object, previous: review.subject, copy: submission });
    }
    return findings;
  });
};

function stateOf(object: JsonObject, submission: Submission): ExistingState {
  return { object, previous: followsInstall(submission) ? withStringDataMoved(object) : lastApplied(object) };
}

interface UpdateOptions {
  readonly rule: UpdateRule;
  readonly type: string;
  readonly cluster: Cluster;
}

function updateFindings(
  submission: Submission,
  { object, previous, copy }: ExistingState,
  { rule, type, cluster }: UpdateOptions,
): CheckFinding[] {
  const { review, namespace, profile } = submission;
  const created = (): JsonObject => withDefaults({ ...review, subject: object }, namespace, cluster, profile);
  const old = normalize(withStringDataMoved(isLive(object) ? object : created()), type, profile);
  const sent = copy ? review.subject : asRenderedAgain(submission);
  // A field that the old object has in spite of its feature gate is kept.
  const written = droppedFields(old, type, profile).length > 0 ? sent : withoutDroppedFields(sent, type, profile);
  const errorsAfter = (last: JsonObject | undefined): UpdateError[] =>
    rule({
      old,
      now: normalize(mergedUpdate(old, written, last), type, profile),
      written,
      isLive: isLive(object),
      cluster,
      profile,
    });

  const errors = errorsAfter(previous);
  if (copy) {
    const { source, position } = placeOf(copy.manifest, []);
    const help = `The same object is applied just before, from ${source.name}:${position.line}.`;
    return errors.map((error) => ({ submission, level: "deny", ...error, help }));
  }
  if (previous || errors.length > 0) return errors.map((error) => upgradeFinding(error, submission));

  // The previous manifest is unknown, so a key that this one omits may be kept or removed.
  const authored = AUTHORED_MAPS.filter((map) => objectAt(review.subject, ...map)).map(pathText);
  const isAuthored = ({ path }: UpdateError): boolean => authored.includes(pathText(path.slice(0, -1)));
  return errorsAfter(old)
    .filter(isAuthored)
    .map((error) => ({
      submission,
      level: "warn",
      ...error,
      help: "The key is removed, and the update refused, if the same tool applied it before.",
    }));
}

function mergedUpdate(object: JsonObject, manifest: JsonObject, previous: JsonObject | undefined): JsonObject {
  return applied(withStringDataMoved(object), withStringDataMoved(manifest), previous, (list) => MERGE_KEYS.get(list));
}

/** The server keeps a Secret's `stringData` in `data`. */
function withStringDataMoved(object: JsonObject): JsonObject {
  const stringData = objectAt(object, "stringData");
  if (!stringData) return object;
  const encoded = Object.keys(stringData).map(
    (key) => [key, Buffer.from(stringAt(stringData, key) ?? "").toString("base64")] as const,
  );
  return { ...object, stringData: null, data: { ...objectAt(object, "data"), ...Object.fromEntries(encoded) } };
}
