import type { Verdict } from "../engines/engine";
import type { JsonPath } from "../json";
import { identityOf } from "../kubernetes/review";
import type { Manifest } from "../manifests";
import type { Finding } from "../report";

/** A verdict on a manifest, pointing at the part that `path` leads to. */
export function policyFinding(manifest: Manifest, { policy, enforcement, message }: Verdict, path: JsonPath): Finding {
  const place = { file: manifest.source.name, ...manifest.locate(path) };
  return { policy, enforcement, message, stage: "policy", ...place, ...identityOf(manifest.document), manifest };
}
