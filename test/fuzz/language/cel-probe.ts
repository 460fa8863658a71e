// Evaluates policies as CEL on a real API server. Many share one admission policy, so an input costs one request.
import type { ApiClient } from "../../../src/toolchain/test-server";
import { waitFor } from "../../../src/toolchain/test-server/wait";
import { lines } from "../../../src/compiler/cel/guard";
import { Inexpressible } from "../../../src/compiler/cel/lowering";
import type { Term } from "../../../src/compiler/cel/terms";
import { type Emitted, Variables } from "../../../src/compiler/cel/variables";
import type { PolicyInstance } from "../../../src/model/policy";
import { type JsonObject, stringAt } from "../../../src/support/json";
import { findingsOf } from "../../../src/targets/vap/findings";
import { PROFILE } from "../../support/cel-profile";
import { wrongExclusions } from "./cel-preconditions";

export type ProbeResult =
  | { readonly kind: "inexpressible" | "rejected"; readonly detail: string }
  /** For each input, the lines of the findings or the server's error. */
  | { readonly kind: "ran"; readonly answers: readonly (readonly string[] | string)[]; readonly cel: string };

const GROUP = "test.example";
const ADMISSION = "admissionregistration.k8s.io/v1";
const MAX_TOGETHER = 40;
const BETWEEN_POLICIES = "\u001e";
const EVERY_POLICY = "all";

/** The server truncates a message, and drops one with a line feed. So findings travel as the name of a missing key. */
const QUOTED = "resulted in error: no such key: findings:";

