// Compiles programs together and runs them on every engine. A failure that stops them all is traced to its program.
import { join } from "node:path";
import type { ApiClient } from "../../../src/toolchain/test-server";
import type { Diagnostic } from "../../../src/model/diagnostic";
import type { PolicyInstance } from "../../../src/model/policy";
import type { Evaluation } from "../../../src/engines/engine";
import { opaEngine } from "../../../src/engines/opa";
import { loadReference } from "../../../src/engines/reference";
import { withTemporaryFolder } from "../../../src/support/temporary-folder";
import { wasmEngine } from "../../../src/engines/wasm";
import { compileWasm } from "../../../src/engines/wasm/compile";
import type { JsonObject } from "../../../src/support/json";
import { inventoryOf } from "../../../src/kubernetes/inventory";
import { compileFiles } from "../../../src/project/sources/compile";
import { withForcedFallbacks } from "../../support/forced-fallbacks";
import { integerSetting } from "../../support/settings";
import { conftestModules } from "../../../src/targets/conftest";
import { ID, type Program } from "./cases";
import { linesOf, probeAll } from "./cel-probe";
import { SAMPLE_KIND } from "./subjects";

/** What Node is compared with: the path of opa, for Rego and Wasm, or an API server, for CEL. */
export type Target = string | ApiClient;

export const isCel = (target: Target): target is ApiClient => typeof target !== "string";

/** Each engine's sorted messages for one input, or its error. */
export type MessagesByEngine = Readonly<Record<string, readonly string[] | string>>;

export type ProgramOutcome =
  | { readonly kind: "type-error" | "refused"; readonly code: string; readonly detail: string }
  | { readonly kind: "crash" | "rejected" | "inexpressible"; readonly detail: string }
  | {
      readonly kind: "ran";
      readonly answers: readonly MessagesByEngine[];
      readonly output: string;
      readonly warned: boolean;
    };

/** Milliseconds, by stage. */
export type Timings = Record<string, number>;

/** Whether a string mentions the path of a program's Rego. */
function mentionsRegoOf(text: string, id: string): boolean {
  return text.includes(`/${id}.rego`);
}

interface Entry {
  readonly id: string;
  readonly program: Program;
}

interface Compiled {
  readonly instance: PolicyInstance;
  readonly warned: boolean;
}

function halves<T>(items: readonly T[]): T[][] {
  const middle = Math.ceil(items.length / 2);
  return [items.slice(0, middle), items.slice(middle)];
}

const FORCED_SHARE = (integerSetting("FALLBACKS", 0) ?? 0) / 100;

function crash(error: unknown): ProgramOutcome {
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return { kind: "crash", detail: detail.split("\n").slice(0, 6).join("\n") };
}

function refusal({ code, message, span }: Diagnostic): ProgramOutcome {
  const place = span.lineText.slice(span.column - 1, span.column - 1 + Math.min(span.length, 120));
  const detail = `${message}\nline ${span.line}: ${place}`;
  return { kind: code === "type-error" ? "type-error" : "refused", code, detail };
}

class BatchRun {
  readonly outcomes = new Map<string, ProgramOutcome>();

  constructor(
    private readonly root: string,
    private readonly inputs: readonly JsonObject[],
    private readonly timings: Timings,
  ) {}

  private async timed<T>(stage: string, work: () => T | Promise<T>): Promise<T> {
    const start = performance.now();
    try {
      return await work();
    } finally {
      this.timings[stage] = (this.timings[stage] ?? 0) + performance.now() - start;
    }
  }

  async compile(entries: readonly Entry[]): Promise<Compiled[]> {
    const files = ["sample", ...entries.map(({ id }) => id)].map((name) => join(this.root, `${name}.ts`));
    try {
      const { policies, diagnostics } = await this.timed("compile", () =>
        withForcedFallbacks(FORCED_SHARE, () => compileFiles(files, [this.root])),
      );
      return entries.flatMap(({ id, program }) => {
        const policy = policies.find((each) => each.id === id);
        const own = diagnostics.filter(({ span }) => span.label.endsWith(`/${id}.ts`));
        if (policy)
          return { instance: { policy, enforcement: "deny", params: program.params }, warned: own.length > 0 };
        const error = [...own, ...diagnostics].find(({ severity }) => severity === "error");
        this.outcomes.set(id, error ? refusal(error) : crash("there is neither a policy nor a diagnostic"));
        return [];
      });
    } catch (error) {
      const compiled: Compiled[] = [];
      if (entries.length > 1) for (const half of halves(entries)) compiled.push(...(await this.compile(half)));
      else for (const { id } of entries) this.outcomes.set(id, crash(error));
      return compiled;
    }
  }

