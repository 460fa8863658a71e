// An object is applied, perhaps changed by another manager, and applied again in a mutated form, by the real kubectl and
// Helm. docs/internals/differential.md describes the method and the environment variables.
import { writeFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { DEFAULT_PROFILE } from "../../src/kubernetes/profiles";
import { groupBy } from "../../src/support/grouping";
import { withApiServer } from "../../src/toolchain/test-server";
import { setUp } from "../differential/setup";
import { printFigures } from "../support/figures";
import { corpus, hasPublicData } from "../support/public-data";
import { integerSetting } from "../support/settings";
import { historiesFor, KUBECTL_MODES, type Tool } from "./histories/generator";
import { differencesIn, type Outcome, outcomeOf } from "./histories/outcomes";
import { play, type Played } from "./histories/run";
import { Tools } from "./histories/tools";
import { checkerWithSubmissions } from "./support/checker";

const HISTORIES = integerSetting("HISTORIES", 1) ?? 120;
/** Helm needs several runs for each history, and kubectl a few for a whole batch. */
const WITH_HELM = integerSetting("WITH_HELM", 0) ?? Math.ceil(HISTORIES / 16);
const BATCH_SIZE = 200;
const MIN_SHARE_CAUGHT = 0.98;
const FAULTS: readonly Outcome[] = ["false denial", "another object", "missed"];

test("check predicts the second apply of each history", async () => {
  const tools = Array.from({ length: HISTORIES }, (_, index): Tool => {
    const choices: readonly Tool[] = index < WITH_HELM ? ["Helm 3", "Helm 4"] : KUBECTL_MODES;
    return choices[index % 2] as Tool;
  });
  const played = await withApiServer(async (server) => {
    const usesCorpus = hasPublicData && HISTORIES > BATCH_SIZE;
    const { seeds, cluster } = await setUp(server, DEFAULT_PROFILE, usesCorpus ? corpus : undefined);
    const stage = { server, cluster, tools: await Tools.of(server), check: await checkerWithSubmissions() };
    const histories = await historiesFor(tools, server, seeds, integerSetting("SEED", 0) ?? 1);
    const all: Played[] = [];
    while (histories.length > 0) all.push(...(await play(histories.splice(0, BATCH_SIZE), stage)));
    return all;
  });

  const byOutcome = groupBy(played, outcomeOf);
  const having = (outcome: Outcome): Played[] => byOutcome.get(outcome) ?? [];
  const faults = FAULTS.flatMap(having);
  if (process.env.SAVE !== undefined)
    writeFileSync(process.env.SAVE, JSON.stringify(played.map((one) => ({ outcome: outcomeOf(one), ...one }))));
  printFigures(
    `${tally(played)}; another manager changed ${played.filter(({ wasChanged }) => wasChanged).length}`,
    ...[...groupBy(played, ({ history }) => history.tool)].map(([tool, group]) => `  ${tool}: ${tally(group)}`),
    `  valid as new objects: ${tally(played.filter(({ history }) => history.isValidAlone))}`,
    ...faults.map(description),
  );
  const failures = having("caught").length + having("missed").length;
  expect([...having("false denial"), ...having("another object")].map(({ history }) => history.name)).toEqual([]);
  expect(having("caught").length / failures).toBeGreaterThanOrEqual(MIN_SHARE_CAUGHT);
  expect(played.length).toBeGreaterThan(HISTORIES * 0.8);
}, 3_600_000);

function tally(played: readonly Played[]): string {
  const counts = [...groupBy(played, outcomeOf)].map(([outcome, group]) => `${group.length} ${outcome}`);
  return `${played.length} histories (${counts.join(", ")})`;
}

function description(played: Played): string {
  const { history, denials, message, isAccepted } = played;
  const reasons = isAccepted ? [...denials.map((one) => one.message), ...differencesIn(played)] : [message];
  const title = `${history.name}, ${history.second.kind as string}, ${history.firstTool} then ${history.tool}`;
  return `${outcomeOf(played)}: ${title}: ${reasons.slice(0, 2).join("; ").trim().slice(-500)}`;
}
