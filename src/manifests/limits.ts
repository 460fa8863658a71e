export const maxFileMebibytes = 128;

export const maxNesting = 200;

/** How much one file's aliases may add to it, in values. Long strings count as several. */
export function aliasAllowance(fileLength: number): number {
  return 1_000_000 + fileLength;
}
