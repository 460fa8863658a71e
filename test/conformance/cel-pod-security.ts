import { join } from "node:path";
import { stringAt } from "../../src/support/json";
import { objectAt } from "../../src/kubernetes/review";
import { placeOfManifest, readAllOrFail } from "../../src/manifests/inputs";
import type { Bench } from "./cel";
import { whileInForce } from "./cel-server";
import { type Outcome, unless } from "./suite";

const UPSTREAM_FIXTURES = 144;
const DENIAL = /ValidatingAdmissionPolicy 'gatewright-.* denied request: (?!.*resulted in error|the request breaks)/;

/** Kubernetes' own fixtures, on a server whose Pod Security plugin is off. Only a finding counts as a denial. */
export async function podSecurityOnServer({ folder, server, select }: Bench): Promise<Outcome> {
  const faults: (string | undefined)[] = [];
  async function judge(level: string, wanted: "pass" | "fail"): Promise<void> {
    for (const manifest of readAllOrFail([join(folder, "pod-security", level, "v1.34", wanted)]).manifests) {
      const { document } = manifest;
      const name = (stringAt(document, "metadata", "name") ?? "").replaceAll("_", "-");
      const pod = { ...document, metadata: { ...objectAt(document, "metadata"), name } };
      const { accepted, message } = await server.dryRun(pod);
      const isRight = wanted === "pass" ? accepted : DENIAL.test(message);
      faults.push(isRight ? undefined : `${placeOfManifest(manifest)}: ${accepted ? "it was admitted" : message}`);
    }
  }
  for (const level of ["baseline", "restricted"]) {
    await whileInForce(server, select(`pod-security-${level}`), () =>
      Promise.all([judge(level, "pass"), judge(level, "fail")]),
    );
  }
  const wrong = faults.filter((fault) => fault !== undefined);
  return {
    report: [`Upstream Pod Security fixtures: ${faults.length - wrong.length} of ${faults.length}`],
    failures: [
      ...unless(faults.length === UPSTREAM_FIXTURES, `${faults.length} fixtures, not ${UPSTREAM_FIXTURES}`),
      ...wrong,
    ],
  };
}
