import { WasmPolicy, thrownMessage } from "./evaluator";
import type { Evaluation, Engine } from "../engine";
import { evaluationFrom } from "../rego-results";

/** Runs a module from `compileWasm` as `gatewright/wasm` does, but on any document. */
export function wasmEngine(wasm: Uint8Array): Engine {
  let loading: Promise<WasmPolicy> | undefined;
  return {
    name: "wasm",
    async evaluate(documents, inventory): Promise<Evaluation[]> {
      let evaluator: WasmPolicy;
      try {
        evaluator = await (loading ??= WasmPolicy.of(wasm));
        evaluator.setInventory(inventory);
      } catch (error) {
        return documents.map(() => ({ error: thrownMessage(error) }));
      }
      return documents.map((document) => {
        try {
          const values = evaluator.evaluate(document);
          return evaluationFrom((rule) => values[rule]);
        } catch (error) {
          return { error: thrownMessage(error) };
        }
      });
    },
  };
}

export async function hostBuiltinsOf(wasm: Uint8Array): Promise<string[]> {
  return (await WasmPolicy.of(wasm)).hostBuiltins();
}
