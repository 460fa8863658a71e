import type * as FrontEnd from "../sources/compile";

/** Loading TypeScript takes longer than reading the whole cache, so it waits until a policy has to be compiled. */
export function frontEnd(): typeof FrontEnd {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- `import()` would make every caller asynchronous
  return require("../sources/compile") as typeof FrontEnd;
}