/** Serves a kind of the group `test.example` that keeps whatever it is given, nulls included. */
export async function serveKind(server: ApiClient, kind: string): Promise<void> {
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  await server.create({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${kind.toLowerCase()}s.${GROUP}` },
    spec: {
      group: GROUP,
      scope: "Cluster",
      names: { kind, plural: `${kind.toLowerCase()}s` },
      versions: [{ name: "v1", served: true, storage: true, schema }],
    },
  });
}

/** Messages as CEL reports them: by line, and each line once. */
export function linesOf(messages: readonly string[]): string[] {
  return [...new Set(messages.flatMap((message) => message.split("\n")))].sort();
}

interface Lowered {
  readonly findings: Term;
  readonly emitted: Emitted;
  readonly text: string;
}

/** The target refuses a policy of more bytes than this. */
const MAX_LENGTH = 250_000;

export function lowered(instance: PolicyInstance, variables: Variables): Lowered | ProbeResult {
  try {
    const findings = lines([findingsOf(instance, variables), ...wrongExclusions(instance, variables)]);
    const emitted = variables.emit([findings]);
    const declared = emitted.variables.map(({ name, expression }) => `${name} = ${expression}`);
    const text = [...declared, ...emitted.expressions].join("\n");
    return text.length > MAX_LENGTH
      ? { kind: "inexpressible", detail: "it is too large" }
      : { findings, emitted, text };
  } catch (error) {
    if (error instanceof Inexpressible) return { kind: "inexpressible", detail: error.message };
    throw error;
  }
}

let lastProbe = 0;

/** One admission policy. A request's field manager names it, and says which of its instances to evaluate. */
class Probe {
  private readonly name = `probe-${++lastProbe}`;

  constructor(
    private readonly server: ApiClient,
    private readonly variables: Variables,
    private readonly instances: readonly Lowered[],
  ) {}

  private policy(): JsonObject {
    const findings = this.instances.map((instance) => instance.findings);
    const { variables: used, expressions } = this.variables.emit(findings);
    const chosen = findings.map(
      (_, at) => `variables.probeFor in ['${EVERY_POLICY}', '${at}'] ? string(variables.probe${at}) : ''`,
    );
    const manager = "dyn(request).?options.?fieldManager.orValue('')";
    return {
      failurePolicy: "Fail",
      matchConstraints: {
        resourceRules: [{ apiGroups: ["*"], apiVersions: ["*"], operations: ["CREATE"], resources: ["*"] }],
      },
      matchConditions: [{ name: "asked", expression: `${manager}.startsWith('${this.name}/')` }],
      variables: [
        { name: "probeFor", expression: `${manager}.split('/')[1]` },
        ...used,
        ...expressions.map((expression, at) => ({ name: `probe${at}`, expression })),
      ],
      validations: [{ expression: `{'': true}['findings:' + [${chosen.join(", ")}].join('${BETWEEN_POLICIES}')]` }],
    };
  }

  /** Throws if the server refuses the CEL. */
  async install(): Promise<void> {
    const common = { apiVersion: ADMISSION, metadata: { name: this.name } };
    await this.server.create({ ...common, kind: "ValidatingAdmissionPolicy", spec: this.policy() });
    const spec = { policyName: this.name, validationActions: ["Deny"] };
    await this.server.create({ ...common, kind: "ValidatingAdmissionPolicyBinding", spec });
  }

  async remove(): Promise<void> {
    for (const plural of ["validatingadmissionpolicybindings", "validatingadmissionpolicies"])
      await this.server.request("DELETE", `/apis/${ADMISSION}/${plural}/${this.name}`);
  }

  /** Undefined until the policy is in force. */
  private async refusal(input: JsonObject, asked: string): Promise<string | undefined> {
    const path = (await this.server.collectionPath(input)) ?? "";
    const query = { dryRun: "All", fieldManager: `${this.name}/${asked}` };
    const { status, body } = await this.server.request("POST", path, { body: input, query });
    return status < 300 ? undefined : (stringAt(body, "message") ?? JSON.stringify(body));
  }

  /** Each instance's answer. An error in one hides the others' findings, so they are then evaluated one by one. */
  async answers(input: JsonObject): Promise<(string[] | string)[]> {
    const answerOf = (message: string, at: number): string[] | string => {
      const findings = message.split(QUOTED)[1]?.split(BETWEEN_POLICIES)[at];
      if (findings === undefined) return message.replace(/^.*(?:resulted in error|fails to evaluate): /s, "");
      return linesOf(findings.split("\n").slice(1));
    };
    let together = "";
    await waitFor(this.name, async () => (together = (await this.refusal(input, EVERY_POLICY)) ?? "") !== "");
    if (together.includes(QUOTED)) return this.instances.map((_, at) => answerOf(together, at));
    return Promise.all(
      this.instances.map(async (_, at) => answerOf((await this.refusal(input, String(at))) ?? "admitted", at)),
    );
  }
}

async function probeTogether(
  server: ApiClient,
  variables: Variables,
  instances: readonly Lowered[],
  inputs: readonly JsonObject[],
): Promise<ProbeResult[]> {
  const probe = new Probe(server, variables, instances);
  const refusal = instances.length > MAX_TOGETHER ? "too many" : await probe.install().catch(String);
  if (typeof refusal === "string") {
    if (instances.length === 1) return [{ kind: "rejected", detail: refusal.replace(/Invalid value: ".*?": /s, "") }];
    const middle = Math.ceil(instances.length / 2);
    const halves = [instances.slice(0, middle), instances.slice(middle)];
    return (await Promise.all(halves.map((half) => probeTogether(server, variables, half, inputs)))).flat();
  }
  const byInput: (string[] | string)[][] = [];
  for (const input of inputs) byInput.push(await probe.answers(input));
  await probe.remove();
  return instances.map((instance, at) => ({
    kind: "ran",
    answers: byInput.map((answers) => answers[at] ?? "no answer"),
    cel: instance.text,
  }));
}

/** The result of each instance. The inputs are of built-in kinds, or of kinds that `serveKind` has made. */
export async function probeAll(
  server: ApiClient,
  instances: readonly PolicyInstance[],
  inputs: readonly JsonObject[],
): Promise<ProbeResult[]> {
  // They share their variables, as linked policies do.
  const variables = new Variables([], PROFILE);
  const all = instances.map((instance) => lowered(instance, variables));
  const expressible = all.filter((one) => "findings" in one);
  const probed = expressible.length > 0 ? await probeTogether(server, variables, expressible, inputs) : [];
  return all.flatMap((one) => ("findings" in one ? probed.splice(0, 1) : one));
}
