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
    async evaluate(questions): Promise<Evaluation[]> {
      const answers = new Map<EvaluationRequest, Evaluation | undefined>();
      for (const group of groupedBy(questions, ({ inventory }) => inventory)) {
        const documents = group.map(({ document }) => document);
        const given = await engine.evaluate(documents, group[0].inventory);
        group.forEach((question, at) => answers.set(question, given[at]));
      }
      return questions.map((question) => answers.get(question) ?? { error: "it returned no result" });
    },
  };
}

/** For a fixture, this runs only the fixture's own policy. */
export function referenceJudge(reference: Reference): Evaluator {
  function answerTo({ document, inventory, instance }: EvaluationRequest): Evaluation {
    try {
      return { verdicts: reference.findings(document, inventory, instance && new Set([instance.policy.id])) };
    } catch (error) {
      return { error: String(error) };
    }
  }
  return { name: reference.name, evaluate: (questions) => Promise.resolve(questions.map(answerTo)) };
}

/** For a program that recompiles all the Rego on each start. It runs once, however many clusters there are. */
export function oneRunJudge(engineFor: (modules: TextFiles) => Engine, modules: TextFiles): Evaluator {
  const plain = evaluatorOf(engineFor(modules));
  const renamed = [...modules].map(
    ([path, text]) => [path, text.replace(/^package main$/m, "package generated_main")] as const,
  );
  const fronted = engineFor(new Map([...renamed, ["each_cluster.rego", eachCluster]]));
  return {
    name: plain.name,
    evaluate(questions): Promise<Evaluation[]> {
      const clusters = [...new Set(questions.map(({ inventory }) => inventory))];
      if (clusters.length <= 1) return plain.evaluate(questions);
      const documents = questions.map(({ document, inventory }) => ({
        document,
        cluster: clusters.indexOf(inventory),
      }));
      return fronted.evaluate(documents, { clusters });
    },
  };
}
