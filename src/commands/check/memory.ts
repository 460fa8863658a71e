import { setFlagsFromString } from "node:v8";
import type { Manifest } from "../../manifests";

/** Below this, memory is no concern and collecting garbage less often is faster. */
const MANY_MANIFESTS = 20_000;

/** To be told of each file's manifests. V8 lets a heap grow to four times what is in use, and on large input must not. */
export function heapKeeper(): (manifests: readonly Manifest[]) => void {
  let count = 0;
  return ({ length }) => {
    const wasFew = count < MANY_MANIFESTS;
    count += length;
    if (wasFew && count >= MANY_MANIFESTS) setFlagsFromString("--heap-growing-percent=20");
  };
}
