// Runs a module from `compileWasm` with opa-wasm.
import { type LoadedPolicy, loadPolicySync } from "@open-policy-agent/opa-wasm";
import { type Json, type JsonObject, valueAt } from "../../support/json";

// Node has it, but only the DOM's types declare it.
declare const WebAssembly: { compile(bytes: Uint8Array): Promise<object> };

const PAGE_BYTES = 65_536;
const SPARE_PAGES = 16;

/** The values of the two rules of package `main`. */
export type RuleValues = Readonly<Record<"deny" | "warn", Json | undefined>>;

/** The parts of OPA's Wasm ABI that opa-wasm uses but does not expose. */
interface Internals {
  readonly mem: { readonly buffer: ArrayBuffer };
  readonly wasmInstance: { readonly exports: { builtins(): number; opa_json_dump(address: number): number } };
}

export class WasmPolicy {
  private data: JsonObject = {};
  private instance?: LoadedPolicy;

  private constructor(
    private readonly compiled: object,
    private readonly pages: number,
  ) {}

  static async of(wasm: Uint8Array): Promise<WasmPolicy> {
    // The default memory is too small for a module with many literals. The module's size is a bound on theirs.
    return new WasmPolicy(await WebAssembly.compile(wasm), Math.ceil(wasm.length / PAGE_BYTES) + SPARE_PAGES);
  }

  setInventory(inventory: JsonObject): void {
    this.data = wellFormed({ inventory });
    // An instance never releases memory, so a new inventory gets a new instance.
    this.instance = undefined;
  }

  evaluate(document: JsonObject): RuleValues {
    const input = wellFormed(document);
    try {
      const instance = (this.instance ??= this.instantiate());
      const valueOf = (rule: string): Json | undefined =>
        valueAt(instance.evaluate(input, `main/${rule}`) as Json, 0, "result");
      return { deny: valueOf("deny"), warn: valueOf("warn") };
    } catch (thrown) {
      // An abort does not unwind the module's stack, so the instance is discarded.
      this.instance = undefined;
      throw new Error(thrownMessage(thrown), { cause: thrown });
    }
  }

  /** The builtins that the module expects its host to supply. */
  hostBuiltins(): string[] {
    const { mem, wasmInstance } = this.instantiate() as Internals;
    const address = wasmInstance.exports.opa_json_dump(wasmInstance.exports.builtins());
    const bytes = Buffer.from(mem.buffer, address);
    return Object.keys(JSON.parse(bytes.toString("utf8", 0, bytes.indexOf(0))) as JsonObject).sort();
  }

  private instantiate(): LoadedPolicy {
    const instance = loadPolicySync(this.compiled, this.pages);
    instance.setData(this.data);
    return instance;
  }
}

/** Replaces lone surrogates, as Go does when it reads JSON. The module's own parser aborts on them. */
function wellFormed(value: JsonObject): JsonObject {
  const text = JSON.stringify(value);
  // JSON.stringify writes a surrogate as an escape only if it has no partner.
  const fixed = text.replace(/\\\\|\\ud[89a-f][0-9a-f]{2}/g, (escape) => (escape === "\\\\" ? escape : "\ufffd"));
  return fixed === text ? value : (JSON.parse(fixed) as JsonObject);
}

/** opa-wasm throws strings and plain objects as well as errors. */
export function thrownMessage(thrown: unknown): string {
  return String(typeof thrown === "object" && thrown !== null && "message" in thrown ? thrown.message : thrown);
}
