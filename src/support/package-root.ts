import { dirname, join, relative, resolve, sep } from "node:path";

/** The installed package's folder. A package can name itself, so this holds in src/ and in dist/ alike. */
export const packageRoot: string = dirname(require.resolve("gatewright/package.json"));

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
