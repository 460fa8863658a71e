// Values that have met their schemas before. Compiling a validator takes far longer than a check of one file should.
import { devDependencies, version } from "../../../package.json";
import type { Json } from "../../support/json";
import { CacheEntry, digestOf } from "../../toolchain/cache";

const MAX_KEPT = 1000;

const entry = new CacheEntry("valid", ["v1", version, devDependencies.ajv]);
let digests: string[] | undefined;

/** Runs `validate` unless it has found no problem before, where `subject` is all that it depends on. */
export function unlessKnownValid<Problem>(subject: Json, validate: () => Problem[]): Problem[] {
  const digest = digestOf(JSON.stringify(subject));
  digests ??= entry.read()?.toString().split("\n") ?? [];
  if (digests.includes(digest)) return [];
  const problems = validate();
  if (problems.length === 0) {
    digests = [digest, ...digests].slice(0, MAX_KEPT);
    entry.write(Buffer.from(digests.join("\n")));
  }
  return problems;
}
