// Compares what happened in a history with what `check` said.
import { isDeepStrictEqual } from "node:util";
import { LAST_APPLIED } from "../../../src/apiserver/apply";
import { inactiveFields } from "../../../src/apiserver/openapi/inactive-fields";
import { schemasOf } from "../../../src/apiserver/openapi/model";
import { pathText } from "../../../src/kubernetes/paths";
import { DEFAULT_PROFILE } from "../../../src/kubernetes/profiles";
import { parseQuantity } from "../../../src/kubernetes/quantities";
import { isJsonArray, isJsonObject, type Json, type JsonPath, stringAt, valueAt } from "../../../src/support/json";
import { ABOUT_THE_CLUSTER } from "../../differential/score";
import type { Played } from "./run";

export type Outcome =
  | "same object"
  | "another object"
  | "caught"
  | "missed"
  | "false denial"
  | "Pods refused"
  | "stored as something else"
  | "depends on the cluster";

const ABOUT_OTHER_HISTORIES = /provided (port|IP) is already allocated/;

export function outcomeOf(played: Played): Outcome {
  const { isAccepted, message, denials, arePodsRefused } = played;
  const isDenied = denials.length > 0;
  if (!isAccepted && [...ABOUT_THE_CLUSTER, ABOUT_OTHER_HISTORIES].some((sign) => sign.test(message)))
    return "depends on the cluster";
  if (!isAccepted) return isDenied ? "caught" : "missed";
  if (!isDenied) return differencesIn(played).length === 0 ? "same object" : "another object";
  if (arePodsRefused) return "Pods refused";
  // Helm lets the server drop an unknown field, and a patch cuts a number down to 32 bits. `check` denies both.
  const isAltered = message.includes("unknown field") || denials.some((one) => one.message.includes("fit in 32 bits"));
  return isAltered ? "stored as something else" : "false denial";
}

/** The server sets these itself, as it does the addresses and ports that a Service has not had before. */
const SERVERS_OWN = new RegExp(
  `^(status|metadata\\.(managedFields|resourceVersion|generation|annotations.*(${LAST_APPLIED}|daemonset.template.generation).*))$`,
);
const ALLOCATED = /^spec\.(clusterIPs?|ipFamilies|ipFamilyPolicy|healthCheckNodePort|ports\[\d+\]\.nodePort)$/;

export function differencesIn({ stored, predicted = {} }: Played): string[] {
  const schemas = schemasOf(DEFAULT_PROFILE);
  const type = schemas.servedType(stringAt(stored, "apiVersion") ?? "", stringAt(stored, "kind") ?? "");
  const inactive = new Set(type ? inactiveFields(predicted, type, schemas).map(({ path }) => pathText(path)) : []);
  const below = (theirs: Json | undefined, ours: Json | undefined, path: JsonPath): string[] => {
    const text = pathText(path);
    if (isDeepStrictEqual(theirs, ours) || SERVERS_OWN.test(text)) return [];
    // `check` keeps a field that the server drops for a feature gate, since its author may have switched that on.
    if (theirs === undefined && inactive.has(text)) return [];
    // The server's storage cannot tell an empty list from none.
    if (!theirs && isJsonArray(ours) && ours.length === 0) return [];
    // The server keeps some odd spellings of a quantity, such as "+1" and "1.".
    if (typeof theirs === "string" && theirs.replace(/^\+|\.$/g, "") === ours && parseQuantity(ours)) return [];
    if (stored.kind === "Service" && !ours && ALLOCATED.test(text)) return [];
    const areLists = isJsonArray(theirs) && isJsonArray(ours) && theirs.length === ours.length;
    const areMaps = [theirs, ours].every((one) => one === undefined || one === null || isJsonObject(one));
    if (!areLists && !areMaps) return [`${text}: the server has ${shown(theirs)}, and we have ${shown(ours)}`];
    const steps = areLists ? [...theirs.keys()] : new Set([theirs, ours].flatMap((one) => Object.keys(one ?? {})));
    return [...steps].flatMap((step) => below(valueAt(theirs, step), valueAt(ours, step), [...path, step]));
  };
  // Jest's sandbox has prototypes of its own.
  const [theirs, ours] = [stored, predicted].map((one) => JSON.parse(JSON.stringify(one)) as Json);
  return below(theirs, ours, []);
}

function shown(value: Json | undefined): string {
  return value === undefined ? "none" : JSON.stringify(value).slice(0, 300);
}
