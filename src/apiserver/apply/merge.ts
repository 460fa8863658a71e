// The object that the server gets to validate when a tool applies a manifest to an existing one.
import { kindOf } from "../../kubernetes/inventory";
import { objectAt } from "../../kubernetes/review";
import type { ApplyMode } from "../../model/apply-settings";
import { type Json, type JsonObject, valueAt } from "../../support/json";
import { LAST_APPLIED, lastApplied } from ".";
import { at, fill, filling, withEach, without } from "../defaults/edits";
import { withDataSources } from "../defaults/objects";
import { type FieldSet, fieldsOf, type Manager, managersOf } from "./field-sets";
import type { ObjectType } from "./object-type";
import { presumedManifest } from "./presumed-manifest";
import { type Conflict, serverSideApply } from "./server-side";
import { serviceUpdate } from "./service-updates";
import { keyErrorsIn, structuredMerge } from "./structured-merge";
import { threeWayMerge, type UnmergeableList } from "./three-way";

export interface Applier {
  readonly tool: "kubectl" | "Helm" | "Argo CD";
  readonly mode: ApplyMode | "replace";
  readonly fieldManager: string;
  readonly forcesConflicts: boolean;
  /** True if nothing says that this is how the manifest is applied. */
  readonly isAssumed?: boolean;
}

export interface Update {
  readonly manifest: JsonObject;
  /** The existing object, with its defaults. */
  readonly old: JsonObject;
  /** The manifest that the same tool applied before, if that is known from elsewhere than the object. */
  readonly previous: JsonObject | undefined;
  readonly type: ObjectType;
}

export interface Merge {
  readonly object: JsonObject;
  readonly conflicts?: readonly Conflict[];
  readonly unmergeable?: readonly UnmergeableList[];
}

/** What the server does to an update before it validates it. */
const PREPARATIONS = new Map<string, (object: JsonObject, old: JsonObject) => JsonObject>([
  ["Service", (object, old): JsonObject => at("spec", serviceUpdate(objectAt(old, "spec") ?? {}))(object)],
  ["PersistentVolumeClaim", at("spec", withDataSources)],
  ["Secret", at("data", (data) => withEach(data, withoutLineBreaks))],
  ["Namespace", (object, old): JsonObject => fill(without(object, "spec"), { spec: old.spec })],
]);

/** Without managedFields, the labels and annotations that are not the applier's must be somebody's. */
const UNKNOWN_MANAGER: Manager = {
  name: "",
  applies: false,
  subresource: "",
  fields: { "f:metadata": { "f:labels": {}, "f:annotations": {} } },
};

export function merge(applier: Applier, given: Update): Merge {
  const { old, type } = given;
  const sent = (object: JsonObject): JsonObject => (type.hasOwnStatus ? without(object, "status") : object);
  const update = { ...given, manifest: sent(given.manifest) };
  const merges = { "client-side": clientSide, "server-side": serverSide, create: replacement, replace: replacement };
  const merged = merges[applier.mode](applier, update);
  const restored = type.hasOwnStatus ? fill(sent(merged.object), { status: old.status }) : merged.object;
  const kept = keeping(old, "namespace", "uid", "creationTimestamp", "generation", "managedFields");
  const object = at("metadata", (metadata) => kept(without(metadata, "namespace")))(restored);
  return { ...merged, object: PREPARATIONS.get(kindOf(old))?.(object, old) ?? object };
}

/** The server decodes base64 and encodes it again. */
function withoutLineBreaks(value: Json): Json {
  return typeof value === "string" ? value.replace(/[\r\n]/g, "") : value;
}

function keeping(old: JsonObject, ...keys: string[]): (metadata: JsonObject) => JsonObject {
  return filling(Object.fromEntries(keys.map((key) => [key, valueAt(old, "metadata", key)])));
}

function replacement(_: Applier, { manifest, old }: Update): Merge {
  return { object: at("metadata", keeping(old, "resourceVersion"))(manifest) };
}

function clientSide({ tool, fieldManager }: Applier, { manifest, old, previous: known, type }: Update): Merge {
  // A custom kind has no strategies, so its lists are replaced.
  const structure = type.schema === "built-in" ? type.structure : {};
  if (tool !== "Helm") {
    const recording = at("metadata", (metadata) => ({
      ...metadata,
      annotations: objectAt(metadata, "annotations") ?? {},
    }));
    const recorded = known ?? lastApplied(old);
    const previous = recorded && at("metadata.annotations", (all) => without(all, LAST_APPLIED))(recorded);
    return threeWayMerge({ manifest: recording(manifest), previous, compared: old, live: old }, structure);
  }
  const managers = managersOf(old);
  const owned = managers.length > 0 ? unionOf(managers.filter(({ name }) => name === fieldManager)) : undefined;
  const previous = known ?? presumedManifest(old, manifest, type, owned);
  // For a custom kind, Helm sends only what differs between the two releases.
  const isTwoWay = type.schema !== "built-in" || kindOf(old) === "apiextensions.k8s.io/CustomResourceDefinition";
  return threeWayMerge({ manifest, previous, compared: isTwoWay ? previous : old, live: old }, structure);
}

function serverSide(
  { tool, fieldManager, forcesConflicts, isAssumed }: Applier,
  { manifest, old, previous, type }: Update,
): Merge {
  const managers = managersOf(old);
  // Helm first takes over what it wrote client-side.
  const isOwn = ({ name, applies, subresource }: Manager): boolean =>
    name === fieldManager && subresource === "" && (applies || tool === "Helm");
  const presumed = (): JsonObject => presumedManifest(isAssumed ? withoutLevels(old) : old, manifest, type);
  const own =
    managers.length > 0
      ? unionOf(managers.filter(isOwn))
      : fieldsOf(previous ?? lastApplied(old) ?? presumed(), type.structure);
  // The server lets kubectl take over what it applied client-side, unless it cannot tell that manifest's items apart.
  const recorded = fieldManager === "kubectl" ? lastApplied(old) : undefined;
  const inherited = recorded && keyErrorsIn(recorded, type.structure).length === 0 ? recorded : undefined;
  const others = managers.length > 0 ? managers.filter((manager) => !isOwn(manager)) : [UNKNOWN_MANAGER];
  const { object, conflicts } = serverSideApply(old, manifest, { own, others, inherited }, type.structure);
  return { object, conflicts: forcesConflicts ? [] : conflicts };
}

/** Two guesses, of the mode and of the owner, must not lift a Namespace's Pod Security level. */
const withoutLevels = at("metadata.labels", (labels) =>
  without(labels, ...Object.keys(labels).filter((key) => key.startsWith("pod-security.kubernetes.io/"))),
);

function unionOf(managers: readonly Manager[]): FieldSet {
  return managers.reduce((all: FieldSet, { fields }) => structuredMerge(all, fields, {}), {});
}