  async runOnServer(server: ApiClient, compiled: readonly Compiled[]): Promise<void> {
    if (compiled.length === 0) return;
    const instances = compiled.map(({ instance }) => instance);
    const reference = await this.timed("bundle", () => loadReference(instances));
    const expected = await this.timed("run typescript", () => reference.evaluate(this.inputs, inventoryOf([])));
    const probed = await this.timed("run cel", () => probeAll(server, instances, this.inputs));
    for (const [index, { instance, warned }] of compiled.entries()) {
      const [{ id }, probe] = [instance.policy, probed[index] ?? crash("the server has no answer")];
      if (!("cel" in probe)) {
        this.outcomes.set(id, probe);
        continue;
      }
      const answers = probe.answers.map((cel, at) => {
        const messages = messagesIn(expected[at], id);
        return { typescript: typeof messages === "string" ? messages : linesOf(messages), cel };
      });
      this.outcomes.set(id, { kind: "ran", answers, output: probe.cel, warned });
    }
  }

  async run(opa: string, compiled: readonly Compiled[]): Promise<void> {
    if (compiled.length === 0) return;
    const failure = await this.runTogether(opa, compiled).catch(crash);
    if (!failure) return;
    if (compiled.length === 1) {
      for (const { instance } of compiled) this.outcomes.set(instance.policy.id, failure);
      return;
    }
    const isNamed = ({ instance }: Compiled): boolean =>
      "detail" in failure && mentionsRegoOf(failure.detail, instance.policy.id);
    const [named, others] = [compiled.filter(isNamed), compiled.filter((each) => !isNamed(each))];
    for (const part of named.length > 0 ? [...named.map((each) => [each]), others] : halves(compiled))
      await this.run(opa, part);
  }

  /** Records the programs' outcomes, or returns what stopped them. */
  private async runTogether(opa: string, compiled: readonly Compiled[]): Promise<ProgramOutcome | undefined> {
    const instances = compiled.map(({ instance }) => instance);
    const modules = await this.timed("emit Rego", () => conftestModules(instances));
    const wasm = await this.timed("opa build", () => compileWasm(opa, modules).catch(String));
    if (typeof wasm === "string") return { kind: "rejected", detail: wasm };

    const engines = [await this.timed("bundle", () => loadReference(instances)), wasmEngine(wasm)];
    const answers = new Map<string, Evaluation[]>();
    for (const engine of [...engines, opaEngine(opa, modules)]) {
      const all = await this.timed(`run ${engine.name}`, () => engine.evaluate(this.inputs, inventoryOf([])));
      const [error] = all.flatMap((answer) => ("error" in answer ? answer.error : []));
      if (error !== undefined && compiled.length > 1) return { kind: "crash", detail: error };
      answers.set(engine.name, all);
    }
    for (const { instance, warned } of compiled) {
      const { id } = instance.policy;
      const own = this.inputs.map((_, at) =>
        Object.fromEntries([...answers].map(([engine, all]) => [engine, messagesIn(all[at], id)])),
      );
      this.outcomes.set(id, {
        kind: "ran",
        answers: own,
        output: [...modules].find(([path]) => mentionsRegoOf(path, id))?.[1] ?? "",
        warned,
      });
    }
    return undefined;
  }
}

export function messagesIn(answer: Evaluation | undefined, id: string): string[] | string {
  if (!answer || "error" in answer) return answer?.error ?? "no answer";
  return answer.findings.flatMap(({ policy, message }) => (policy === id ? message : [])).sort();
}

/** Whether the policy fails, and the API server denies the request with an error of its own in place of the line. */
export function failsAsCelError({ typescript, cel }: MessagesByEngine): boolean {
  return typeof cel === "string" && typescript?.[0]?.startsWith("policy failed at ") === true;
}

/** Any other error counts as a mismatch, even if every engine reports one. */
export function isAgreed(answers: MessagesByEngine): boolean {
  if (failsAsCelError(answers)) return true;
  const all = Object.values(answers);
  return all.every((answer) => typeof answer !== "string" && JSON.stringify(answer) === JSON.stringify(all[0]));
}

/** Each program's outcome, in order. */
export function runPrograms(
  target: Target,
  programs: readonly Program[],
  inputs: readonly JsonObject[],
  timings: Timings = {},
): Promise<ProgramOutcome[]> {
  const entries = programs.map((program, at) => ({ id: `program${at}`, program }));
  const files = entries.map(
    ({ id, program }) => [`policies/${id}.ts`, program.source.replace(`id: "${ID}"`, `id: "${id}"`)] as const,
  );
  return withTemporaryFolder([["policies/sample.ts", SAMPLE_KIND], ...files], async (folder) => {
    const batch = new BatchRun(join(folder, "policies"), inputs, timings);
    const compiled = await batch.compile(entries);
    await (isCel(target) ? batch.runOnServer(target, compiled) : batch.run(target, compiled));
    return entries.map(({ id }) => batch.outcomes.get(id) ?? crash("the program has no outcome"));
  });
}
