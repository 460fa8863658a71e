import { relative } from "node:path";
import { type Manifest, placeOfManifest } from "../manifests/manifest";
import { Secrets } from "../manifests/secrets";
import type { PolicyLog } from "../model/policy-log";
import type { JsonObject } from "../support/json";
import { once } from "../support/memo";

/** Stands for whichever policy printed. It may have looked up any Secret. */
const PRINTER = "console";

/** Formats what a policy printed while it evaluated a manifest, without the values of the Secrets among `documents`. */
export function logFormatter(documents: () => readonly JsonObject[]): (log: PolicyLog, manifest: Manifest) => string {
  const secrets = once(() => new Secrets(documents(), new Set([PRINTER])));
  return ({ method, text, position }, manifest) => {
    const call = position ? ` at ${relative("", position.file)}:${position.line}` : "";
    const lines = secrets().hide(text, { manifest, policy: PRINTER }).split("\n");
    return [`console.${method}${call}, for ${placeOfManifest(manifest)}`, ...lines].join("\n  ");
  };
}
