// The table that `list` prints: which policies are on, and which are off.
import { BUILT_IN_CHECKS } from "../../admission/checks";
import { instanceName } from "../../model/link";
import { instancesFor, type Target } from "../../model/target";
import type { Enforcement } from "../../sdk";
import { type FormatOptions, inert, painter } from "../../support/terminal";
import { code, prose, table } from "../../targets/docs/markdown";
import { type Catalogue, defaultInstance } from "../catalogue/load";
import { obstaclesOf } from "./obstacles";

export interface PolicyRow {
  readonly name: string;
  readonly state: Enforcement | "off";
  readonly description: string;
  /** Present if a policy does not run in every target. */
  readonly targets?: readonly Target[];
  /** Why the policy has no CEL. */
  readonly obstacle?: string;
}

const STATE_STYLES = { deny: "red", warn: "yellow", dryrun: "cyan", off: "dim" } as const;

/** Lists the policies and then the built-in checks that are on. With `withOff`, those that are off follow. */
export async function rowsOf(catalogue: Catalogue, withOff: boolean): Promise<PolicyRow[]> {
  const { instances, checks, loaded } = catalogue;
  const off = withOff ? loaded.filter((policy) => !instances.some((one) => one.policy === policy)) : [];
  const listed = [...instances, ...off.map(defaultInstance)];
  const obstacles = await obstaclesOf(instancesFor("vap", listed), catalogue);
  const policies = listed.map((instance, at): PolicyRow => ({
    name: instanceName(instance),
    state: at < instances.length ? instance.enforcement : "off",
    description: instance.policy.description,
    targets: instance.targets,
    obstacle: obstacles.get(instanceName(instance)),
  }));
  const builtIn = BUILT_IN_CHECKS.map(({ id, description }): PolicyRow => {
    const state = checks.find(({ check }) => check.id === id)?.enforcement ?? "off";
    return { name: id, state, description };
  });
  const rows = [...policies, ...builtIn];
  return [...rows.filter(({ state }) => state !== "off"), ...rows.filter(({ state }) => withOff && state === "off")];
}

export function listText(rows: readonly PolicyRow[], options: FormatOptions): string {
  const paint = painter(options);
  const [nameWidth, stateWidth] = [Math.max(...rows.map(({ name }) => name.length)), "dryrun".length];
  const indent = " ".repeat(nameWidth + stateWidth + 4);
  const lines = rows.flatMap(({ name, state, description, targets, obstacle }) => [
    `${inert(name.padEnd(nameWidth))}  ${paint(STATE_STYLES[state], state.padEnd(stateWidth))}  ${inert(description)}${targets ? paint("dim", ` [${targets.join(", ")}]`) : ""}`,
    ...(obstacle === undefined ? [] : [indent + paint("dim", inert(`No CEL: ${obstacle}.`))]),
  ]);
  return `${lines.join("\n")}\n`;
}

export function listMarkdown(rows: readonly PolicyRow[]): string {
  return table(
    ["Policy", "Enforcement", "Demands", "No CEL, because"],
    rows.map(({ name, state, description, targets, obstacle = "" }) => [
      code(name),
      targets ? `${state}, in ${targets.join(", ")}` : state,
      prose(description),
      prose(obstacle),
    ]),
  );
}
