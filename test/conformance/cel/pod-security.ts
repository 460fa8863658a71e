import { join } from "node:path";
import { expect } from "@jest/globals";
import { objectAt } from "../../../src/kubernetes/review";
import { readAllOrFail } from "../../../src/manifests/inputs";
import { placeOfManifest } from "../../../src/manifests/manifest";
import type { VapSettings } from "../../../src/model/target";
import { type JsonObject, stringAt } from "../../../src/support/json";
import type { ApiServer } from "../../../src/toolchain/test-server";
import { inParallel } from "../../support/api-server";
import { printFigures } from "../../support/figures";
import { publicData } from "../../support/public-data";
import { select } from "./instances";
import { whileInForce } from "./server";

const UPSTREAM_FIXTURES = 144;
const DENIAL = /ValidatingAdmissionPolicy 'gatewright-.* denied request: (?!.*resulted in error|the request breaks)/;

export function isOurDenial(message: string): boolean {
  return DENIAL.test(message);
}

/** Kubernetes' own fixtures for a level. Some have names that no server accepts. */
export function podSecurityFixtures(level: string): { pod: JsonObject; place: string; isAllowed: boolean }[] {
  return ["pass", "fail"].flatMap((folder) =>
    readAllOrFail([join(publicData, "pod-security", level, "v1.34", folder)]).manifests.map((manifest) => {
      const { document } = manifest;
      const name = (stringAt(document, "metadata", "name") ?? "").replaceAll("_", "-");
      const pod = { ...document, metadata: { ...objectAt(document, "metadata"), name } };
      return { pod, place: placeOfManifest(manifest), isAllowed: folder === "pass" };
    }),
  );
}

/** The server's Pod Security plugin must be off. Only a finding counts as a denial. */
export async function expectPodSecurityVerdicts(server: ApiServer, settings: VapSettings): Promise<void> {
  const mismatches: (string | undefined)[] = [];
  for (const level of ["baseline", "restricted"]) {
    const submitFixtures = (): Promise<unknown> =>
      inParallel(podSecurityFixtures(level), async ({ pod, place, isAllowed }) => {
        const { accepted, message } = await server.dryRun(pod);
        const isRight = isAllowed ? accepted : isOurDenial(message);
        mismatches.push(isRight ? undefined : `${place}: ${accepted ? "it was admitted" : message}`);
      });
    await whileInForce(server, select(`pod-security-${level}`), submitFixtures, settings);
  }
  const wrong = mismatches.filter((mismatch) => mismatch !== undefined);
  printFigures(`${mismatches.length - wrong.length} of ${mismatches.length}`);
  expect(wrong).toEqual([]);
  expect(mismatches.length).toBe(UPSTREAM_FIXTURES);
}
