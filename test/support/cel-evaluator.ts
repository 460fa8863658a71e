// Evaluates policies as CEL with our own evaluator. It has no type checker and no cost limit, unlike the API server.
import { celMap, type CelInput, isCelError } from "@bufbuild/cel";
import { programOf } from "../../src/apiserver/cel/engine";
import { typed } from "../../src/apiserver/cel/values";
import { Variables } from "../../src/compiler/cel/variables";
import { linesOf, lowered, type ProbeResult } from "../fuzz/language/cel-probe";
import type { PolicyInstance } from "../../src/model/policy";
import type { JsonObject } from "../../src/support/json";

const REQUEST = { operation: "CREATE", kind: { group: "test.example", kind: "Sample" }, userInfo: {} };

type Bindings = Record<string, CelInput>;

/** The server decodes half of a surrogate pair as U+FFFD. */
function asDecoded(input: JsonObject): JsonObject {
  const text = JSON.stringify(input, (_, value: unknown) => (typeof value === "string" ? value.toWellFormed() : value));
  return JSON.parse(text) as JsonObject;
}

function valueOf(expression: string, bindings: Bindings): CelInput {
  const program = programOf(expression);
  if (typeof program === "string") throw new Error(program);
  const result = program.run(bindings);
  if (isCelError(result)) throw result;
  return result;
}

/** As on the server, a variable is evaluated when it is first read, so an error in one that is not read is harmless. */
class LazyVariables extends Map<string, CelInput> {
  constructor(
    private readonly expressions: ReadonlyMap<string, string>,
    private readonly bindings: Bindings,
  ) {
    super();
  }

  override get(name: string): CelInput | undefined {
    if (!this.has(name)) this.set(name, valueOf(this.expressions.get(name) ?? "", this.bindings));
    return super.get(name);
  }
}

export function evaluateAll(instances: readonly PolicyInstance[], inputs: readonly JsonObject[]): ProbeResult[] {
  return instances.map((instance) => {
    const code = lowered(instance, new Variables());
    if ("kind" in code) return code;
    const { variables, expressions } = code.emitted;
    const byName = new Map(variables.map(({ name, expression }) => [name, expression]));
    const answers = inputs.map((input) => {
      const bindings: Bindings = {
        object: typed(asDecoded(input), undefined),
        request: typed(REQUEST, undefined),
        oldObject: null,
        namespaceObject: null,
      };
      bindings.variables = celMap(new LazyVariables(byName, bindings));
      try {
        return linesOf((valueOf(expressions.join(), bindings) as string).split("\n").slice(1));
      } catch (error) {
        return String(error);
      }
    });
    return { kind: "ran", answers, cel: code.text };
  });
}
