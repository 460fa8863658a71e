/** A policy's inputs are all held in memory. */
export const MAX_FUZZ_INPUTS = 100_000;

export const MAX_SEED = 2 ** 32 - 1;
