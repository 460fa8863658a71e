import { setFlagsFromString } from "node:v8";
import type { Manifest } from "../../manifests";

/** Below this many manifests, memory is no concern and less frequent garbage collection is faster. */
const MANY_MANIFESTS = 20_000;

/** Returns a callback for each file read. On large input it stops V8 from growing the heap to four times its use. */
export function heapGrowthLimiter(): (manifests: readonly Manifest[]) => void {
  let count = 0;
  return ({ length }) => {
    const wasFew = count < MANY_MANIFESTS;
    count += length;
    if (wasFew && count >= MANY_MANIFESTS) setFlagsFromString("--heap-growing-percent=20");
  };
}
