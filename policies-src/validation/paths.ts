/** The rules for file paths. Each `…Fault` function answers as those of names.ts do. */

export function backstepFault(path: string): string | undefined {
  return /(^|\/)\.\.(\/|$)/.test(path) ? 'has a ".." part; write the path without it' : undefined;
}

/** A path that stays below the folder it starts from. */
export function relativePathFault(path: string): string | undefined {
  return path.startsWith("/") ? 'is absolute; remove the leading "/"' : backstepFault(path);
}

/** A file that the kubelet writes into a volume, where names such as `..data` are its own. */
export function volumeFileFault(path: string): string | undefined {
  const reserved = path.startsWith("..") ? 'starts with "..", which is reserved; choose another name' : undefined;
  return relativePathFault(path) ?? reserved;
}
