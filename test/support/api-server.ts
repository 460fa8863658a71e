import { afterAll, beforeAll } from "@jest/globals";
import { mapConcurrently } from "../../src/support/concurrency";
import { type ApiServer, type ApiServerOptions, startApiServer } from "../../src/toolchain/test-server";

const CONCURRENT_REQUESTS = 4;

/** Runs one API server for all the tests of a file or a `describe` block. They get it from the returned function. */
export function useApiServer(options?: ApiServerOptions): () => ApiServer {
  let server: ApiServer | undefined;
  beforeAll(async () => {
    server = await startApiServer(options);
  });
  afterAll(() => server?.stop());
  return () => {
    if (server === undefined) throw new Error("the API server did not start");
    return server;
  };
}

/** Runs `work` for each item, a few at a time. The results are in the items' order. */
export function inParallel<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  return mapConcurrently(items, CONCURRENT_REQUESTS, work);
}
