/** Validators for file paths. They return the same form of message as those in names.ts. */

export function backstepError(path: string): string | undefined {
  return /(^|\/)\.\.(\/|$)/.test(path) ? 'has a ".." part; write the path without it' : undefined;
}

/** A path that stays below the folder it starts from. */
export function relativePathError(path: string): string | undefined {
  return path.startsWith("/") ? 'is absolute; remove the leading "/"' : backstepError(path);
}

/** A file that the kubelet writes into a volume, where names such as `..data` are its own. */
export function volumeFileError(path: string): string | undefined {
  const reserved = path.startsWith("..") ? 'starts with "..", which is reserved; choose another name' : undefined;
  return relativePathError(path) ?? reserved;
}
