// Charts that Helm accepts or refuses, for reasons of its own. The release is "web".
import { createHash } from "node:crypto";
import type { JsonObject } from "../../../src/support/json";
import {
  type ChartContent,
  hook,
  inNamespace,
  kite,
  kiteCrd,
  object,
  pod,
  podSpec,
  priorityClass,
  runtimeClass,
  workload,
} from "./objects";

export interface HelmCase {
  readonly name: string;
  readonly chart: ChartContent;
  /** Created first, without Helm. */
  readonly existing?: readonly JsonObject[];
  /** Installed first, as the release "other". */
  readonly other?: ChartContent;
  /** Installed first. Without it, `chart` is installed and then upgraded to itself. */
  readonly before?: ChartContent;
  /** The object that is refused, if any. */
  readonly denied?: string;
  /** The only major version of Helm that refuses it. */
  readonly onlyBy?: 3 | 4;
  /** The only major version that it is tried with. */
  readonly triedWith?: 3 | 4;
  /** Only a complete view of the cluster decides it. */
  readonly needsContext?: boolean;
  /** Whether it runs without HELM_CASES=1. */
  readonly isAlwaysRun?: boolean;
}

const map = object("ConfigMap", "map");
const account = (annotations?: Record<string, string>): JsonObject => object("ServiceAccount", "runner", annotations);
const runner = (annotations?: Record<string, string>, name = "setup"): JsonObject =>
  pod(name, annotations, { serviceAccountName: "runner" });
const marked = (namespace: string, labels: JsonObject = { "app.kubernetes.io/managed-by": "Helm" }): JsonObject => ({
  ...map,
  metadata: {
    name: "map",
    labels,
    annotations: { "meta.helm.sh/release-name": "web", "meta.helm.sh/release-namespace": namespace },
  },
});
const side = (annotations?: Record<string, string>): JsonObject => object("Namespace", "UNIQUE-side", annotations);
const inSide = (annotations?: Record<string, string>): JsonObject =>
  inNamespace("UNIQUE-side", object("ConfigMap", "map", annotations));

/** Text that does not compress, the same in every run. */
export function noise(bytes: number): string {
  return createHash("shake256", { outputLength: bytes }).update("noise").digest("base64");
}

const keptSecret = `{{- $old := lookup "v1" "Secret" .Release.Namespace "word" }}
{{- if and .Release.IsUpgrade (not $old) }}{{ fail "give the current word" }}{{ end }}
apiVersion: v1
kind: Secret
metadata: { name: word }
immutable: true
data:
  word: {{ if $old }}{{ $old.data.word }}{{ else }}{{ randAlpha 12 | b64enc }}{{ end }}
`;

const copiedPort = `apiVersion: v1
kind: Service
metadata: { name: copy }
spec:
  ports:
  {{- range (lookup "v1" "ConfigMap" .Release.Namespace "").items }}
  {{- if eq .metadata.name "ports" }}
  - port: {{ .data.port }}
  {{- end }}
  {{- end }}
`;

/** Helm does not wait until a CRD is served, so a hook right after it may be too early. */
const delay = Array.from({ length: 20 }, (_, index) => object("ConfigMap", `delay-${index}`, hook("post-install", -1)));

const RECORD = "Secret/sh.helm.release.v1.web.v";

