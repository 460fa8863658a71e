import { dirname } from "node:path";

/** The installed package's folder. Both this file and the bundles in dist/ sit one level below it. */
export const packageRoot: string = dirname(__dirname);
