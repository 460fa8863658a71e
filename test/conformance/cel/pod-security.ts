import { join } from "node:path";
import { expect } from "@jest/globals";
import { objectAt } from "../../../src/kubernetes/review";
import { readAllOrFail } from "../../../src/manifests/inputs";
import { placeOfManifest } from "../../../src/manifests/manifest";
import type { VapSettings } from "../../../src/model/target";
import { stringAt } from "../../../src/support/json";
import type { ApiServer } from "../../../src/toolchain/test-server";
import { printFigures } from "../../support/figures";
import { publicData } from "../../support/public-data";
import { select } from "./instances";
import { whileInForce } from "./server";

const UPSTREAM_FIXTURES = 144;
const DENIAL = /ValidatingAdmissionPolicy 'gatewright-.* denied request: (?!.*resulted in error|the request breaks)/;

/** Kubernetes' own fixtures, on a server whose Pod Security plugin is off. Only a finding counts as a denial. */
export async function expectPodSecurityVerdicts(server: ApiServer, settings: VapSettings): Promise<void> {
  const mismatches: (string | undefined)[] = [];
  async function submitFixtures(level: string, wanted: "pass" | "fail"): Promise<void> {
    for (const manifest of readAllOrFail([join(publicData, "pod-security", level, "v1.34", wanted)]).manifests) {
      const { document } = manifest;
      const name = (stringAt(document, "metadata", "name") ?? "").replaceAll("_", "-");
      const pod = { ...document, metadata: { ...objectAt(document, "metadata"), name } };
      const { accepted, message } = await server.dryRun(pod);
      const isRight = wanted === "pass" ? accepted : DENIAL.test(message);
      mismatches.push(isRight ? undefined : `${placeOfManifest(manifest)}: ${accepted ? "it was admitted" : message}`);
    }
  }
  for (const level of ["baseline", "restricted"]) {
    await whileInForce(
      server,
      select(`pod-security-${level}`),
      () => Promise.all([submitFixtures(level, "pass"), submitFixtures(level, "fail")]),
      settings,
    );
  }
  const wrong = mismatches.filter((mismatch) => mismatch !== undefined);
  printFigures(`${mismatches.length - wrong.length} of ${mismatches.length}`);
  expect(wrong).toEqual([]);
  expect(mismatches.length).toBe(UPSTREAM_FIXTURES);
}