export const HELM_CASES: readonly HelmCase[] = [
  { name: "an object of another release", other: [map], chart: [map], denied: "ConfigMap/map", isAlwaysRun: true },
  { name: "an object of no release", existing: [map], chart: [map], denied: "ConfigMap/map" },
  { name: "an object that is marked for adoption", existing: [marked("UNIQUE")], chart: [map] },
  { name: "a mark of another namespace", existing: [marked("elsewhere")], chart: [map], denied: "ConfigMap/map" },
  { name: "marks without the label", existing: [marked("UNIQUE", {})], chart: [map], denied: "ConfigMap/map" },
  {
    name: "an upgrade that adds an existing object",
    existing: [map],
    before: [account()],
    chart: [account(), map],
    denied: "ConfigMap/map",
  },
  { name: "an upgrade of its own object", before: [map], chart: [{ ...map, data: { a: "b" } }] },

  { name: "a hook over an existing object", existing: [map], chart: [object("ConfigMap", "map", hook("pre-install"))] },
  {
    name: "a hook that is not deleted first",
    existing: [map],
    chart: [object("ConfigMap", "map", hook("pre-install", 0, "hook-succeeded"))],
    denied: "ConfigMap/map",
    onlyBy: 3,
  },
  {
    name: "a hook that the install leaves",
    chart: [object("ConfigMap", "map", hook("pre-install,pre-upgrade", 0, "hook-failed"))],
    denied: "ConfigMap/map",
    onlyBy: 3,
  },
  {
    name: "a hook that is deleted after each run",
    chart: [object("ConfigMap", "map", hook("pre-install,post-install,pre-upgrade", 0, "hook-succeeded"))],
  },
  {
    name: "a CRD as a hook of both commands",
    chart: [kiteCrd({ annotations: hook("pre-install,pre-upgrade") })],
    denied: "CustomResourceDefinition/kites.UNIQUE.example.com",
    onlyBy: 3,
  },
  {
    name: "a test hook that exists",
    existing: [map],
    chart: [account(), object("ConfigMap", "map", hook("test", 0, "hook-failed"))],
  },
  { name: "one object twice", chart: [map, map], denied: "ConfigMap/map", onlyBy: 3 },
  {
    name: "one object as a hook and a resource",
    chart: [account(hook("pre-install")), account()],
    denied: "ServiceAccount/runner",
    onlyBy: 3,
  },
  {
    name: "a hook that makes way for its resource",
    chart: [account(hook("pre-install", 0, "hook-succeeded")), account()],
  },

  {
    name: "a hook before its ServiceAccount",
    chart: [account(), runner(hook("pre-install"))],
    denied: "Pod/setup",
    isAlwaysRun: true,
  },
  { name: "a hook after its ServiceAccount", chart: [account(), runner(hook("post-install"))] },
  {
    name: "a ServiceAccount of a lower weight",
    chart: [account(hook("pre-install", -1, "hook-succeeded")), runner(hook("pre-install"), "a")],
  },
  {
    name: "a ServiceAccount of a higher weight",
    chart: [account(hook("pre-install", 10)), runner(hook("pre-install", 9))],
    denied: "Pod/setup",
  },
  {
    name: "a ServiceAccount whose name sorts first",
    chart: [account(hook("pre-install")), runner(hook("pre-install"))],
  },
  {
    name: "a ServiceAccount whose name sorts last",
    chart: [account(hook("pre-install")), runner(hook("pre-install"), "a")],
    denied: "Pod/a",
  },
  {
    name: "a ServiceAccount of the same name",
    chart: [runner(hook("pre-install"), "runner"), account(hook("pre-install"))],
  },
  {
    name: "a ServiceAccount that has been deleted",
    chart: [account(hook("pre-install", 0, "hook-succeeded")), runner()],
    denied: "Pod/setup",
  },
  { name: "a ServiceAccount that only a test creates", chart: [account(hook("test")), runner()], denied: "Pod/setup" },
  { name: "test and delete hooks", chart: [account(), runner(hook("test")), runner(hook("pre-delete"), "clean")] },
  { name: "an upgrade hook after the install", chart: [account(), runner(hook("pre-upgrade"))] },
  {
    name: "an upgrade hook with the deployed account",
    before: [account()],
    chart: [account(), runner(hook("pre-upgrade"))],
  },
  {
    name: "an upgrade hook with a new account",
    before: [map],
    chart: [map, account(), runner(hook("pre-upgrade"))],
    denied: "Pod/setup",
  },
  { name: "an install hook in an upgrade", before: [map], chart: [map, account(), runner(hook("pre-install"))] },
  { name: "a hook before its Namespace", chart: [side(), inSide(hook("pre-install"))], denied: "ConfigMap/map" },
  { name: "a resource before its Namespace's file", chart: [inSide(), side()] },
  {
    name: "a hook before its PriorityClass",
    chart: [priorityClass(), pod("setup", hook("pre-install"), { priorityClassName: "UNIQUE" })],
    denied: "Pod/setup",
  },
  {
    name: "a Pod with the chart's RuntimeClass",
    chart: [runtimeClass(), pod("app", undefined, { runtimeClassName: "UNIQUE" })],
    denied: "Pod/app",
  },
  {
    name: "a Deployment with the chart's RuntimeClass",
    chart: [runtimeClass(), workload("Deployment", "app", undefined, podSpec({ runtimeClassName: "UNIQUE" }))],
  },

  { name: "a CRD in templates/", chart: [kiteCrd(), kite()], denied: "Kite/red" },
  { name: "a CRD in crds/", chart: { "crds/a.yaml": kiteCrd(), "templates/a.yaml": kite() } },
  {
    name: "a CRD in templates/crds/",
    chart: { "templates/crds/a.yaml": kiteCrd(), "templates/a.yaml": kite() },
    denied: "Kite/red",
  },
  {
    name: "a CRD in a subchart's crds/",
    chart: {
      "charts/s/Chart.yaml": "apiVersion: v2\nname: s\nversion: 1.0.0\n",
      "charts/s/crds/a.yaml": kiteCrd(),
      "templates/a.yaml": kite(),
    },
  },
  { name: "a CRD as a hook", chart: [kiteCrd({ annotations: hook("pre-install") }), kite()], denied: "Kite/red" },
  { name: "a custom hook before its CRD", chart: [kiteCrd(), kite(hook("pre-install"))], denied: "Kite/red" },
  { name: "a custom hook after its CRD", chart: [kiteCrd(), ...delay, kite(hook("post-install"))] },
  { name: "a deployed CRD in templates/", before: [kiteCrd()], chart: [kiteCrd(), kite()] },
  {
    name: "a new version of a CRD in templates/",
    before: [kiteCrd()],
    chart: [kiteCrd({ versions: ["v1", "v2"] }), kite(undefined, {}, "v2")],
    denied: "Kite/red",
  },
  {
    name: "a new CRD in crds/ on upgrade",
    before: [map],
    chart: { "crds/a.yaml": kiteCrd(), "templates/a.yaml": kite(), "templates/b.yaml": map },
    denied: "Kite/red",
  },
  {
    name: "a new field in crds/ on upgrade",
    before: { "crds/a.yaml": kiteCrd(), "templates/a.yaml": kite() },
    chart: { "crds/a.yaml": kiteCrd({ fields: ["span", "tail"] }), "templates/a.yaml": kite(undefined, { tail: 1 }) },
    denied: "Kite/red",
    // Helm 3 prints a warning, and the server drops the field.
    triedWith: 4,
  },
  {
    name: "a removed field in crds/ on upgrade",
    before: { "crds/a.yaml": kiteCrd(), "templates/a.yaml": kite() },
    chart: { "crds/a.yaml": kiteCrd({ fields: ["tail"] }), "templates/a.yaml": kite(undefined, { span: 2 }) },
  },
  {
    name: "a new version in crds/ on install",
    other: { "crds/a.yaml": kiteCrd(), "templates/a.yaml": map },
    chart: { "crds/a.yaml": kiteCrd({ versions: ["v1", "v2"] }), "templates/a.yaml": kite(undefined, {}, "v2") },
    denied: "Kite/red",
    onlyBy: 3,
  },

  { name: "a large stray file", chart: { "templates/a.yaml": map, "stray.txt": noise(830_000) }, denied: `${RECORD}1` },
  {
    name: "a large stray file on upgrade",
    before: [map],
    chart: { "templates/a.yaml": map, "stray.txt": noise(830_000) },
    denied: `${RECORD}2`,
  },
  { name: "a smaller stray file", chart: { "templates/a.yaml": map, "stray.txt": noise(600_000) } },
  {
    name: "a large file in .git",
    chart: { "templates/a.yaml": map, ".git/pack": noise(830_000) },
    denied: `${RECORD}1`,
  },
  {
    name: "a large ignored file",
    chart: { "templates/a.yaml": map, "docs/stray.txt": noise(830_000), ".helmignore": "docs/\n" },
  },
  {
    name: "a large file that compresses",
    chart: { "templates/a.yaml": map, "stray.txt": "all the same\n".repeat(200_000) },
  },
  {
    name: "a large file in a subchart",
    chart: {
      "templates/a.yaml": map,
      "charts/s/Chart.yaml": "apiVersion: v2\nname: s\nversion: 1.0.0\n",
      "charts/s/stray.txt": noise(830_000),
    },
  },
  {
    name: "a file that is also rendered",
    chart: { "data.txt": noise(420_000), "templates/a.yaml": { ...map, data: { a: "{{ .Files.Get `data.txt` }}" } } },
    denied: `${RECORD}1`,
  },

  { name: "a password that is kept on upgrade", before: [keptSecret], chart: [keptSecret], isAlwaysRun: true },
  { name: "a password that is kept after the install", chart: [keptSecret] },
  {
    name: "a valid port from a list",
    existing: [object("ConfigMap", "ports", undefined, { data: { port: "80" } })],
    chart: [copiedPort],
  },
  {
    name: "a port from a list that is no number",
    existing: [object("ConfigMap", "ports", undefined, { data: { port: "web" } })],
    chart: [copiedPort],
    denied: "Service/copy",
    needsContext: true,
  },
];
