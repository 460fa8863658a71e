import { expect } from "@jest/globals";
import { withDefaults } from "../../../src/apiserver/defaults";
import { Installation } from "../../../src/engines/apiserver/installation";
import { reportsFindings, warningsFrom } from "../../../src/engines/apiserver/messages";
import { serveCustomKinds } from "../../../src/engines/apiserver/prerequisites";
import { loadReference } from "../../../src/engines/reference";
import { Cluster } from "../../../src/kubernetes/cluster";
import { groupAndKind } from "../../../src/kubernetes/kinds";
import { podPathOf } from "../../../src/kubernetes/pods";
import { arrayAt, objectAt, reviewOf } from "../../../src/kubernetes/review";
import type { Manifest } from "../../../src/manifests";
import { placeOfManifest } from "../../../src/manifests/manifest";
import type { PolicyInstance } from "../../../src/model/policy";
import { stageOf } from "../../../src/project/selection/presets";
import { isJsonObject, type JsonObject, stringAt } from "../../../src/support/json";
import { admissionOf } from "../../../src/targets/vap";
import type { ApiServer } from "../../../src/toolchain/test-server";
import { printFigures } from "../../support/figures";

const WRAPPER = { apiVersion: "example.com/v1", kind: "Wrapper", metadata: { name: "wrapper" } };
const RULE = { apiGroups: ["example.com"], apiVersions: ["v1"], operations: ["CREATE"], resources: ["*"] };
/** Matches a string literal, which stays as it is, or a reference to the object or to the request's kind. */
const TOKEN = /\br'[^']*'|'(?:[^'\\]|\\.)*'|(?<![.\w]|\.\?)(?:object|request(?=\.kind\.))\b/g;

export interface InvalidFixtures {
  readonly instance: PolicyInstance;
  readonly manifests: readonly Manifest[];
}

/**
 * The server refuses some fixtures as invalid before any policy runs. To test the CEL on them, each gets our model of
 * the defaults and is wrapped in a custom resource, and the CEL is rewritten to read it from there.
 */
export async function expectAgreementOnInvalidFixtures(
  server: ApiServer,
  refused: readonly InvalidFixtures[],
): Promise<void> {
  await serveCustomKinds(server, [reviewOf(WRAPPER) ?? []].flat(), []);
  const installation = new Installation(server);
  const names: string[] = [];
  for (const objects of refused.map(({ instance }) => admissionOf(instance))) {
    if ("obstacle" in objects) throw new Error(objects.obstacle);
    names.push(await installation.add({ ...objects, policy: readingFromWrapper(objects.policy) }, "Warn"));
  }
  const reference = await loadReference(
    refused.map(({ instance }, at) => ({ ...instance, policy: { ...instance.policy, id: names[at] ?? "" } })),
  );
  await installation.waitUntilActive();

  let ignored = 0;
  async function mismatchesOf(name: string, { policy }: PolicyInstance, manifest: Manifest): Promise<string[]> {
    const review = reviewOf(manifest.document);
    const defaulted = withMapsAt(review ? withDefaults(review, "default", new Cluster([])) : {}, ["metadata"]);
    const podPath = podPathOf(review?.kind ?? "");
    const object = podPath ? withMapsAt(defaulted, [...podPath, "spec"]) : defaulted;
    const wrapper = { ...WRAPPER, object, request: { kind: groupAndKind(review?.kind ?? "") } };
    const { warnings } = await server.dryRun(wrapper, { as: "wrapper", groups: [name] });
    const findings = reference.findings(object, {}, new Set([name])).map(({ message }) => message);
    const [message] = warningsFrom(name, warnings);
    // Such a policy ships with the failure policy Ignore, so it reports nothing and the server's own refusal stands.
    if (stageOf(policy.id) === "validation" && message?.endsWith("actual cost limit exceeded")) {
      ignored++;
      return [];
    }
    const mismatch = `${placeOfManifest(manifest)}: the CEL says ${JSON.stringify(message)}, not ${JSON.stringify(findings)}`;
    return reportsFindings(message, findings) ? [] : [mismatch];
  }
  const results = await Promise.all(
    refused.flatMap(({ instance, manifests }, at) =>
      manifests.map((one) => mismatchesOf(names[at] ?? "", instance, one)),
    ),
  );
  await installation.clear();
  const mismatches = results.flat();
  printFigures(
    `Invalid fixtures that agree inside a custom resource: ${results.length - mismatches.length - ignored} of ${results.length}; ${ignored} over a cost limit that their policy ignores`,
  );
  expect(mismatches).toEqual([]);
}

/** The server's own form of a Pod or a workload always has these maps, even if the manifest leaves them out. */
function withMapsAt(object: JsonObject, [key, ...rest]: readonly string[]): JsonObject {
  return key === undefined ? object : { ...object, [key]: withMapsAt(objectAt(object, key) ?? {}, rest) };
}

function readingFromWrapper(policy: JsonObject): JsonObject {
  const rewritten = (field: string): JsonObject[] =>
    arrayAt(policy, "spec", field)
      .filter(isJsonObject)
      .map((item) => ({
        ...item,
        expression: (stringAt(item, "expression") ?? "").replace(TOKEN, (token) =>
          token.endsWith("'") ? token : `object.${token}`,
        ),
      }));
  const matching = { matchConstraints: { resourceRules: [RULE] }, matchConditions: [] };
  const code = { variables: rewritten("variables"), validations: rewritten("validations") };
  return { ...policy, spec: { ...objectAt(policy, "spec"), ...matching, ...code } };
}
