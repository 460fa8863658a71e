// Files that kubectl accepts or refuses for their order.
import type { ApplyMode } from "../../../src/model/apply-settings";
import type { JsonObject } from "../../../src/support/json";
import { inNamespace, kite, kiteCrd, object, pod, podSpec, workload } from "./objects";

export interface KubectlCase {
  readonly name: string;
  /** Each is a file of one folder, in this order. */
  readonly objects: readonly JsonObject[];
  readonly existing?: readonly JsonObject[];
  readonly denied?: string;
  /** By default, all three. */
  readonly modes?: readonly ApplyMode[];
}

const side = object("Namespace", "UNIQUE-side");
const map = inNamespace("UNIQUE-side", object("ConfigMap", "map"));
const account = object("ServiceAccount", "runner");
const asRunner = { serviceAccountName: "runner" };
const applying = ["client-side", "server-side"] as const;

export const KUBECTL_CASES: readonly KubectlCase[] = [
  { name: "a Namespace after its object", objects: [map, side], denied: "ConfigMap/map" },
  { name: "a Namespace before its object", objects: [side, map] },
  { name: "a later Namespace that exists", existing: [side], objects: [map, side], modes: applying },
  { name: "a CRD after its resource", objects: [kite(), kiteCrd()], denied: "Kite/red" },
  // Whether `kubectl create` finds the kind depends on how soon the server serves it.
  { name: "a CRD before its resource", objects: [kiteCrd(), kite()], denied: "Kite/red", modes: applying },
  { name: "a later CRD that exists", existing: [kiteCrd()], objects: [kite(), kiteCrd()], modes: applying },
  {
    name: "a new version of a CRD",
    existing: [kiteCrd()],
    objects: [kiteCrd({ versions: ["v1", "v2"] }), kite(undefined, {}, "v2")],
    denied: "Kite/red",
    modes: ["client-side"],
  },
  { name: "a ServiceAccount after its Pod", objects: [pod("app", undefined, asRunner), account], denied: "Pod/app" },
  {
    name: "a ServiceAccount after its Deployment",
    objects: [workload("Deployment", "app", undefined, podSpec(asRunner)), account],
  },
];
