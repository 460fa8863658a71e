import { dirname, join } from "node:path";

/** The installed package's folder. Both this file and the bundles in dist/ sit one level below it. */
export const packageRoot: string = dirname(__dirname);

/** The SDK's sources, which are compiled along with every policy. */
export const sdkFolder: string = join(packageRoot, "src", "sdk");
