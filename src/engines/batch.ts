import type { Evaluation } from "./engine";

/** The result of one run of a program: one result for each document, or the error that stopped the run. */
export type BatchResult<Result = Evaluation> = Result[] | Failure;

interface Failure {
  readonly error: string;
}

/** Bounds the number of runs when every document fails, as with Rego that does not compile. */
const MAX_SPLITS = 24;

/**
 * Evaluates all documents in one run. An error in one document ends the run without naming the document, so a batch
 * that fails is bisected until that document is isolated.
 */
export async function evaluateInBatches<Document, Result>(
  documents: readonly Document[],
  run: (batch: readonly Document[]) => Promise<BatchResult<Result>>,
): Promise<(Result | Failure)[]> {
  let splits = 0;

  async function bisect(batch: readonly Document[]): Promise<(Result | Failure)[]> {
    const result = await run(batch);
    if (Array.isArray(result)) return result;
    if (batch.length === 1) return [result];
    if (splits++ >= MAX_SPLITS) {
      return batch.map(() => ({ error: `in a batch of ${batch.length} documents: ${result.error}` }));
    }
    const middle = Math.floor(batch.length / 2);
    return [...(await bisect(batch.slice(0, middle))), ...(await bisect(batch.slice(middle)))];
  }

  return documents.length === 0 ? [] : bisect(documents);
}
