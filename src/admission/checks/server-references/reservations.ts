// Checks the values that only one object in a cluster may have: a node port, a cluster IP, and `globalDefault`.
import { type JsonObject, type JsonPath, stringAt, valueAt } from "../../../support/json";
import { isLive, isRecreated } from "../../../apiserver/apply";
import { pathText } from "../../../kubernetes/paths";
import { arrayAt, nonEmptyStringAt } from "../../../kubernetes/review";
import { isPlain } from "../../context/applying";
import { originOf } from "../../../manifests/manifest";
import { PRIORITY_CLASS } from "../../../apiserver/defaults/priorities";
import type { BuiltInCheck, AdmissionContext, CheckFinding, Submission } from "../../context";

interface Reservation {
  readonly path: JsonPath;
  /** Two reservations conflict if their values are equal. */
  readonly value: number | string | true;
}

interface Holder {
  readonly name: string;
  /** Undefined if the object is already in the cluster. */
  readonly submission?: Submission;
}

interface ReservingKind {
  readonly kind: string;
  readonly fix: string;
  readonly reservationsOf: (object: JsonObject) => Reservation[];
}

const KINDS: readonly ReservingKind[] = [
  {
    kind: "Service",
    fix: "choose another, or leave it out to be given a free one",
    reservationsOf: serviceReservations,
  },
  {
    kind: PRIORITY_CLASS,
    fix: "only one class can be the default",
    reservationsOf: ({ globalDefault }) => (globalDefault === true ? [{ path: ["globalDefault"], value: true }] : []),
  },
];

export const reservations: BuiltInCheck = (context) => KINDS.flatMap((kind) => conflictsOf(kind, context));

export function serviceReservations(service: JsonObject): Reservation[] {
  const type = stringAt(service, "spec", "type");
  const each = (list: string, ...field: string[]): JsonPath[] =>
    arrayAt(service, "spec", list).map((_, index) => ["spec", list, index, ...field]);
  const isHealthChecked = type === "LoadBalancer" && stringAt(service, "spec", "externalTrafficPolicy") === "Local";
  const ports = [
    ...(type === "NodePort" || type === "LoadBalancer" ? each("ports", "nodePort") : []),
    ...(isHealthChecked ? [["spec", "healthCheckNodePort"]] : []),
  ].flatMap((path) => {
    const value = valueAt(service, ...path);
    return typeof value === "number" && value > 0 ? [{ path, value }] : [];
  });
  const addresses = (type === "ExternalName" ? [] : [["spec", "clusterIP"], ...each("clusterIPs")]).flatMap((path) => {
    const value = nonEmptyStringAt(service, ...path);
    return value === undefined || value === "None" ? [] : [{ path, value }];
  });
  // One Service may name a port for two protocols, and its address in two fields.
  return [...ports, ...addresses].filter(({ value }, at, all) => all.findIndex((one) => one.value === value) === at);
}

/** Applies the submissions in order. The first one to request a value holds it. */
function conflictsOf(
  { kind, fix, reservationsOf }: ReservingKind,
  { submissions, before }: AdmissionContext,
): CheckFinding[] {
  const applying = submissions.filter((one) => one.review.kind === kind && isPlain(one));
  if (applying.length === 0) return [];
  const has = (object: JsonObject | undefined, wanted: Reservation["value"]): boolean =>
    reservationsOf(object ?? {}).some(({ value }) => value === wanted);
  const holders = new Map<Reservation["value"], Holder>();
  for (const object of before.list(kind)) {
    for (const { value } of reservationsOf(object)) holders.set(value, { name: qualifiedName(kind, object) });
  }

  return applying.flatMap((submission, index) => {
    const { review, existing } = submission;
    const name = qualifiedName(kind, review.subject);
    const isNamed = nonEmptyStringAt(review.subject, "metadata", "name") !== undefined;
    for (const [value, holder] of holders) {
      if (isNamed && holder.name === name && !has(review.subject, value)) holders.delete(value);
    }

    return reservationsOf(review.subject).flatMap(({ path, value }): CheckFinding[] => {
      const holder = holders.get(value);
      const isItsOwn = existing !== undefined && has(existing, value) && (isLive(existing) || !holder?.submission);
      if (!holder || isItsOwn || (isNamed && holder.name === name)) {
        // A value that a live object holds stays attributed to the cluster, so that a conflict with it is a denial.
        if (!(existing && isLive(existing) && isItsOwn)) holders.set(value, { name, submission });
        return [];
      }
      const isReleased = applying
        .slice(index + 1)
        .some(
          (later) => qualifiedName(kind, later.review.subject) === holder.name && !has(later.review.subject, value),
        );
      const uncertainty = isReleased ? "until that is applied, later in the input" : uncertaintyOf(holder, submission);
      const conflict = `${pathText(path)} ${String(value)} is taken by the ${review.kindName} "${holder.name}"`;
      const message = `${[conflict, ...(uncertainty === undefined ? [] : [uncertainty])].join(" ")}; ${isReleased ? "apply that first" : fix}`;
      return [{ submission, level: uncertainty === undefined ? "deny" : "warn", path, message }];
    });
  });
}

/** The reason why the two objects may never exist together, which makes their conflict only a warning. */
function uncertaintyOf({ submission: other }: Holder, submission: Submission): string | undefined {
  if (!other) return undefined;
  if (originOf(other.manifest) !== originOf(submission.manifest))
    return `of ${originOf(other.manifest)}, if both go to one cluster`;
  const isTemporary = ({ review: { subject } }: Submission): boolean =>
    isRecreated(subject) && nonEmptyStringAt(subject, "metadata", "name") !== undefined;
  return [other, submission].some(isTemporary) ? "while both exist" : undefined;
}

function qualifiedName(kind: string, { metadata }: JsonObject): string {
  const name = nonEmptyStringAt(metadata, "name") ?? nonEmptyStringAt(metadata, "generateName") ?? "";
  return kind === PRIORITY_CLASS ? name : `${nonEmptyStringAt(metadata, "namespace") ?? "default"}/${name}`;
}
