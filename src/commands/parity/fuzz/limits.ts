/** A policy's inputs are all held in memory. */
export const MOST_FUZZ_INPUTS = 100_000;

export const LARGEST_SEED = 2 ** 32 - 1;
