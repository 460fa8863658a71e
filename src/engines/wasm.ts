import { type LoadedPolicy, loadPolicy } from "@open-policy-agent/opa-wasm";
import { type Json, type JsonObject, valueAt } from "../json";
import type { Answer, Engine } from "./engine";
import { answerFrom } from "./rego-results";

const PAGE_BYTES = 65_536;
const SPARE_PAGES = 16;

/** The parts of OPA's Wasm interface that opa-wasm uses but does not pass on. */
interface LoadedModule {
  readonly mem: { readonly buffer: ArrayBuffer };
  readonly wasmInstance: { readonly exports: { builtins(): number; opa_json_dump(address: number): number } };
}

/** Runs a module from `compileWasm` in opa-wasm. */
export function wasmEngine(wasm: Uint8Array): Engine {
  return {
    name: "wasm",
    async judge(documents, inventory): Promise<Answer[]> {
      const answers: Answer[] = [];
      let policy: LoadedPolicy | undefined;
      for (const document of documents) {
        try {
          policy ??= await load(wasm, { inventory });
          answers.push(evaluate(policy, wellFormed(document)));
        } catch (thrown) {
          answers.push({ error: messageOf(thrown) });
          // An abort does not unwind the module's stack, so the instance is not trusted again.
          policy = undefined;
        }
      }
      return answers;
    },
  };
}

/** The builtins that the module expects its host to supply. */
export async function hostBuiltinsOf(wasm: Uint8Array): Promise<string[]> {
  const { mem, wasmInstance } = (await load(wasm, {})) as LoadedModule;
  const address = wasmInstance.exports.opa_json_dump(wasmInstance.exports.builtins());
  const bytes = Buffer.from(mem.buffer, address);
  return Object.keys(JSON.parse(bytes.toString("utf8", 0, bytes.indexOf(0))) as JsonObject).sort();
}

async function load(wasm: Uint8Array, data: JsonObject): Promise<LoadedPolicy> {
  // The default memory is too small for a module with many literals, and they cannot be larger than the module.
  const policy = await loadPolicy(wasm, Math.ceil(wasm.length / PAGE_BYTES) + SPARE_PAGES);
  policy.setData(wellFormed(data));
  return policy;
}

function evaluate(policy: LoadedPolicy, document: JsonObject): Answer {
  return answerFrom((rule) => valueAt(policy.evaluate(document, `main/${rule}`) as Json, 0, "result"));
}

/** Replaces lone surrogates, as Go does when it reads JSON. The module's own parser aborts on them. */
function wellFormed(value: JsonObject): JsonObject {
  const text = JSON.stringify(value);
  // JSON.stringify writes a surrogate as an escape only if it has no partner.
  const mended = text.replace(/\\\\|\\ud[89a-f][0-9a-f]{2}/g, (escape) => (escape === "\\\\" ? escape : "\ufffd"));
  return mended === text ? value : (JSON.parse(mended) as JsonObject);
}

/** opa-wasm throws strings and plain objects as well as errors. */
function messageOf(thrown: unknown): string {
  return String(typeof thrown === "object" && thrown !== null && "message" in thrown ? thrown.message : thrown);
}
