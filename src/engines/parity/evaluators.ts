// An `Engine` takes one cluster state per call. These adapters evaluate requests that each have their own.
import type { Evaluation, Engine } from "../engine";
import type { Reference } from "../reference";
import type { TextFiles } from "../../support/temporary-folder";
import eachCluster from "./each-cluster.rego";
import { groupedBy } from "../../support/grouping";
import type { Evaluator, EvaluationRequest } from "./harness";

/** Calls the engine once for each cluster. */
export function evaluatorOf(engine: Engine): Evaluator {
  return {
    name: engine.name,
    async evaluate(requests): Promise<Evaluation[]> {
      const evaluations = new Map<EvaluationRequest, Evaluation | undefined>();
      for (const group of groupedBy(requests, ({ inventory }) => inventory)) {
        const documents = group.map(({ document }) => document);
        const results = await engine.evaluate(documents, group[0].inventory);
        group.forEach((request, at) => evaluations.set(request, results[at]));
      }
      return requests.map((request) => evaluations.get(request) ?? { error: "it returned no result" });
    },
  };
}

/** For a fixture, this runs only the fixture's own policy. */
export function referenceEvaluator(reference: Reference): Evaluator {
  function evaluateOne({ document, inventory, instance }: EvaluationRequest): Evaluation {
    try {
      return { findings: reference.findings(document, inventory, instance && new Set([instance.policy.id])) };
    } catch (error) {
      return { error: String(error) };
    }
  }
  return { name: reference.name, evaluate: (requests) => Promise.resolve(requests.map(evaluateOne)) };
}

/** For a program that recompiles all the Rego on each start. It runs once, however many clusters there are. */
export function singleRunEvaluator(engineFor: (modules: TextFiles) => Engine, modules: TextFiles): Evaluator {
  const plain = evaluatorOf(engineFor(modules));
  const renamed = [...modules].map(
    ([path, text]) => [path, text.replace(/^package main$/m, "package generated_main")] as const,
  );
  const wrapped = engineFor(new Map([...renamed, ["each_cluster.rego", eachCluster]]));
  return {
    name: plain.name,
    evaluate(requests): Promise<Evaluation[]> {
      const clusters = [...new Set(requests.map(({ inventory }) => inventory))];
      if (clusters.length <= 1) return plain.evaluate(requests);
      const documents = requests.map(({ document, inventory }) => ({
        document,
        cluster: clusters.indexOf(inventory),
      }));
      return wrapped.evaluate(documents, { clusters });
    },
  };
}
