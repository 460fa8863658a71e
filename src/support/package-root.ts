import { dirname, join, relative, resolve, sep } from "node:path";

/** The installed package's folder. A package can resolve its own name, so this works from both src/ and dist/. */
export const packageRoot: string = dirname(require.resolve("gatewright/package.json"));

/** The SDK's sources, which are compiled along with every policy. */
export const sdkFolder: string = join(packageRoot, "src", "sdk");

/** The path of one of the package's files, in a form that is the same wherever the package is installed. */
export function portablePath(file: string): string {
  return relative(packageRoot, file).replaceAll(sep, "/");
}

export function fromPortablePath(portable: string): string {
  // `resolve` is slow, and each run converts hundreds of paths.
  return sep === "/" && !portable.startsWith(".") ? `${packageRoot}/${portable}` : resolve(packageRoot, portable);
}
