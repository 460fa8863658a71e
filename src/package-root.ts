import { dirname, join, relative, resolve, sep } from "node:path";

/** The installed package's folder. Both this file and the bundles in dist/ sit one level below it. */
export const packageRoot: string = dirname(__dirname);

/** The SDK's sources, which are compiled along with every policy. */
export const sdkFolder: string = join(packageRoot, "src", "sdk");

/** The same wherever the package is installed, for a file of its own. */
export function portablePath(file: string): string {
  return relative(packageRoot, file).replaceAll(sep, "/");
}

export function fromPortablePath(portable: string): string {
  // `resolve` is slow, and a run has hundreds of these.
  return sep === "/" && !portable.startsWith(".") ? `${packageRoot}/${portable}` : resolve(packageRoot, portable);
}
