/** The modules of Node that a policy can import, with their exports. src/sdk/node/ has a file for each. */
export const NODE_EXPORTS = {
  buffer: ["Buffer"],
  crypto: ["createHash"],
  net: ["isIP", "isIPv4", "isIPv6"],
  path: [
    ...["basename", "delimiter", "dirname", "extname", "isAbsolute", "join", "normalize", "posix", "relative"],
    ...["resolve", "sep"],
  ],
  url: ["URL", "URLSearchParams"],
};

export type NodeModule = keyof typeof NODE_EXPORTS;

export function nodeModuleOf(specifier: string): NodeModule | undefined {
  const name = specifier.replace(/^node:/, "").replace(/^path\/posix$/, "path");
  return Object.hasOwn(NODE_EXPORTS, name) ? (name as NodeModule) : undefined;
}
