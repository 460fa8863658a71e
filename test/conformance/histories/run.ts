// Plays histories on a real server, and asks `check` about the second apply of each.
import { withPart } from "../../../src/commands/parity/fuzz/trees";
import { arrayAt, objectAt } from "../../../src/kubernetes/review";
import { type ManifestSet, renderManifests } from "../../../src/manifests";
import { manifestWithoutText } from "../../../src/manifests/manifest";
import { StateForCharts } from "../../../src/project/cluster/charts";
import { groupBy } from "../../../src/support/grouping";
import { isJsonObject, type Json, type JsonObject } from "../../../src/support/json";
import type { ApiServer } from "../../../src/toolchain/test-server";
import type { Denial } from "../../differential/score";
import { dryRunOfPod } from "../../differential/server";
import { LISTED, manifestSetOf } from "../../differential/setup";
import { inParallel } from "../../support/api-server";
import type { Check } from "../support/checker";
import type { History, Tool } from "./generator";
import { chartOf, namespaceOf, type ToolResult, type Tools } from "./tools";

export interface Played extends ToolResult {
  readonly history: History;
  readonly wasChanged: boolean;
  /** The object before and after the second apply. */
  readonly live: JsonObject;
  readonly stored: JsonObject;
  readonly arePodsRefused: boolean;
  readonly denials: readonly Denial[];
  /** The object that `check` expects the server to store. */
  readonly predicted: JsonObject | undefined;
}

export interface Stage {
  readonly server: ApiServer;
  readonly tools: Tools;
  readonly cluster: ManifestSet;
  readonly check: Check;
}

/** Leaves out a history whose first apply fails, as when another one holds its node port. */
export async function play(histories: readonly History[], stage: Stage): Promise<Played[]> {
  const { server, tools } = stage;
  const first = await applyAll(histories, tools, ({ firstTool, first }) => [firstTool, first]);
  const started = histories.filter((history) => first.get(history)?.isAccepted);
  const before = await inParallel(started, async (history) => {
    const path = `${(await server.collectionPath(history.first)) ?? ""}/${history.name}`;
    const wasChanged = await change(server, path, history);
    const [live, records] = [await get(server, path), await recordsOf(server, history)];
    return { history, path, wasChanged, live, records, unmigrated: await beforeMigration(server, path, history) };
  });
  const second = await applyAll(started, tools, ({ tool, second }) => [tool, second]);

  const played: Played[] = [];
  for (const { history, path, wasChanged, live, records, unmigrated } of before) {
    const stored = unmigrated ?? (await get(server, path));
    const shown = history.hidesManagers
      ? (withPart(live, ["metadata", "managedFields"], undefined) as JsonObject)
      : live;
    const prediction = await predict(history, [shown, ...records], stage);
    let result = second.get(history) as ToolResult;
    // Among many, a failure may be printed without the object's name. It has changed nothing, so it can be repeated.
    if (!result.isAccepted && prediction.denials.length === 0 && !history.tool.startsWith("Helm"))
      [result = result] = await tools.run(history.tool, [{ name: history.name, manifest: history.second }]);
    const arePodsRefused = result.isAccepted && (await dryRunOfPod(server, stored)).podRefusal !== undefined;
    played.push({ history, wasChanged, live, stored, arePodsRefused, ...result, ...prediction });
  }
  // This frees the addresses and ports of Services.
  await inParallel(before, ({ path }) => server.request("DELETE", path));
  return played;
}

async function applyAll(
  histories: readonly History[],
  tools: Tools,
  stepOf: (history: History) => [Tool, JsonObject],
): Promise<Map<History, ToolResult | undefined>> {
  const results = new Map<History, ToolResult | undefined>();
  for (const [tool, group] of groupBy(histories, (history) => stepOf(history)[0])) {
    const deploys = group.map((history) => ({ name: history.name, manifest: stepOf(history)[1] }));
    const ofGroup = await tools.run(tool, deploys);
    for (const [index, history] of group.entries()) results.set(history, ofGroup[index]);
  }
  return results;
}

async function get(server: ApiServer, path: string): Promise<JsonObject> {
  const { status, body } = await server.request("GET", path);
  if (status !== 200 || !isJsonObject(body)) throw new Error(`${path}: ${JSON.stringify(body)}`);
  return body;
}

async function change(server: ApiServer, path: string, { changes }: History): Promise<boolean> {
  for (const edits of changes) {
    const live = await get(server, path);
    const body = edits.reduce<Json | undefined>((root, edit) => withPart(root, edit.path, edit.value), live);
    const query = { fieldManager: "operator", fieldValidation: "Strict" };
    if ((await server.request("PUT", path, { body, query })).status === 200) return true;
  }
  return false;
}

/**
 * After a server-side apply over a client-side one, kubectl takes over the old fields and applies once more. That may
 * fail without failing the command, so `check` models the first request, and this gives its result.
 */
async function beforeMigration(server: ApiServer, path: string, history: History): Promise<JsonObject | undefined> {
  if (history.firstTool !== "client-side" || history.tool !== "server-side") return undefined;
  const query = { fieldManager: "kubectl", dryRun: "All" };
  const contentType = "application/apply-patch+yaml";
  const { status, body } = await server.request("PATCH", path, { body: history.second, contentType, query });
  return status === 200 ? objectAt(body) : undefined;
}

/** The Secrets in which Helm keeps the release. */
async function recordsOf(server: ApiServer, { name, tool, first }: History): Promise<JsonObject[]> {
  if (!tool.startsWith("Helm")) return [];
  const list = await get(
    server,
    `/api/v1/namespaces/${namespaceOf(first)}/secrets?labelSelector=owner=helm,name=${name}`,
  );
  return arrayAt(list, "items").flatMap((item) =>
    isJsonObject(item) ? { apiVersion: "v1", kind: "Secret", ...item } : [],
  );
}

async function predict(
  { name, tool, second }: History,
  objects: readonly JsonObject[],
  { cluster, check, tools }: Stage,
): Promise<Pick<Played, "denials" | "predicted">> {
  const state = [...cluster.manifests, ...objects.map((one) => manifestWithoutText({ name: "state", text: "" }, one))];
  const isHelm = tool === "Helm 3" || tool === "Helm 4";
  if (isHelm) process.env.GATEWRIGHT_HELM = tools.helm[tool];
  const release = { release: name, namespace: namespaceOf(second), chartCluster: new StateForCharts(state, undefined) };
  const { findings, errors, submissions } = await check({
    input: isHelm ? await renderManifests([chartOf(second)], release) : manifestSetOf(name, second),
    cluster: { ...cluster, manifests: state },
    listed: LISTED,
    apply: isHelm ? {} : { mode: tool },
  });
  const denials = [
    ...findings.filter(({ enforcement }) => enforcement === "deny"),
    ...errors.map(({ reason }) => ({ policy: "(input)", message: reason })),
  ];
  return { denials: denials.map(({ policy, message }) => ({ policy, message })), predicted: submissions[0]?.stored };
}
