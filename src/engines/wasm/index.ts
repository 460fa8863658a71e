import { Evaluator, messageOf } from "./evaluator";
import type { Answer, Engine } from "../engine";
import { answerFrom } from "../rego-results";

/** Runs a module from `compileWasm` as `gatewright/wasm` does, but on any document. */
export function wasmEngine(wasm: Uint8Array): Engine {
  let loading: Promise<Evaluator> | undefined;
  return {
    name: "wasm",
    async judge(documents, inventory): Promise<Answer[]> {
      let evaluator: Evaluator;
      try {
        evaluator = await (loading ??= Evaluator.of(wasm));
        evaluator.setInventory(inventory);
      } catch (error) {
        return documents.map(() => ({ error: messageOf(error) }));
      }
      return documents.map((document) => {
        try {
          const values = evaluator.evaluate(document);
          return answerFrom((rule) => values[rule]);
        } catch (error) {
          return { error: messageOf(error) };
        }
      });
    },
  };
}

/** The builtins that the module expects its host to supply. */
export async function hostBuiltinsOf(wasm: Uint8Array): Promise<string[]> {
  return (await Evaluator.of(wasm)).hostBuiltins();
}
