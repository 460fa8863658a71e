// Times our Gatekeeper templates against the hand-written Rego of gatekeeper-library, in the same opa and on the same inputs.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { modulesOf } from "../../src/engines/gatekeeper/evaluation";
import { matches } from "../../src/engines/gatekeeper/match";
import { readConstraint, readYaml, type Template } from "../../src/engines/gatekeeper/resources";
import { fromApiServer, reviewsOf } from "../../src/engines/gatekeeper/reviews";
import { groupedBy } from "../../src/support/grouping";
import { type Json, type JsonObject, stringAt, valueAt } from "../../src/support/json";
import { arrayAt, objectAt } from "../../src/kubernetes/review";
import { requireOpa } from "../../src/toolchain";
import { type Case, casesOf, gatorInventory, EVALUATION_ERROR, suitesIn, templatesFor } from "../gatekeeper-suites";
import { CONTAINERS, grown } from "./gatekeeper-pod";
import { OpaServer } from "./gatekeeper-server";

export interface TemplateTimes {
  /** The kind of its Constraints. */
  readonly template: string;
  /** The suite's cases, or a large Pod that is allowed or denied. */
  readonly inputs: string;
  /** Microseconds for an evaluation: the fastest of the iterations, and the mean of that over the inputs. */
  readonly ours: number;
  readonly theirs: number;
}

export interface Options {
  /** The names of some suites' folders. Default: all. */
  readonly only?: readonly string[];
  /** Whether the requests have the webhook's shape or the audit's, which is also gator's. Default: the webhook's. */
  readonly sender?: "webhook" | "audit";
  readonly iterations?: number;
}

interface TimedCase {
  readonly name: string;
  readonly inputs: string;
  readonly parameters: Json;
  readonly review: JsonObject;
  readonly inventory: JsonObject;
  readonly isDenied: boolean;
}

type Rego = Pick<Template, "rego" | "libs">;

const SIDES = ["ours", "theirs"] as const;
type Side = (typeof SIDES)[number];

/** Throws if either side gives a verdict that the suites do not expect. */
export async function compareWithLibrary(checkout: string, options: Options = {}): Promise<TemplateTimes[]> {
  const { only, sender = "webhook", iterations = 60 } = options;
  const suites = suitesIn(join(checkout, "library"), only).map((suite) => ({
    theirs: libraryRego(join(dirname(suite), "template.yaml")),
    cases: casesOf(suite),
  }));
  if (suites.length === 0) throw new Error(`${checkout} has no suite of gatekeeper-library`);
  const templates = templatesFor(new Set(suites.flatMap(({ cases }) => cases.map(({ kind }) => kind))));
  const opa = await requireOpa(console.error);

  const comparisons: TemplateTimes[] = [];
  for (const { theirs, cases } of suites) {
    const ours = templates.find(({ kind }) => kind === cases[0]?.kind);
    if (ours === undefined) throw new Error(`we have no template for ${cases[0]?.name ?? "an empty suite"}`);
    const small = cases.flatMap((one) => timedCaseOf(one, ours, sender) ?? []);
    const timed = await OpaServer.with(opa, modulesOfBoth(ours, theirs), async (server) => {
      const times = [];
      for (const timedCase of [...small, ...withLargePods(small)]) {
        times.push({ inputs: timedCase.inputs, ...(await timesOf(server, timedCase, iterations)) });
      }
      return times;
    });
    for (const alike of groupedBy(timed, ({ inputs }) => inputs)) {
      const mean = (side: Side): number => alike.reduce((sum, one) => sum + one[side], 0) / alike.length;
      comparisons.push({ template: ours.kind, inputs: alike[0].inputs, ours: mean("ours"), theirs: mean("theirs") });
    }
  }
  return comparisons;
}

/** Its Rego is either in the target itself, or one of the target's engines. */
function libraryRego(path: string): Rego {
  const text = readFileSync(path, "utf8");
  // Some of the descriptions above the targets are YAML that only Go's parser takes.
  const target = valueAt(readYaml(text.slice(text.search(/^ {2}targets:/m))), "targets", 0);
  const engine = arrayAt(target, "code").find((code) => stringAt(code, "engine") === "Rego");
  const source = valueAt(engine, "source") ?? target;
  const libs = arrayAt(source, "libs").filter((lib) => typeof lib === "string");
  return { rego: stringAt(source, "rego") ?? "", libs };
}

function modulesOfBoth(ours: Template, theirs: Rego): Map<string, string> {
  const asV1 = (module: string): string => module.replace(/^package .*/m, "$&\nimport rego.v1");
  return new Map([
    ...modulesOf({ ...ours, kind: "ours" }).map(([path, module]) => [path, asV1(module)] as const),
    ...modulesOf({ ...ours, ...theirs, kind: "theirs" }),
  ]);
}

/** Undefined where the Constraint does not match, so that Gatekeeper would run no Rego. */
function timedCaseOf(one: Case, template: Template, sender: Options["sender"]): TimedCase | undefined {
  const [created = {}, audited = created] = reviewsOf(objectAt(readYaml(one.object)) ?? {});
  const inventory = gatorInventory(one.inventory.map(readYaml));
  if (!matches(readConstraint(one.constraint, [template]).match, created, inventory)) return undefined;
  return {
    name: one.name,
    inputs: "suite",
    parameters: valueAt(readYaml(one.constraint), "spec", "parameters") ?? {},
    review: sender === "audit" ? audited : fromApiServer(created),
    inventory,
    isDenied: one.isDenied,
  };
}

/** The first Pod that the suite allows to be created and the first that it denies, each enlarged. */
function withLargePods(cases: readonly TimedCase[]): TimedCase[] {
  const large = cases.flatMap((timedCase) => {
    const object = grown(objectAt(timedCase.review, "object") ?? {});
    const inputs = `${CONTAINERS} containers, ${timedCase.isDenied ? "denied" : "allowed"}`;
    return object && timedCase.review.operation !== "UPDATE"
      ? [{ ...timedCase, inputs, review: { ...timedCase.review, object } }]
      : [];
  });
  return groupedBy(large, ({ inputs }) => inputs).map(([first]) => first);
}

async function timesOf(server: OpaServer, timedCase: TimedCase, iterations: number): Promise<Record<Side, number>> {
  const input = JSON.stringify({ review: timedCase.review, parameters: timedCase.parameters });
  const times: Record<Side, number[]> = { ours: [], theirs: [] };
  await server.setInventory(timedCase.inventory);
  for (let iteration = 0; iteration < iterations; iteration++) {
    for (const side of iteration % 2 === 0 ? SIDES : SIDES.toReversed()) {
      const { messages, microseconds } = await server.evaluate(side, input);
      if (messages.length > 0 !== timedCase.isDenied || messages.some((message) => EVALUATION_ERROR.test(message))) {
        throw new Error(`${timedCase.name} (${timedCase.inputs}): ${side} gave ${JSON.stringify(messages)}`);
      }
      times[side].push(microseconds);
    }
  }
  return { ours: Math.min(...times.ours), theirs: Math.min(...times.theirs) };
}
