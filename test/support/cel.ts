// Compares CEL with the TypeScript for the language tests, and counts what cannot be compared.
import { loadReference } from "../../src/engines/reference";
import { inventoryOf } from "../../src/kubernetes/inventory";
import { admissible, caseless } from "../fuzz/language/cel-limits";
import { linesOf, probeAll } from "../fuzz/language/cel-probe";
import { isAgreed, messagesIn } from "../fuzz/language/run-programs";
import { evaluateAll } from "./cel-evaluator";
import { printFigures } from "./figures";

/** The API server refuses a request that is much larger than this. */
const MAX_DOCUMENT_LENGTH = 1_000_000;

let evaluate = evaluateAll;

/** Makes the tests of this file run their CEL on an API server that serves the kind Sample. */
export function runCelOn(server) {
  evaluate = (instances, documents) => probeAll(server(), instances, documents);
}

function reasonToSkip(document) {
  // The server decodes and validates a built-in kind first, so a policy never sees it as it is written in a test.
  if (document?.apiVersion !== "test.example/v1" || document.kind !== "Sample") return "the document is no Sample";
  if (/\d{309}/.test(JSON.stringify(document))) return "CEL cannot read a numeral of over 308 digits";
  return JSON.stringify(document).length > MAX_DOCUMENT_LENGTH ? "the document is too large to send" : undefined;
}

/** The mismatches of each policy, by its id. */
export async function celMismatches(instances, documents) {
  const counts = new Map();
  const count = (name, amount) => amount > 0 && counts.set(name, (counts.get(name) ?? 0) + amount);
  const isForSamples = ({ policy }) => policy.programs.some(({ kind }) => ["test.example/Sample", "*"].includes(kind));
  const compared = instances.filter(isForSamples);
  count("skipped: the policy is for another kind", (instances.length - compared.length) * documents.length);
  for (const reason of documents.map(reasonToSkip)) if (reason) count(`skipped: ${reason}`, compared.length);

  const inputs = caseless(documents.filter((document) => !reasonToSkip(document))).map(admissible);
  const mismatches = new Map();
  if (compared.length > 0 && inputs.length > 0) {
    const expected = await (await loadReference(compared)).evaluate(inputs, inventoryOf([]));
    for (const [index, result] of (await evaluate(compared, inputs)).entries()) {
      const { id } = compared[index].policy;
      if (result.kind === "inexpressible") count(`skipped: ${result.detail.split(",")[0]}`, inputs.length);
      else if (result.kind === "rejected") mismatches.set(id, [result]);
      else {
        count("compared", inputs.length);
        const pairs = result.answers.map((cel, at) => ({ typescript: linesOf(messagesIn(expected[at], id)), cel }));
        mismatches.set(
          id,
          pairs.flatMap((pair, at) => (isAgreed(pair) ? [] : [{ spec: inputs[at].spec, ...pair }])),
        );
      }
    }
  }
  if (counts.size > 0) printFigures("Evaluations in CEL:", ...[...counts].map(([name, total]) => `${total} ${name}`));
  return mismatches;
}
