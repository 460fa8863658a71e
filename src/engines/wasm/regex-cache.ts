// OPA's Wasm runtime caches compiled patterns. Once it has 100, each match evicts one, which can be the pattern in use.
// That is freed and then cached again, so the module traps, hangs or gives a wrong answer.

const I32_LOAD_SIZE = [0x28, 0x02, 0x0c];
const I32_CONST = 0x41;
const I32_LT_U = 0x49;
const BR_IF_0 = [0x0d, 0x00];

/** The instructions that skip the eviction while the cache's size is below a limit, given in signed LEB128. */
function sizeTest(...limit: number[]): Buffer {
  return Buffer.from([...I32_LOAD_SIZE, I32_CONST, ...limit, I32_LT_U, ...BR_IF_0]);
}

const BELOW_100 = sizeTest(0xe4, 0x00);
const BELOW_MAX_UINT32 = sizeTest(0xff, 0x7f);

/** Lifts the limit. The cache still cannot grow without bound, because every evaluation starts with an empty one. */
export function withoutRegexEviction(wasm: Uint8Array): Buffer {
  const patched = Buffer.from(wasm);
  for (let at = patched.indexOf(BELOW_100); at !== -1; at = patched.indexOf(BELOW_100, at))
    patched.set(BELOW_MAX_UINT32, at);
  return patched;
}
