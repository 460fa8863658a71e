// Public manifests and test suites of other projects, which this repository does not contain.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "@jest/globals";
import { packageRoot } from "../../src/support/package-root";

const named = process.env.PUBLIC_DATA;

export const publicData = resolve(named ?? join(packageRoot, "..", "shared"));

export const corpus = join(publicData, "corpus");

/** Only the default folder may be absent. A mistyped PUBLIC_DATA fails the tests, and does not skip them. */
export const hasPublicData = named !== undefined || existsSync(join(corpus, "verdicts.tsv"));

export const testWithPublicData = hasPublicData ? test : test.skip;
